// The functions of math.h that have an exact result.
#ifndef TEMPLATE
#define TEMPLATE "math-exact.c"
#include <stdbool.h>
enum direction { TO_ZERO, AWAY, HALF_AWAY, HALF_EVEN };
#include "each-format.h"
#else

T M(fabs)(T x) { return F(from_bits)(F(magnitude)(x)); }
T M(copysign)(T x, T sign) { return F(signed)(F(negative)(sign), F(magnitude)(x)); }
T M(fdim)(T x, T y) { return x <= y ? 0 : x - y; }

static bool F(below)(T x, T y) { return x < y || (x == y && F(negative)(x)); }
T M(fmin)(T x, T y) { return F(is_nan)(y) || F(below)(x, y) ? x : y; }
T M(fmax)(T x, T y) { return F(is_nan)(y) || F(below)(y, x) ? x : y; }
T M(fminimum_num)(T x, T y) { return M(fmin)(x, y); }
T M(fmaximum_num)(T x, T y) { return M(fmax)(x, y); }
T M(fminimum)(T x, T y) { return F(is_nan)(x) || F(is_nan)(y) ? x + y : M(fmin)(x, y); }
T M(fmaximum)(T x, T y) { return F(is_nan)(x) || F(is_nan)(y) ? x + y : M(fmax)(x, y); }

static T F(to_integer)(T x, enum direction direction) {
  struct F(parts) parts = F(unpack)(x);
  if (parts.exponent >= 0) return x;
  // Two bits stay below the point: a half, and a sticky one.
  F(bits) quarters = SHIFT_STICKY(parts.significand << 2, -parts.exponent);
  unsigned odd = quarters >> 2 & 1;
  unsigned push = direction == AWAY ? 3 : direction == HALF_AWAY ? 2 : direction ? 1 + odd : 0;
  return F(pack)(F(negative)(x), (quarters + push) >> 2, 0);
}

T M(trunc)(T x) { return F(to_integer)(x, TO_ZERO); }
T M(floor)(T x) { return F(to_integer)(x, F(negative)(x) ? AWAY : TO_ZERO); }
T M(ceil)(T x) { return F(to_integer)(x, F(negative)(x) ? TO_ZERO : AWAY); }
T M(round)(T x) { return F(to_integer)(x, HALF_AWAY); }
T M(roundeven)(T x) { return F(to_integer)(x, HALF_EVEN); }
T M(rint)(T x) { return M(roundeven)(x); }
T M(nearbyint)(T x) { return M(roundeven)(x); }
long M(lround)(T x) { return M(round)(x); }
long M(lrint)(T x) { return M(rint)(x); }
long long M(llround)(T x) { return M(round)(x); }
long long M(llrint)(T x) { return M(rint)(x); }

T M(modf)(T x, T *whole) {
  *whole = M(trunc)(x);
  return M(copysign)(F(is_infinite)(x) ? 0 : x - *whole, x);
}

T M(frexp)(T x, int *exponent) {
  *exponent = 0;
  if (F(is_zero)(x) || !F(is_finite)(x)) return x;
  struct F(parts) parts = F(unpack)(x);
  *exponent = parts.exponent + F(precision);
  return F(pack)(F(negative)(x), parts.significand, -F(precision));
}

T M(ldexp)(T x, int exponent) {
  if (!F(is_finite)(x)) return x;
  struct F(parts) parts = F(unpack)(x);
  exponent = MAX(-2 * F(top_field), MIN(exponent, 2 * F(top_field)));
  return F(pack)(F(negative)(x), parts.significand, parts.exponent + exponent);
}

T M(scalbn)(T x, int exponent) { return M(ldexp)(x, exponent); }

T M(nextafter)(T x, T toward) {
  if (F(is_nan)(x) || F(is_nan)(toward)) return F(nan)();
  if (x == toward) return toward;
  if (F(is_zero)(x)) return F(signed)(F(negative)(toward), 1);
  return F(from_bits)(F(to_bits)(x) + ((x < toward) != F(negative)(x) ? 1 : -1));
}

T M(fmod)(T a, T b) {
  if (!F(is_finite)(a) || F(is_nan)(b) || F(is_zero)(b)) return F(nan)();
  if (F(magnitude)(a) < F(magnitude)(b)) return a;
  struct F(parts) x = F(unpack)(a), y = F(unpack)(b);
  for (F(bits) rest = x.significand;; rest <<= 1) {
    if (rest >= y.significand) rest -= y.significand;
    if (x.exponent-- == y.exponent) return F(pack)(F(negative)(a), rest, y.exponent);
  }
}

T M(fma)(T a, T b, T c) {
  if (!F(is_finite)(a) || !F(is_finite)(b) || F(is_zero)(a) || F(is_zero)(b)) return a * b + c;
  if (!F(is_finite)(c)) return c;
  if (F(is_zero)(c)) return a * b;
  struct F(parts) x = F(unpack)(a), y = F(unpack)(b), z = F(unpack)(c);
  enum { GUARD = 4 };
  F(wide) product = (F(wide))x.significand * y.significand << GUARD;
  F(wide) addend = (F(wide))z.significand << (F(precision) + GUARD);
  int product_exponent = x.exponent + y.exponent - GUARD;
  int addend_exponent = z.exponent - F(precision) - GUARD;
  int exponent = MAX(product_exponent, addend_exponent);
  product = SHIFT_STICKY(product, exponent - product_exponent);
  addend = SHIFT_STICKY(addend, exponent - addend_exponent);

  bool negative = F(negative)(a) != F(negative)(b);
  F(wide) sum = product + addend;
  if (negative != F(negative)(c)) {
    sum = product > addend ? product - addend : addend - product;
    negative = sum && negative == (product > addend);
  }
  return ROUND_TO(N, negative, sum, exponent);
}
#endif
