#ifndef _SIGNAL_H
#define _SIGNAL_H
#include <sys/cdefs.h>
#define SIGINT 2
#define SIGILL 4
#define SIGTRAP 5
#define SIGABRT 6
#define SIGBUS 7
#define SIGFPE 8
#define SIGUSR1 10
#define SIGSEGV 11
#define SIGUSR2 12
#define SIGTERM 15
typedef int sig_atomic_t;
typedef void (*__sighandler_t)(int);
#define SIG_DFL ((__sighandler_t)0)
#define SIG_IGN ((__sighandler_t)1)
#define SIG_ERR ((__sighandler_t)-1)
__BEGIN_DECLS
__sighandler_t signal(int, __sighandler_t);
int raise(int);
__END_DECLS
#endif
