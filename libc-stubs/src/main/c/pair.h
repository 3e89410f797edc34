// Arithmetic on pairs of doubles, which carry about 100 bits (Dekker, 1971). The elementary
// functions work in pairs and round once, so their results are nearly always the nearest double.
#include "floats.h"
#include <math.h>

typedef struct {
  double high, low;
} pair;

static inline pair one(double x) { return (pair){x, 0}; }
static inline pair negated(pair a) { return (pair){-a.high, -a.low}; }
static inline pair scaled(pair a, double power) { return (pair){a.high * power, a.low * power}; }

static inline pair exact_sum(double a, double b) {
  double sum = a + b, from_b = sum - a;
  return (pair){sum, (a - (sum - from_b)) + (b - from_b)};
}

static inline pair halves(double x) {
  double spread = x * (0x1p27 + 1), high = spread - (spread - x);
  return (pair){high, x - high};
}

static inline pair exact_product(double a, double b) {
  pair x = halves(a), y = halves(b);
  double product = a * b;
  return (pair){product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

#define OUT_OF_LINE __attribute__((noinline, unused)) static

OUT_OF_LINE pair add(pair a, pair b) {
  pair sum = exact_sum(a.high, b.high);
  return exact_sum(sum.high, sum.low + (a.low + b.low));
}

OUT_OF_LINE pair multiply(pair a, pair b) {
  pair product = exact_product(a.high, b.high);
  return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static inline pair subtract(pair a, pair b) { return add(a, negated(b)); }

OUT_OF_LINE pair divide(pair a, pair b) {
  double guess = a.high / b.high;
  return exact_sum(guess, subtract(a, multiply(b, one(guess))).high / b.high);
}

OUT_OF_LINE pair root(pair a) {
  double guess = sqrt(a.high);
  if (guess == 0) return a;
  return exact_sum(guess, subtract(a, exact_product(guess, guess)).high / (2 * guess));
}

// The sum of coefficients[i] * x^i. Only the first `precise` terms need pairs.
OUT_OF_LINE pair polynomial(pair x, const pair *coefficients, int count, int precise) {
  pair sum = one(0);
  while (count > precise) sum.high = sum.high * x.high + coefficients[--count].high;
  while (count) sum = add(multiply(sum, x), coefficients[--count]);
  return sum;
}

// The compiler works out a constant's two parts from a long double.
#define PAIR(x) {(double)(x), (double)((x) - (double)(x))}

// The sum of x^i / (2i + 1), for |x| < 0.04: the series of both atanh and atan.
OUT_OF_LINE pair odd_series(pair x) {
  static const pair reciprocals[] = {
      PAIR(1.L),      PAIR(1.L / 3),  PAIR(1.L / 5),  PAIR(1.L / 7),  PAIR(1.L / 9),
      PAIR(1.L / 11), PAIR(1.L / 13), PAIR(1.L / 15), PAIR(1.L / 17), PAIR(1.L / 19),
      PAIR(1.L / 21), PAIR(1.L / 23), PAIR(1.L / 25), PAIR(1.L / 27), PAIR(1.L / 29)};
  return polynomial(x, reciprocals, COUNT(reciprocals), 5);
}

#define FOR_FLOAT(name) float name##f(float x) { return name(x); }
#define FOR_FLOATS(name) float name##f(float x, float y) { return name(x, y); }
