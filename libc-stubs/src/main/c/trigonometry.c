// The circular functions, their inverses and hypot.
#include "pair.h"

static const pair HALF_PI = PAIR(1.570796326794896619231321691639751442L);

// 1 / (2i + 1)!
static const pair SINE_SERIES[] = {
    PAIR(1.L / 1), PAIR(1.L / 6), PAIR(1.L / 120), PAIR(1.L / 5040), PAIR(1.L / 362880),
    PAIR(1.L / 39916800), PAIR(1.L / 6227020800), PAIR(1.L / 1307674368000),
    PAIR(1.L / 355687428096000), PAIR(1.L / 121645100408832000), PAIR(1 / 51090942171709440000.L),
};

// 1 / (2i)!
static const pair COSINE_SERIES[] = {
    PAIR(1.L / 1), PAIR(1.L / 2), PAIR(1.L / 24), PAIR(1.L / 720), PAIR(1.L / 40320),
    PAIR(1.L / 3628800), PAIR(1.L / 479001600), PAIR(1.L / 87178291200),
    PAIR(1.L / 20922789888000), PAIR(1.L / 6402373705728000), PAIR(1.L / 2432902008176640000),
};

// The binary fraction of 2 / pi.
static const uint32_t TWO_OVER_PI[] = {
    0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab,
    0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e,
    0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b,
    0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7,
    0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1,
    0x1f8d5d08, 0x56033046, 0xfc7b6bab, 0xf0cfbc20, 0x9af4361d,
};

// The 32 bits of 2 / pi that follow its first `skipped` ones.
static uint32_t window(int skipped) {
  int index = skipped >> 5;
  uint64_t high = index < 0 ? 0 : TWO_OVER_PI[index], low = index < -1 ? 0 : TWO_OVER_PI[index + 1];
  return (high << 32 | low) >> (32 - (skipped & 31));
}

// Writes |x| as *quadrant * pi / 2 + result. Only the bits of 2 / pi that reach the product's
// last two whole bits and its fraction take part (Payne and Hanek, 1983).
static pair reduce(double x, unsigned *quadrant) {
  *quadrant = 0;
  if (fabs(x) <= M_PI_4) return one(fabs(x));
  enum { WORDS = 6, WIDTH = 32 * WORDS };
  struct parts_df parts = unpack_df(x);
  unsigned _BitInt(WIDTH) turns = 0;
  for (int i = 0; i < WORDS; i++) turns = turns << 32 | window(parts.exponent - 2 + 32 * i);
  turns *= parts.significand;
  *quadrant = ((unsigned)(turns >> (WIDTH - 3)) + 1) / 2;
  turns <<= 2;
  pair fraction = one((int32_t)(turns >> (WIDTH - 32)) * 0x1p-32);
  for (double weight = 0x1p-64; weight >= 0x1p-160; weight *= 0x1p-32) {
    turns <<= 32;
    fraction = add(fraction, one((uint32_t)(turns >> (WIDTH - 32)) * weight));
  }
  return multiply(fraction, HALF_PI);
}

static pair sine(pair x, unsigned quadrant) {
  pair square = negated(multiply(x, x));
  pair value = quadrant & 1 ? polynomial(square, COSINE_SERIES, COUNT(COSINE_SERIES), 4)
                            : multiply(x, polynomial(square, SINE_SERIES, COUNT(SINE_SERIES), 4));
  return quadrant & 2 ? negated(value) : value;
}

enum function { SINE, COSINE, TANGENT };

static double circular(double x, enum function function) {
  if (!isfinite(x)) return NAN;
  unsigned quadrant;
  pair rest = reduce(x, &quadrant);
  if (function == COSINE) return sine(rest, quadrant + 1).high;
  pair value = sine(rest, quadrant);
  if (function == TANGENT) value = divide(value, sine(rest, quadrant + 1));
  return signbit(x) ? -value.high : value.high;
}

double sin(double x) { return circular(x, SINE); }
double cos(double x) { return circular(x, COSINE); }
double tan(double x) { return circular(x, TANGENT); }
void sincos(double x, double *sine, double *cosine) { *sine = sin(x), *cosine = cos(x); }
void sincosf(float x, float *sine, float *cosine) { *sine = sin(x), *cosine = cos(x); }

static pair length(pair x, pair y) { return root(add(multiply(x, x), multiply(y, y))); }

// The angle of (x, y), for y >= 0 and sizes near 1.
static double angle(pair y, pair x) {
  bool behind = signbit(x.high), steep = y.high > fabs(x.high);
  if (behind) x = negated(x);
  pair slope = steep ? divide(x, y) : divide(y, x);
  // Halve the angle twice, so that the series is short.
  for (int i = 0; i < 2; i++) slope = divide(slope, add(one(1), length(one(1), slope)));
  pair value = multiply(scaled(slope, 4), odd_series(negated(multiply(slope, slope))));
  if (steep) value = subtract(HALF_PI, value);
  return (behind ? subtract(scaled(HALF_PI, 2), value) : value).high;
}

// Scales two finite numbers alike, so that the larger is near 1. Returns the exponent taken out.
static int normalise(double *x, double *y) {
  int exponent;
  frexp(fmax(fabs(*x), fabs(*y)), &exponent);
  *x = ldexp(*x, -exponent), *y = ldexp(*y, -exponent);
  return exponent;
}

double atan2(double y, double x) {
  if (isnan(x) || isnan(y)) return NAN;
  if (isinf(x) || isinf(y)) x = copysign(isinf(x), x), y = copysign(isinf(y), y);
  if (y == 0) return copysign(signbit(x) ? M_PI : 0, y);
  if (x > 0 && fabs(y / x) < 0x1p-60) return y / x;
  normalise(&x, &y);
  return copysign(angle(one(fabs(y)), one(x)), y);
}

double atan(double x) { return atan2(x, 1); }

static pair other_side(double x) { return root(multiply(exact_sum(1, x), exact_sum(1, -x))); }

double asin(double x) {
  if (fabs(x) < 0x1p-60) return x;
  return fabs(x) <= 1 ? copysign(angle(one(fabs(x)), other_side(x)), x) : NAN;
}

double acos(double x) { return fabs(x) <= 1 ? angle(other_side(x), one(x)) : NAN; }

double hypot(double x, double y) {
  if (isinf(x) || isinf(y)) return INFINITY;
  if (isnan(x) || isnan(y)) return NAN;
  int exponent = normalise(&x, &y);
  return ldexp(length(one(x), one(y)).high, exponent);
}

FOR_FLOAT(sin) FOR_FLOAT(cos) FOR_FLOAT(tan)
FOR_FLOAT(asin) FOR_FLOAT(acos) FOR_FLOAT(atan)
FOR_FLOATS(atan2) FOR_FLOATS(hypot)
