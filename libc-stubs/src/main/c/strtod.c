// Text to floating point, correctly rounded.
#include "decimal.h"
#include "floats.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The exact value, to 120 bits or more and a sticky one.
struct reading {
  enum { FINITE, INFINITE, NOT_A_NUMBER } kind;
  bool negative;
  u128 significand;
  int exponent;
};

enum { BEYOND_ALL_FORMATS = 5000, HUGE_EXPONENT = 100000000 };

static int read_exponent(const char **text, char marker) {
  const char *at = *text;
  if (tolower(*at++) != marker) return 0;
  bool negative = *at == '-';
  at += negative || *at == '+';
  int value = 0;
  for (; isdigit(*at); *text = ++at) value = MIN(value * 10 + *at - '0', HUGE_EXPONENT);
  return negative ? -value : value;
}

static bool starts_number(const char *text, unsigned base) {
  return digit_value(text[*text == '.']) < base;
}

static const char *read_hexadecimal(const char *text, struct reading *reading) {
  for (bool fraction = false; isxdigit(*text) || (*text == '.' && !fraction); text++) {
    if (*text == '.') {
      fraction = true;
    } else if (reading->significand >> 124) {
      reading->significand |= *text != '0';
      reading->exponent += fraction ? 0 : 4;
    } else {
      reading->significand = reading->significand << 4 | digit_value(*text);
      reading->exponent -= fraction ? 4 : 0;
    }
  }
  reading->exponent += read_exponent(&text, 'p');
  return text;
}

static void to_binary(struct decimal *number, struct reading *reading) {
  if (abs(number->point) > BEYOND_ALL_FORMATS) {
    reading->significand = 1;
    reading->exponent = number->point < 0 ? -HUGE_EXPONENT : HUGE_EXPONENT;
    return;
  }
  // Scale to 37 or 38 digits before the point. Three bits a digit never overshoot.
  for (int missing; (missing = 38 - number->point) < 0 || missing > 1;) {
    int shift = missing < 0 ? 3 * missing : 3 * (missing - 1);
    __decimal_scale(number, shift);
    reading->exponent -= shift;
  }
  for (int i = 0; i < number->point; i++)
    reading->significand = reading->significand * 10 + decimal_digit(number, i);
  reading->significand |= number->count > number->point || number->truncated;
}

static const char *read_decimal(const char *text, struct reading *reading) {
  struct decimal number;
  number.count = number.point = number.truncated = 0;
  for (bool fraction = false; isdigit(*text) || (*text == '.' && !fraction); text++) {
    if (*text == '.') {
      fraction = true;
    } else if (*text == '0' && !number.count) {
      number.point -= fraction;
    } else {
      number.point += !fraction;
      if (number.count < DECIMAL_DIGITS) number.digits[number.count++] = *text - '0';
      else number.truncated |= *text != '0';
    }
  }
  number.point += read_exponent(&text, 'e');
  if (number.count) to_binary(&number, reading);
  return text;
}

static struct reading read_number(const char *text, char **end) {
  const char *at = text;
  while (isspace(*at)) at++;
  struct reading reading = {.negative = *at == '-'};
  at += reading.negative || *at == '+';
  if (!strncasecmp(at, "inf", 3)) {
    reading.kind = INFINITE;
    at += strncasecmp(at, "infinity", 8) ? 3 : 8;
  } else if (!strncasecmp(at, "nan", 3)) {
    reading.kind = NOT_A_NUMBER;
    const char *close = at += 3;
    if (*close++ == '(') {
      while (isalnum(*close) || *close == '_') close++;
      if (*close == ')') at = close + 1;
    }
  } else if (!strncasecmp(at, "0x", 2) && starts_number(at + 2, 16)) {
    at = read_hexadecimal(at + 2, &reading);
  } else if (starts_number(at, 10)) {
    at = read_decimal(at, &reading);
  } else {
    at = text, reading.negative = false;
  }
  if (end) *end = (char *)at;
  return reading;
}

#define CONVERTER(name, n)                                                                     \
  float_##n name(const char *text, char **end) {                                               \
    struct reading r = read_number(text, end);                                                 \
    if (r.kind == INFINITE) return signed_##n(r.negative, infinity_##n);                       \
    if (r.kind == NOT_A_NUMBER) return signed_##n(r.negative, to_bits_##n(nan_##n()));         \
    float_##n value = ROUND_TO(n, r.negative, r.significand, r.exponent);                      \
    if (is_infinite_##n(value) || (r.significand && magnitude_##n(value) < hidden_##n))        \
      errno = ERANGE;                                                                          \
    return value;                                                                              \
  }

CONVERTER(strtof, sf)
CONVERTER(strtod, df)
CONVERTER(strtold, tf)

double atof(const char *text) { return strtod(text, NULL); }
