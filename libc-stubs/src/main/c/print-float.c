// printf's floating-point conversions. They are exact, and use integer instructions only.
#include "decimal.h"
#include "floats.h"
#include "printf.h"
#include <string.h>

static bool upper_case(const struct field *field) { return field->conversion < 'a'; }

// Prints `whole` digits from `first` on, `fraction` more after the point, and any exponent.
static void print_digits(struct sink *sink, const struct field *field, const char *prefix,
                         const struct decimal *number, int first, int whole, int fraction,
                         char marker, int exponent) {
  char suffix[8], *end = suffix + sizeof suffix, *start = end;
  if (marker) {
    for (int rest = exponent < 0 ? -exponent : exponent, least = marker == 'e' ? 2 : 1;
         rest || least > 0; rest /= 10, least--)
      *--start = '0' + rest % 10;
    *--start = exponent < 0 ? '-' : '+';
    *--start = upper_case(field) ? marker - 32 : marker;
  }
  bool point = fraction || field->alternate;
  int trailing = __print_lead(sink, field, prefix, whole + point + fraction + (end - start));
  const char *alphabet = upper_case(field) ? "0123456789ABCDEF" : "0123456789abcdef";
  for (int i = 0; i < whole + fraction; i++) {
    __print_bytes(sink, &alphabet[decimal_digit(number, first + i)], 1);
    if (i == whole - 1 && point) __print_bytes(sink, ".", 1);
  }
  __print_bytes(sink, start, end - start);
  __print_repeated(sink, ' ', trailing);
}

// `places` is how many hexadecimal digits the format has after its first.
static void print_hexadecimal(struct sink *sink, const struct field *field, char *prefix,
                              struct decimal *number, u128 significand, int exponent, int places) {
  memcpy(prefix + strlen(prefix), upper_case(field) ? "0X" : "0x", 3);
  exponent = significand ? exponent + 4 * places : 0;
  if (field->precision >= 0 && field->precision < places) {
    u128 quarters = SHIFT_STICKY(significand, 4 * (places - field->precision) - 2);
    significand = (quarters + 1 + (quarters >> 2 & 1)) >> 2;
    places = field->precision;
  }
  for (; field->precision < 0 && places && !(significand & 15); places--) significand >>= 4;
  number->count = places + 1;
  for (int i = places; i >= 0; i--, significand >>= 4) number->digits[i] = significand & 15;
  print_digits(sink, field, prefix, number, 0, 1, MAX(places, field->precision), 'p', exponent);
}

static void print_decimal(struct sink *sink, const struct field *field, const char *prefix,
                          struct decimal *number) {
  char style = field->conversion | 32;
  int fraction = field->precision < 0 ? 6 : field->precision;
  if (!number->count) number->point = 1;
  if (style == 'g') {
    int significant = MAX(fraction, 1);
    __decimal_round(number, significant);
    style = number->point < -3 || number->point > significant ? 'e' : 'f';
    if (!field->alternate) significant = number->count;
    fraction = MAX(0, significant - (style == 'e' ? 1 : number->point));
  }
  __decimal_round(number, fraction + (style == 'e' ? 1 : number->point));
  int whole = MAX(number->point, 1);
  if (style == 'e') print_digits(sink, field, prefix, number, 0, 1, fraction, 'e', number->point - 1);
  else print_digits(sink, field, prefix, number, number->point - whole, whole, fraction, 0, 0);
}

// Prints the value with these bits, in the format with this width and precision.
static void print_float(struct sink *sink, struct field *field, u128 bits, int width, int precision) {
  char prefix[4] = {bits >> (width - 1) ? '-' : field->positive_sign};
  int top_field = (1 << (width - precision)) - 1, biased = bits >> (precision - 1) & top_field;
  u128 hidden = (u128)1 << (precision - 1), significand = bits & (hidden - 1);
  if (biased == top_field) {
    field->zeros = false;
    int trailing = __print_lead(sink, field, prefix, 3);
    __print_bytes(sink, &"infnanINFNAN"[(significand ? 3 : 0) + (upper_case(field) ? 6 : 0)], 3);
    return __print_repeated(sink, ' ', trailing);
  }
  if (biased) significand |= hidden;
  int exponent = MAX(biased, 1) - top_field / 2 - (precision - 1);

  struct decimal number;
  number.count = number.point = number.truncated = 0;
  if ((field->conversion | 32) == 'a')
    return print_hexadecimal(sink, field, prefix, &number, significand, exponent, precision / 4);
  for (int shift = precision / 16 * 16; shift >= 0; shift -= 16)
    __decimal_push(&number, 16, (uint16_t)(significand >> shift));
  __decimal_scale(&number, significand ? exponent : 0);
  print_decimal(sink, field, prefix, &number);
}

void __print_double(struct sink *sink, struct field *field, double value) {
  print_float(sink, field, to_bits_df(value), width_df, precision_df);
}

void __print_long_double(struct sink *sink, struct field *field, long double value) {
  print_float(sink, field, to_bits_tf(value), width_tf, precision_tf);
}
