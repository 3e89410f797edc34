// Arithmetic and comparison for a target without the floating-point unit, under libgcc's names.
#ifndef TEMPLATE
#define TEMPLATE "soft-arithmetic.c"
#include "each-format.h"
#else
#define HELPER(name, operands) JOIN(__##name, N, operands)

T HELPER(add, 3)(T a, T b) {
  if (F(magnitude)(a) < F(magnitude)(b)) {
    T smaller = a;
    a = b, b = smaller;
  }
  bool opposed = F(negative)(a) != F(negative)(b);
  if (F(is_nan)(a) || (F(is_infinite)(b) && opposed)) return F(nan)();
  if (F(magnitude)(a) == F(magnitude)(b) && opposed) return F(from_bits)(0);
  if (F(is_infinite)(a) || F(is_zero)(b)) return a;
  struct F(parts) x = F(unpack)(a), y = F(unpack)(b);
  enum { GUARD = 4 };
  F(bits) large = x.significand << GUARD;
  F(bits) small = SHIFT_STICKY(y.significand << GUARD, x.exponent - y.exponent);
  return F(pack)(F(negative)(a), opposed ? large - small : large + small, x.exponent - GUARD);
}

T HELPER(neg, 2)(T a) { return F(from_bits)(F(to_bits)(a) ^ F(sign)); }
T HELPER(sub, 3)(T a, T b) { return HELPER(add, 3)(a, HELPER(neg, 2)(b)); }

T HELPER(mul, 3)(T a, T b) {
  bool negative = F(negative)(a) != F(negative)(b);
  if (!F(is_finite)(a) || !F(is_finite)(b)) {
    bool invalid = F(is_nan)(a) || F(is_nan)(b) || F(is_zero)(a) || F(is_zero)(b);
    return invalid ? F(nan)() : F(signed)(negative, F(infinity));
  }
  struct F(parts) x = F(unpack)(a), y = F(unpack)(b);
  enum { EXCESS = 2 * F(precision) - F(width) };
  F(wide) product = (F(wide))x.significand * y.significand;
  return F(pack)(negative, SHIFT_STICKY(product, EXCESS), x.exponent + y.exponent + EXCESS);
}

T HELPER(div, 3)(T a, T b) {
  bool negative = F(negative)(a) != F(negative)(b);
  bool large = F(is_infinite)(a) || F(is_zero)(b), small = F(is_zero)(a) || F(is_infinite)(b);
  if (F(is_nan)(a) || F(is_nan)(b) || (large && small)) return F(nan)();
  if (large || small) return F(signed)(negative, large ? F(infinity) : 0);
  struct F(parts) x = F(unpack)(a), y = F(unpack)(b);
  enum { STEPS = F(precision) + 3 };
  F(bits) quotient = 0, rest = x.significand;
  for (int i = 0; i < STEPS; i++, rest <<= 1) {
    quotient <<= 1;
    if (rest >= y.significand) rest -= y.significand, quotient |= 1;
  }
  return F(pack)(negative, quotient | (rest != 0), x.exponent - y.exponent - STEPS + 1);
}

// The comparisons return a whole register, which is what RISC-V compilers test.
long HELPER(unord, 2)(T a, T b) { return F(is_nan)(a) || F(is_nan)(b); }

static long F(compare)(T a, T b, long if_unordered) {
  if (HELPER(unord, 2)(a, b)) return if_unordered;
  if (F(to_bits)(a) == F(to_bits)(b) || (F(is_zero)(a) && F(is_zero)(b))) return 0;
  bool a_decides = F(magnitude)(a) >= F(magnitude)(b);
  return (a_decides ? F(negative)(a) : !F(negative)(b)) ? -1 : 1;
}

long HELPER(le, 2)(T a, T b) { return F(compare)(a, b, 1); }
long HELPER(lt, 2)(T a, T b) { return F(compare)(a, b, 1); }
long HELPER(eq, 2)(T a, T b) { return F(compare)(a, b, 1); }
long HELPER(ne, 2)(T a, T b) { return F(compare)(a, b, 1); }
long HELPER(ge, 2)(T a, T b) { return F(compare)(a, b, -1); }
long HELPER(gt, 2)(T a, T b) { return F(compare)(a, b, -1); }
#endif
