// Symbols of every kind, for each code model: near and far parts, weak, constant and thread-local.
#include "expect.h"

struct parts { int first, second, third; char gap[5000]; int far; } parts = {1, 2, 3, {0}, 4};
static short small = 5, beside = 6, zeroed;
int exported = 7;
extern int absent __attribute__((weak));
extern void absent_function(void) __attribute__((weak));
_Thread_local int counter = 8;
__attribute__((tls_model("initial-exec"))) _Thread_local long initial[3] = {9, 10, 11};
static const double halves[] = {0.5, 1.5};

NOINLINE static int bump(void) {
  parts.first++, parts.second++, parts.third++, parts.far++;
  small++, beside++, zeroed++, exported++;
  return ++counter + ++initial[2];
}

NOINLINE static int indirect(int (*function)(void)) { return function(); }

NOINLINE static double polynomial(double x) { return ((x * 0.3 + 0.7) * x + 1.1) * x + 1.3; }

int main(void) {
  EXPECT(bump() == 21 && indirect(OPAQUE(&bump)) == 23);
  EXPECT(parts.first + parts.second + parts.third == 12 && *OPAQUE(&parts.far) == 6);
  EXPECT(small == 7 && beside == 8 && zeroed == 2 && *OPAQUE(&exported) == 9);
  EXPECT(OPAQUE(&absent) == 0 && absent_function == 0);
  EXPECT(*OPAQUE(&counter) == 10 && OPAQUE(&initial[0])[2] == 13);
  EXPECT(halves[OPAQUE(1)] == 1.5);
  EXPECT(polynomial(OPAQUE(0.0)) == 1.3 && polynomial(OPAQUE(1.0)) > 3.39);
  EXPECT((OPAQUE(1ull) + 0x123456789abcdef0) >> 32 == 0x12345678);
}
