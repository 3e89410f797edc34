// Text to integers.
#include "internal.h"
#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

// Converts to the type whose greatest value is `max`.
static uint64_t parse(const char *text, char **end, int base, uint64_t max, bool is_signed) {
  if (end) *end = (char *)text;
  if (base < 0 || base == 1 || base > 36) return errno = EINVAL, 0;
  while (isspace(*text)) text++;
  bool negative = *text == '-', overflow = false;
  text += negative || *text == '+';
  if ((!base || base == 16) && *text == '0' && tolower(text[1]) == 'x' && isxdigit(text[2]))
    base = 16, text += 2;
  if (!base) base = *text == '0' ? 8 : 10;

  uint64_t value = 0;
  for (unsigned digit; (digit = digit_value(*text++)) < (unsigned)base;) {
    overflow |= __builtin_mul_overflow(value, (unsigned)base, &value);
    overflow |= __builtin_add_overflow(value, digit, &value);
    if (end) *end = (char *)text;
  }
  max += is_signed && negative;
  if (overflow || value > max) return errno = ERANGE, is_signed && negative ? -max : max;
  return negative ? -value : value;
}

#define CONVERTER(name, type, max)                      \
  type name(const char *text, char **end, int base) {   \
    return parse(text, end, base, max, (type)-1 < 0);   \
  }                                                     \
  ALIAS(__isoc23_##name, name);

CONVERTER(strtol, long, LONG_MAX)
CONVERTER(strtoll, long long, LLONG_MAX)
CONVERTER(strtoimax, intmax_t, INTMAX_MAX)
CONVERTER(strtoul, unsigned long, ULONG_MAX)
CONVERTER(strtoull, unsigned long long, ULLONG_MAX)
CONVERTER(strtoumax, uintmax_t, UINTMAX_MAX)

int atoi(const char *text) { return strtol(text, NULL, 10); }
long atol(const char *text) { return strtol(text, NULL, 10); }
long long atoll(const char *text) { return strtoll(text, NULL, 10); }
