// Thin wrappers of system calls.
#include "internal.h"
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { AT_FDCWD = -100, AT_REMOVEDIR = 0x200, TCGETS = 0x5401, SA_RESTART = 0x10000000 };

char **environ;

int *__errno_location(void) {
  static int number;
  return &number;
}

ssize_t read(int fd, void *to, size_t size) { return sys(SYS_read, fd, (long)to, size, 0, 0); }

ssize_t write(int fd, const void *from, size_t size) {
  return sys(SYS_write, fd, (long)from, size, 0, 0);
}

int open(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return sys(SYS_openat, AT_FDCWD, (long)path, flags, mode, 0);
}

int close(int fd) { return sys(SYS_close, fd, 0, 0, 0, 0); }

off_t lseek(int fd, off_t offset, int whence) {
  if (sizeof(long) == 8) return sys(SYS_lseek, fd, offset, whence, 0, 0);
  off_t result;  // RV32 has _llseek under this number
  return sys(SYS_lseek, fd, offset >> 32, offset, (long)&result, whence) ? -1 : result;
}

int isatty(int fd) {
  long settings[16];
  return __syscall(fd, TCGETS, (long)settings, 0, 0, SYS_ioctl) == 0;
}

int unlink(const char *path) { return sys(SYS_unlinkat, AT_FDCWD, (long)path, 0, 0, 0); }

int remove(const char *path) {
  if (unlink(path) == 0) return 0;
  return errno == EISDIR ? sys(SYS_unlinkat, AT_FDCWD, (long)path, AT_REMOVEDIR, 0, 0) : -1;
}

int rename(const char *from, const char *to) {
  return sys(SYS_renameat2, AT_FDCWD, (long)from, AT_FDCWD, (long)to, 0);
}

void *sbrk(ptrdiff_t growth) {
  long old = __syscall(0, 0, 0, 0, 0, SYS_brk), wanted = (size_t)old + growth;
  if (__syscall(wanted, 0, 0, 0, 0, SYS_brk) == wanted) return (void *)old;
  errno = ENOMEM;
  return (void *)-1;
}

// What llvm.clear_cache calls, on Linux and elsewhere.
int __riscv_flush_icache(void *start, void *end, unsigned long flags) {
  return sys(SYS_riscv_flush_icache, (long)start, (long)end, flags, 0, 0);
}

void __clear_cache(void *start, void *end) { __riscv_flush_icache(start, end, 0); }

pid_t getpid(void) { return sys(SYS_getpid, 0, 0, 0, 0, 0); }

int raise(int number) { return sys(SYS_kill, getpid(), number, 0, 0, 0); }

__sighandler_t signal(int number, __sighandler_t handler) {
  struct {
    __sighandler_t handler;
    unsigned long flags;
    uint64_t mask, spare;  // QEMU 7.2 writes a word more than Linux does
  } new = {handler, SA_RESTART, 0}, old;
  long failed = sys(SYS_rt_sigaction, number, (long)&new, (long)&old, sizeof new.mask, 0);
  return failed ? SIG_ERR : old.handler;
}

void _exit(int status) {
  for (;;) __syscall(status, 0, 0, 0, 0, SYS_exit_group);
}
ALIAS(_Exit, _exit);

void abort(void) {
  raise(SIGABRT);
  signal(SIGABRT, SIG_DFL);  // a handler returned
  raise(SIGABRT);
  _exit(128 + SIGABRT);
}
