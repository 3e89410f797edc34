#ifndef _SYS_TYPES_H
#define _SYS_TYPES_H
#include <sys/cdefs.h>
#include <stddef.h>
typedef __PTRDIFF_TYPE__ ssize_t;
typedef long long off_t, time_t;
typedef long clock_t;
typedef int clockid_t, pid_t;
typedef unsigned mode_t;
#endif
