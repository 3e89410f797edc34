// Square roots, one bit at a time.
#ifndef TEMPLATE
#define TEMPLATE "sqrt.c"
#include "each-format.h"
#else

T M(sqrt)(T x) {
  if (F(is_zero)(x) || F(to_bits)(x) == F(infinity)) return x;
  if (F(is_nan)(x) || F(negative)(x)) return F(nan)();
  struct F(parts) parts = F(unpack)(x);
  int shift = F(width) - F(precision);
  shift -= (parts.exponent - shift) & 1;
  enum { STEPS = F(precision) + 3 };
  F(bits) radicand = parts.significand << shift, root = 0, rest = 0;
  for (int i = 0; i < STEPS; i++, radicand <<= 2) {
    rest = rest << 2 | radicand >> (F(width) - 2);
    F(bits) trial = root << 2 | 1;
    root <<= 1;
    if (rest >= trial) rest -= trial, root |= 1;
  }
  return F(pack)(false, root | (rest != 0), (parts.exponent - shift + F(width)) / 2 - STEPS);
}
#endif
