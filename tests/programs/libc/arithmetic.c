// Helpers for integer and floating-point arithmetic give the results of the instructions.
#include "check.h"
#include <math.h>

// Which NaN comes out is not specified.
#define MIX_FLOAT(value) ({ __auto_type r = (value); if (r != r) hash++; else mix(&r, sizeof r); })

// Keeps a long double from being converted straight to half, for which glibc has no helper.
static double narrow(volatile double x) { return x; }

#define FLOATS(T, f)                                                                       \
  for (int i = 0; i < 300; i++) {                                                          \
    T a, b, c;                                                                             \
    int64_t n;                                                                             \
    int exponent = 0;                                                                      \
    fill(&a, sizeof a), fill(&b, sizeof b), fill(&c, sizeof c), fill(&n, sizeof n);        \
    if (i % 4 == 0) b = nextafter##f(-a, b);                                               \
    if (i % 3 == 0) c = -a * b;                                                            \
    MIX_FLOAT(a + b), MIX_FLOAT(a - b), MIX_FLOAT(a * b), MIX_FLOAT(a / b);                \
    MIX((a < b) + 2 * (a <= b) + 4 * (a == b) + 8 * (a > b) + 16 * (a >= b));              \
    MIX_FLOAT((_Float16)narrow(a)), MIX_FLOAT((float)a), MIX_FLOAT((double)a);                     \
    MIX_FLOAT((long double)a), MIX_FLOAT((T)narrow((_Float16)narrow(b)));                                  \
    MIX((T)n), MIX((T)(uint64_t)n), MIX((T)(int32_t)n), MIX((T)(uint32_t)n);               \
    if (fabs##f(a) < 0x1p31) MIX((int32_t)a), MIX((uint32_t)fabs##f(a * 2));               \
    if (fabs##f(a) < 0x1p63) MIX((int64_t)a), MIX((uint64_t)fabs##f(a * 2));               \
    MIX_FLOAT(floor##f(a)), MIX_FLOAT(ceil##f(a)), MIX_FLOAT(trunc##f(a));                 \
    MIX_FLOAT(round##f(a)), MIX_FLOAT(rint##f(a)), MIX_FLOAT(sqrt##f(a));                  \
    MIX_FLOAT(fma##f(a, b, c)), MIX_FLOAT(ldexp##f(a, n % 300));                           \
    MIX_FLOAT(frexp##f(a, &exponent)), MIX(exponent);                                      \
    MIX_FLOAT(modf##f(a, &c)), MIX_FLOAT(c);                                               \
    if (i % 8 == 1) MIX_FLOAT(fmod##f(a, b));                                              \
  }                                                                                        \
  report(#T)

#define INTEGERS(S, U)                                                                     \
  for (int i = 0; i < 500; i++) {                                                          \
    U a, b;                                                                                \
    fill(&a, sizeof a), fill(&b, sizeof b);                                                \
    b >>= next() % (8 * sizeof b);                                                         \
    MIX(a * b);                                                                            \
    if (b && b != (U)-1) MIX(a / b), MIX((S)a / (S)b), MIX((a + 1) % b), MIX((S)~a % (S)b); \
  }                                                                                        \
  report(#S)

int main(void) {
  FLOATS(float, f);
  FLOATS(double, );
  FLOATS(long double, l);
  INTEGERS(int32_t, uint32_t);
  INTEGERS(int64_t, uint64_t);

  volatile _Complex double parts[] = {__builtin_complex(1., 2.), __builtin_complex(0., 0.),
                                      __builtin_complex((double)INFINITY, (double)NAN)};
  for (int i = 0; i < 9; i++) {
    _Complex double product = parts[i / 3] * parts[i % 3], quotient = parts[i / 3] / parts[i % 3];
    printf("%g %g, %g %g\n", fabs(__real__ product), fabs(__imag__ product), fabs(__real__ quotient),
           fabs(__imag__ quotient));
  }

  static _Atomic uint64_t counter = 5;
  static _Atomic uint8_t flags = 1;
  uint64_t seen = 4;
  CHECK(!__c11_atomic_compare_exchange_strong(&counter, &seen, 9, 5, 5) && seen == 5);
  CHECK(__c11_atomic_compare_exchange_strong(&counter, &seen, 9, 5, 5) && (counter += 3) == 12);
  CHECK((flags |= 6) == 7 && (flags ^= 2) == 5 && (flags &= 4) == 4);
}
