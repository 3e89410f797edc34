#include "decimal.h"
#include "internal.h"
#include <string.h>

enum { MAX_SHIFT = 24, MAX_GROWTH = 8 };  // 2^24 has 8 digits

static void trim(struct decimal *number) {
  while (number->count > DECIMAL_DIGITS) number->truncated |= number->digits[--number->count];
  while (number->count && !number->digits[number->count - 1]) number->count--;
}

static void multiply(struct decimal *number, int shift, unsigned carry) {
  char *digits = number->digits;
  int to = number->count + MAX_GROWTH;
  for (int from = number->count; from > 0 || carry; carry /= 10) {
    if (from > 0) carry += (unsigned)digits[--from] << shift;
    digits[--to] = carry % 10;
  }
  number->count += MAX_GROWTH - to;
  number->point += MAX_GROWTH - to;
  memmove(digits, digits + to, number->count);
  trim(number);
}

static void divide(struct decimal *number, int shift) {
  int to = 0;
  unsigned rest = 0;
  for (int from = 0; from < number->count || rest; from++) {
    rest = rest * 10 + decimal_digit(number, from);
    unsigned digit = rest >> shift;
    rest -= digit << shift;
    if (!to && !digit) number->point--;
    else if (to < DECIMAL_DIGITS) number->digits[to++] = digit;
    else number->truncated |= digit;
  }
  number->count = to;
  trim(number);
}

void __decimal_push(struct decimal *number, int shift, unsigned addend) {
  while (number->count < number->point) number->digits[number->count++] = 0;
  multiply(number, shift, addend);
}

void __decimal_scale(struct decimal *number, int exponent) {
  for (int step; exponent > 0; exponent -= step) multiply(number, step = MIN(exponent, MAX_SHIFT), 0);
  for (int step; exponent < 0; exponent += step) divide(number, step = MIN(-exponent, MAX_SHIFT));
}

void __decimal_round(struct decimal *number, int count) {
  if (count >= number->count) return;
  int next = decimal_digit(number, count);
  bool beyond_half = count + 1 < number->count || number->truncated;
  bool up = next > 5 || (next == 5 && (beyond_half || decimal_digit(number, count - 1) % 2));
  count = MAX(count, 0);
  if (up) {
    while (count && number->digits[count - 1] == 9) count--;
    if (!count) number->digits[count++] = 0, number->point++;
    number->digits[count - 1]++;
  }
  number->count = count;
  trim(number);
}
