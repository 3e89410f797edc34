#ifndef _ALLOCA_H
#define _ALLOCA_H
#include <sys/cdefs.h>
#define alloca(size) __builtin_alloca(size)
#endif
