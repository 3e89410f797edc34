// The elementary functions, at ordinary and special points.
#include "check.h"
#include <math.h>

static volatile double points[] = {0.0,  -0.0, 1,   -1,     0.5,   -0.3,  2,        3,         10,
                                   -7.5, 1e-9, 100, 709.25, 1e-310, 1e22, 1.7e308, INFINITY, -INFINITY, NAN};

static void show(double x) { isnan(x) ? printf(" nan") : printf(" %.14g", x); }

#define UNARY(f) \
  printf(#f);    \
  for (unsigned i = 0; i < COUNT(points); i++) show(f(points[i])); \
  puts("")

#define BINARY(f)                                                                     \
  for (unsigned i = 0; i < COUNT(points); i++)                                        \
    for (unsigned j = 0; j < COUNT(points); j++) {                                    \
      float result = f(points[i], points[j]);                                         \
      MIX(isnan(result) ? 7.f : result);                                              \
    }                                                                                 \
  report(#f)

int main(void) {
  UNARY(exp); UNARY(exp2); UNARY(expm1); UNARY(log); UNARY(log2); UNARY(log10); UNARY(log1p);
  UNARY(sin); UNARY(cos); UNARY(tan); UNARY(asin); UNARY(acos); UNARY(atan);
  UNARY(sinh); UNARY(cosh); UNARY(tanh); UNARY(asinh); UNARY(acosh); UNARY(atanh); UNARY(cbrt);
  BINARY(pow); BINARY(atan2); BINARY(hypot);
  CHECK(pow(points[8], 15) == 1e15 && log10(points[11]) == 2);
}
