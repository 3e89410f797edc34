// Integer powers and complex arithmetic, under libgcc's names. Infinities follow C's Annex G.
#ifndef TEMPLATE
#define TEMPLATE "math-helpers.c"
#define complex_sf sc3
#define complex_df dc3
#define complex_tf tc3
#include "each-format.h"
#else

T JOIN(__powi, N, 2)(T base, int exponent) {
  T result = 1;
  for (unsigned left = exponent < 0 ? -(unsigned)exponent : exponent; left; left >>= 1) {
    if (left & 1) result *= base;
    base *= base;
  }
  return exponent < 0 ? 1 / result : result;
}

// Replaces an infinite complex number by a finite one of the same direction.
static bool F(take_direction)(T *real, T *imaginary) {
  if (!F(is_infinite)(*real) && !F(is_infinite)(*imaginary)) return false;
  *real = M(copysign)(F(is_infinite)(*real), *real);
  *imaginary = M(copysign)(F(is_infinite)(*imaginary), *imaginary);
  return true;
}

static T F(or_zero)(T x) { return F(is_nan)(x) ? M(copysign)(0, x) : x; }

__typeof(__builtin_complex((T)0, (T)0)) JOIN(__mul, F(complex), )(T a, T b, T c, T d) {
  T real = a * c - b * d, imaginary = a * d + b * c;
  if (!F(is_nan)(real) || !F(is_nan)(imaginary)) return __builtin_complex(real, imaginary);
  bool infinite = F(is_infinite)(a * c) || F(is_infinite)(b * d) || F(is_infinite)(a * d) ||
                  F(is_infinite)(b * c);
  infinite |= F(take_direction)(&a, &b);
  infinite |= F(take_direction)(&c, &d);
  if (!infinite) return __builtin_complex(real, imaginary);
  a = F(or_zero)(a), b = F(or_zero)(b), c = F(or_zero)(c), d = F(or_zero)(d);
  return __builtin_complex(INFINITY * (a * c - b * d), INFINITY * (a * d + b * c));
}

__typeof(__builtin_complex((T)0, (T)0)) JOIN(__div, F(complex), )(T a, T b, T c, T d) {
  int scale;  // keeps the square of the divisor in range
  M(frexp)(M(fmax)(M(fabs)(c), M(fabs)(d)), &scale);
  c = M(ldexp)(c, -scale), d = M(ldexp)(d, -scale);
  T norm = c * c + d * d;
  T real = M(ldexp)((a * c + b * d) / norm, -scale);
  T imaginary = M(ldexp)((b * c - a * d) / norm, -scale);
  if (!F(is_nan)(real) || !F(is_nan)(imaginary)) return __builtin_complex(real, imaginary);
  T size = F(nan)();
  if (norm == 0) size = M(copysign)(INFINITY, c);
  if (norm == 0) return __builtin_complex(size * a, size * b);
  if (F(is_finite)(norm) && F(take_direction)(&a, &b)) size = INFINITY;
  else if (F(is_finite)(a) && F(is_finite)(b) && F(take_direction)(&c, &d)) size = 0;
  return __builtin_complex(size * (a * c + b * d), size * (b * c - a * d));
}
#endif
