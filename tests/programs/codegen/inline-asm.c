// RISC-V's constraints and modifiers, and assembly outside functions.
#include "expect.h"

__asm__(".text\n.globl twice\ntwice: add a0, a0, a0\nret");
long twice(long);

long word = 7;

NOINLINE static int is_zero(long x) {
  long next;
  __asm__ goto("addi %0, %1, 1; beqz %1, %l[yes]" : "=&r"(next) : "r"(x) : : yes);
  return next == x + 1 ? 0 : -1;
yes:
  return next;
}

NOINLINE static long survives_clobbers(long x) {
  long y = x * 3;
  __asm__ volatile("li a0, 0; li a1, 0; li s1, 0; li t0, 0; li ra, 0" ::: "a0", "a1", "s1", "t0", "ra");
  return x + y;
}

int main(void) {
  long x = OPAQUE(5), r;
  __asm__("add%i2 %0, %1, %2" : "=r"(r) : "r"(x), "rI"(-2048));
  EXPECT(r == -2043);
  __asm__("add%i2 %0, %1, %2" : "=r"(r) : "r"(x), "rI"(2048));
  EXPECT(r == 2053);
  __asm__("sub %0, %z1, %z2" : "=r"(r) : "rJ"(0), "rJ"(x));
  EXPECT(r == -5);
  __asm__("slli %0, %0, %1" : "+r"(x) : "K"(3));
  EXPECT(x == 40);
  __asm__("li %0, 1; add %0, %0, %1" : "=&r"(r) : "r"(x));
  EXPECT(r == 41);
  __asm__("li %0, %N1" : "=r"(r) : "cr"(x));
  EXPECT(r >= 8 && r < 16);
  __asm__("li %0, %n1" : "=r"(r) : "n"(9));
  EXPECT(r == -9);

  long *address;
  __asm__("lla %0, %1" : "=r"(address) : "s"(&word));
  EXPECT(address == &word);
  int cell = -3, loaded;
  __asm__("lw %0, %1" : "=r"(loaded) : "m"(cell));
  EXPECT(loaded == -3);
  __asm__("sw %1, %0" : "=A"(cell) : "r"(11));
  EXPECT(cell == 11);

  // An operand that may be in memory comes by its address; a tied input puts it in a register.
  struct { short low, high; } halves = {1, 2};
  __asm__("addi %0, %0, 3; li %1, 4; addi %2, %2, 5" : "+g"(cell), "=r"(r), "+rm"(halves));
  EXPECT(cell == 14 && r == 4 && halves.low == 6 && halves.high == 2);
  long long wide = OPAQUE(0x500000006);
  __asm__("" : "+g"(wide));
  EXPECT(wide == 0x500000006);

  register long a0 __asm__("a0") = x;
  register long a3 __asm__("a3") = 2;
  __asm__("add a0, a0, a3; j .Lskip%=; li a0, 0\n.Lskip%=:" : "+r"(a0) : "r"(a3));
  EXPECT(a0 == 42);

  float real = OPAQUE(1.5f);
  __asm__("mv %0, %1" : "=r"(loaded) : "r"(real));
  EXPECT(loaded == 0x3fc00000);
#if __riscv_flen >= 32
  __asm__("fadd.s %0, %1, %1" : "=f"(real) : "cf"(real));
  EXPECT(real == 3);
#endif

  // The second register of a pair has no name, but its number gives the encoding of `mv`.
#if __riscv_xlen == 32
  uint64_t pair = OPAQUE(3), one = 1;
#else
  unsigned __int128 pair = OPAQUE(3), one = 1;
#endif
  __asm__(".insn 4, 0x13 | (%N0 + 1) << 7 | %N0 << 15; addi %0, %0, 4" : "+R"(pair));
  EXPECT(pair == (3 * one << __riscv_xlen | 7));

  EXPECT(twice(21) == 42);
  EXPECT(is_zero(OPAQUE(0)) == 1 && is_zero(OPAQUE(4)) == 0);
  EXPECT(survives_clobbers(OPAQUE(2)) == 8);
}
