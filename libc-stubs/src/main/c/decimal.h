// An exact decimal number, for printing and reading floating point: 0.DIGITS * 10^point.
#pragma once
#include <stdbool.h>

enum { DECIMAL_DIGITS = 11600 };  // a long double's longest expansion has 11,564

struct decimal {
  int count, point;
  bool truncated;                   // digits that were not zero did not fit
  char digits[DECIMAL_DIGITS + 8];  // from 0 to 9; neither the first nor the last is 0
};

// Multiplies by 2^shift, then adds `addend`, which needs a whole number and a shift of at most 24.
void __decimal_push(struct decimal *, int shift, unsigned addend);

// Multiplies by 2^exponent.
void __decimal_scale(struct decimal *, int exponent);

// Rounds to `count` digits: to nearest, ties to even.
void __decimal_round(struct decimal *, int count);

static inline int decimal_digit(const struct decimal *number, int index) {
  return index >= 0 && index < number->count ? number->digits[index] : 0;
}
