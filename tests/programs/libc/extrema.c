// C23's minima and maxima, which llc calls where the machine has no instruction for them.
#define _GNU_SOURCE
#include <math.h>

#include "check.h"

static long double call(long double (*volatile function)(long double, long double), long double x,
                        long double y) {
  return function(x, y);
}

int main(void) {
  CHECK(call(fminimuml, 1, 2) == 1 && call(fmaximuml, 1, 2) == 2);
  CHECK(isnan(call(fminimuml, NAN, 2)) && isnan(call(fmaximuml, 1, NAN)));
  CHECK(signbit(call(fminimuml, 0.0, -0.0)) && !signbit(call(fmaximuml, -0.0, 0.0)));
  CHECK(call(fminimum_numl, NAN, 2) == 2 && call(fmaximum_numl, 1, NAN) == 1);
  CHECK(signbit(call(fminimum_numl, 0.0, -0.0)) && !signbit(call(fmaximum_numl, -0.0, 0.0)));
}
