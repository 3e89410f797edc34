// Integer operations that a target may lack, under libgcc's names. None of them uses the
// operation that it provides.
#include "internal.h"

#define HELPERS(mode, type, unsigned_type)                                              \
  unsigned_type __mul##mode##3(unsigned_type a, unsigned_type b) {                      \
    unsigned_type product = 0;                                                          \
    for (; b; b >>= 1, a <<= 1)                                                         \
      if (b & 1) product += a;                                                          \
    return product;                                                                     \
  }                                                                                     \
  unsigned_type __udivmod##mode##4(unsigned_type a, unsigned_type b, unsigned_type *rest) { \
    unsigned_type quotient = 0;                                                         \
    if (sizeof a > sizeof(long) && (a | b) <= (unsigned long)-1 && b) {                 \
      quotient = (unsigned long)a / (unsigned long)b;                                   \
      a = (unsigned long)a % (unsigned long)b;                                          \
    } else if (!b) {                                                                    \
      quotient = -1; /* as the instruction does */                                      \
    } else if (a >= b) {                                                                \
      int steps = __builtin_clzg(b) - __builtin_clzg(a);                                \
      for (b <<= steps; steps >= 0; steps--, b >>= 1) {                                 \
        quotient <<= 1;                                                                 \
        if (a >= b) a -= b, quotient |= 1;                                              \
      }                                                                                 \
    }                                                                                   \
    if (rest) *rest = a;                                                                \
    return quotient;                                                                    \
  }                                                                                     \
  unsigned_type __udiv##mode##3(unsigned_type a, unsigned_type b) {                     \
    return __udivmod##mode##4(a, b, NULL);                                              \
  }                                                                                     \
  unsigned_type __umod##mode##3(unsigned_type a, unsigned_type b) {                     \
    __udivmod##mode##4(a, b, &a);                                                       \
    return a;                                                                           \
  }                                                                                     \
  static unsigned_type negated_##mode(bool negate, unsigned_type a) { return negate ? -a : a; } \
  type __div##mode##3(type a, type b) {                                                 \
    unsigned_type x = negated_##mode(a < 0, a), y = negated_##mode(b < 0, b);           \
    return negated_##mode(b && (a ^ b) < 0, __udiv##mode##3(x, y));                     \
  }                                                                                     \
  type __mod##mode##3(type a, type b) {                                                 \
    unsigned_type x = negated_##mode(a < 0, a), y = negated_##mode(b < 0, b);           \
    return negated_##mode(a < 0, __umod##mode##3(x, y));                                \
  }                                                                                     \
  /* rivet expands shifts and bit counts in place; other compilers' objects call these. */ \
  unsigned_type __ashl##mode##3(unsigned_type a, int count) { return a << count; }      \
  unsigned_type __lshr##mode##3(unsigned_type a, int count) { return a >> count; }      \
  type __ashr##mode##3(type a, int count) { return a >> count; }                        \
  int __clz##mode##2(unsigned_type a) { return __builtin_clzg(a); }                     \
  int __ctz##mode##2(unsigned_type a) { return __builtin_ctzg(a); }                     \
  int __ffs##mode##2(unsigned_type a) { return __builtin_ctzg(a, -1) + 1; }             \
  int __popcount##mode##2(unsigned_type a) { return __builtin_popcountg(a); }           \
  int __parity##mode##2(unsigned_type a) { return __builtin_popcountg(a) & 1; }

HELPERS(si, int32_t, uint32_t)
HELPERS(di, int64_t, uint64_t)
#if __riscv_xlen == 64
HELPERS(ti, __int128, unsigned __int128)
#endif

uint32_t __bswapsi2(uint32_t a) { return __builtin_bswap32(a); }
uint64_t __bswapdi2(uint64_t a) { return __builtin_bswap64(a); }
