// printf, scanf and the conversions from text.
#include "check.h"
#include <errno.h>
#include <inttypes.h>
#include <math.h>

int main(void) {
  printf("[%d|%5d|%-5d|%05d|%+d|% d|%.3d|%8.3d|%.0d]\n", -7, 42, 42, -42, 1, 1, 5, -5, 0);
  printf("[%x|%#X|%#o|%#.0o|%#x|%hhd|%hu|%lld|%" PRIx64 "]\n", 255, 255, 8, 0, 0, 200, 70000,
         (long long)INT64_MIN, UINT64_MAX);
  printf("[%s|%8s|%-8s|%.2s|%*d|%-*.*s|%c|%%|%p|%zu]\n", "a", "b", "c", "def", -4, 1, 5, 1, "xy", 'z',
         (void *)0x1234, (size_t)9);
  static const double values[] = {0, -0.0, 0.5, 1.5, 2.5, 9.9999995, 1e-5, 123456789, 1e21, 5e-324, INFINITY};
  for (unsigned i = 0; i < COUNT(values); i++) {
    double x = values[i];
    printf("%f|%.0f|%#.0f|%e|%+012.2E|%g|%#.3g|%-10.1g|%.17g|%a|%.2A|%Lg\n", x, x, x, x, x, x, x, x, x, x, x,
           (long double)x);
  }

  char text[1200];
  for (int i = 0; i < 60; i++) {
    double x;
    long double wide = (long double)next() / (next() | 1);
    fill(&x, sizeof x);
    if (isnan(x)) continue;
    int digits = next() % 25;
    mix(text, sprintf(text, "%.*e %.*f %.*Lg %La", digits, x, digits, x, digits + 15, wide, wide));
    MIX(strtod(text, NULL)), MIX(strtof(text, NULL));
    sprintf(text, "%.17g %a %.36Lg", x, x, wide);
    char *rest;
    CHECK(strtod(text, &rest) == x && strtod(rest, &rest) == x && strtold(rest, NULL) == wide);
  }
  report("random");
  CHECK(snprintf(text, 4, "%d", 123456) == 6 && !strcmp(text, "123"));

  static const char *const numbers[] = {"  -0x1Fg", "0777", "0x", "99999999999999999999", "-9223372036854775809",
    "+", "1e5x", ".5e", "1e-400", "1e400", "-INFINITYx", "nan(1)", "0x1.8p1", "9007199254740993",
    "9007199254740993.0000000000000000000000000000000000000001", "2.4703282292062328e-324"};
  for (unsigned i = 0; i < COUNT(numbers); i++) {
    char *end;
    errno = 0;
    long long whole = strtoll(numbers[i], &end, 0);
    printf("%lld '%s' %d, %llu", whole, end, errno, strtoull(numbers[i], NULL, 16));
    errno = 0;
    double real = strtod(numbers[i], &end);
    printf(", %.17g '%s' %d\n", real, end, errno);
  }

  int a, b, used;
  char word[8], set[8], c;
  float f;
  double d;
  long long big;
  int count = sscanf(" 12,0x1f abcdefghij 7 -2.5e1 .25 123456789012%!", "%d,%i %4s%[e-h]%*[^ ] %*d%f%lf%lld%%%c%n",
                     &a, &b, word, set, &f, &d, &big, &c, &used);
  printf("%d: %d %d %s %s %g %g %lld %c %d\n", count, a, b, word, set, f, d, big, c, used);
  printf("%d %d %d\n", sscanf("", "%d", &a), sscanf("x", "%d", &a), sscanf("1234", "%2d%d", &a, &b));
}
