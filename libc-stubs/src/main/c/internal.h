// What the library's files share.
#pragma once
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Another name for a function of this file, mostly one that glibc's headers call it by.
#define ALIAS(name, target) extern __typeof(target) name __attribute__((alias(#target)))

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef unsigned _BitInt(128) u128;
typedef signed _BitInt(128) i128;

// Linux's numbers for RISC-V (asm-generic/unistd.h). RV32 has only the 64-bit time calls.
enum {
  SYS_ioctl = 29,
  SYS_unlinkat = 35,
  SYS_openat = 56,
  SYS_close = 57,
  SYS_lseek = 62,
  SYS_read = 63,
  SYS_write = 64,
  SYS_exit_group = 94,
  SYS_clock_gettime = sizeof(long) == 8 ? 113 : 403,
  SYS_kill = 129,
  SYS_rt_sigaction = 134,
  SYS_getpid = 172,
  SYS_brk = 214,
  SYS_riscv_flush_icache = 259,
  SYS_renameat2 = 276,
};

// The library's only way to the outside. It returns a result, or an error number negated.
long __syscall(long a, long b, long c, long d, long e, long number);

// Makes a system call the C way: an error sets errno and gives -1.
static inline long sys(long number, long a, long b, long c, long d, long e) {
  long result = __syscall(a, b, c, d, e, number);
  if (result >= 0 || result < -4095) return result;
  errno = -result;
  return -1;
}

// The value of a digit in any base up to 36, or 36 if it is none.
static inline unsigned digit_value(int c) {
  if ((unsigned)c - '0' < 10) return c - '0';
  return (unsigned)(c | 32) - 'a' < 26 ? (c | 32) - 'a' + 10 : 36;
}
