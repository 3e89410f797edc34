// Exponentials, logarithms, powers and the hyperbolic functions.
#include "pair.h"

static const pair LN2 = PAIR(0.693147180559945309417232121458176568L);
static const pair LN10 = PAIR(2.302585092994045684017991454684364208L);

// 1 / (i + 1)!
static const pair EXP_SERIES[] = {
    PAIR(1.L / 1), PAIR(1.L / 2), PAIR(1.L / 6), PAIR(1.L / 24), PAIR(1.L / 120), PAIR(1.L / 720),
    PAIR(1.L / 5040), PAIR(1.L / 40320), PAIR(1.L / 362880), PAIR(1.L / 3628800),
    PAIR(1.L / 39916800), PAIR(1.L / 479001600), PAIR(1.L / 6227020800), PAIR(1.L / 87178291200),
    PAIR(1.L / 1307674368000), PAIR(1.L / 20922789888000), PAIR(1.L / 355687428096000),
};

enum { OUT_OF_RANGE = 800 };  // e to this power overflows, and its inverse vanishes

// Writes e^x as 2^*twos * (1 + result).
static pair reduced_exp(pair x, int *twos) {
  *twos = x.high * M_LOG2E + (x.high < 0 ? -0.5 : 0.5);
  pair rest = subtract(x, multiply(LN2, one(*twos)));
  return multiply(rest, polynomial(rest, EXP_SERIES, COUNT(EXP_SERIES), 4));
}

// e^(x * factor)
static double exp_of_product(double x, pair factor) {
  double estimate = x * factor.high;
  if (isnan(estimate)) return NAN;
  if (fabs(estimate) > OUT_OF_RANGE) return estimate < 0 ? 0 : INFINITY;
  int twos;
  pair rest = reduced_exp(multiply(one(x), factor), &twos);
  return ldexp(add(one(1), rest).high, twos);
}

double exp(double x) { return exp_of_product(x, one(1)); }
double exp2(double x) { return exp_of_product(x, LN2); }
double exp10(double x) { return exp_of_product(x, LN10); }

// Beyond this, e^-x is too small to show beside e^x.
static bool moderate(double x) { return fabs(x) < 50; }

static pair pair_expm1(double x) {
  int twos;
  pair rest = reduced_exp(one(x), &twos);
  return twos ? add(scaled(add(one(1), rest), ldexp(1, twos)), one(-1)) : rest;
}

static bool tiny(double x) { return fabs(x) < 0x1p-60; }

double expm1(double x) { return tiny(x) ? x : moderate(x) ? pair_expm1(x).high : exp(x) - 1; }

// e^|x| / 2
static double half_exp(double x) {
  if (!(fabs(x) < OUT_OF_RANGE)) return fabs(x) * INFINITY;
  return exp_of_product(1, subtract(one(fabs(x)), LN2));
}

double sinh(double x) {
  if (tiny(x)) return x;
  if (!moderate(x)) return copysign(half_exp(x), x);
  pair rest = pair_expm1(fabs(x));
  return copysign(add(rest, divide(rest, add(rest, one(1)))).high / 2, x);
}

double cosh(double x) {
  if (!moderate(x)) return half_exp(x);
  pair power = add(pair_expm1(fabs(x)), one(1));
  return add(power, divide(one(1), power)).high / 2;
}

double tanh(double x) {
  if (tiny(x) || isnan(x)) return x;
  if (!moderate(x)) return copysign(1, x);
  pair rest = pair_expm1(2 * fabs(x));
  return copysign(divide(rest, add(rest, one(2))).high, x);
}

// ln x = twos * ln 2 + 2 atanh((m - 1) / (m + 1)), with m near 1.
static pair pair_log(pair x) {
  int twos;
  double fraction = frexp(x.high, &twos);
  if (fraction < M_SQRT1_2) fraction *= 2, twos--;
  pair m = {fraction, ldexp(x.low, -twos)};
  pair ratio = divide(add(m, one(-1)), add(m, one(1)));
  pair rest = multiply(scaled(ratio, 2), odd_series(multiply(ratio, ratio)));
  return add(multiply(LN2, one(twos)), rest);
}

static double logarithm(pair x, pair log_of_base) {
  if (x.high == 0) return -INFINITY;
  if (!(x.high > 0)) return NAN;
  return isinf(x.high) ? x.high : divide(pair_log(x), log_of_base).high;
}

double log(double x) { return logarithm(one(x), one(1)); }
double log2(double x) { return logarithm(one(x), LN2); }
double log10(double x) { return logarithm(one(x), LN10); }
double log1p(double x) { return tiny(x) ? x : logarithm(exact_sum(1, x), one(1)); }

// log(x + sqrt(x^2 + addend)), for a positive x
static double inverse_hyperbolic(double x, double addend) {
  if (x > 0x1p60) return isinf(x) ? x : add(pair_log(one(x)), LN2).high;
  return logarithm(add(one(x), root(add(exact_product(x, x), one(addend)))), one(1));
}

double asinh(double x) { return fabs(x) < 0x1p-27 ? x : copysign(inverse_hyperbolic(fabs(x), 1), x); }
double acosh(double x) { return x >= 1 ? inverse_hyperbolic(x, -1) : NAN; }

double atanh(double x) {
  if (fabs(x) < 0x1p-27) return x;
  if (fabs(x) == 1) return x * INFINITY;
  return fabs(x) < 1 ? logarithm(divide(exact_sum(1, x), exact_sum(1, -x)), one(2)) : NAN;
}

double pow(double x, double y) {
  if (y == 0 || x == 1) return 1;
  if (isnan(x) || isnan(y)) return NAN;
  double size = fabs(x);
  bool whole = trunc(y) == y, odd = whole && trunc(y / 2) != y / 2;
  double sign = odd && signbit(x) ? -1 : 1;
  if (size == 0 || isinf(size)) return sign * ((size == 0) == (y < 0) ? INFINITY : 0);
  if (x < 0 && !whole) return NAN;
  if (y == 2) return x * x;
  return sign * (size == 1 ? 1 : exp_of_product(y, pair_log(one(size))));
}

double cbrt(double x) {
  if (x == 0 || !isfinite(x)) return x;
  return copysign(exp_of_product(1, divide(pair_log(one(fabs(x))), one(3))), x);
}

FOR_FLOAT(exp) FOR_FLOAT(exp2) FOR_FLOAT(exp10) FOR_FLOAT(expm1)
FOR_FLOAT(sinh) FOR_FLOAT(cosh) FOR_FLOAT(tanh) FOR_FLOAT(asinh) FOR_FLOAT(acosh) FOR_FLOAT(atanh)
FOR_FLOAT(log) FOR_FLOAT(log2) FOR_FLOAT(log10) FOR_FLOAT(log1p)
FOR_FLOATS(pow) FOR_FLOAT(cbrt)
