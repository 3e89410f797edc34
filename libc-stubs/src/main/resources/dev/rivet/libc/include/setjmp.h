#ifndef _SETJMP_H
#define _SETJMP_H
#include <sys/cdefs.h>
// ra, sp, twelve integer and twelve floating-point registers, eight bytes each.
typedef long long jmp_buf[26];
__BEGIN_DECLS
__attribute__((__returns_twice__)) int setjmp(jmp_buf);
__NORETURN void longjmp(jmp_buf, int);
__END_DECLS
#endif
