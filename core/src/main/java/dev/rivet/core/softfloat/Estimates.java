package dev.rivet.core.softfloat;

import static dev.rivet.core.softfloat.FloatFlags.DIVIDE_BY_ZERO;

/// The seven-bit estimates of `vfrec7.v` and `vfrsqrt7.v`.
///
/// Each entry of the specification's two tables is the function's value at the middle of the
/// entry's interval, rounded to seven bits, so the entries are computed here.
final class Estimates {
    private static final int BITS = 7;

    private Estimates() {}

    static long reciprocal(SoftFloat env, FloatFormat format, long value) {
        boolean negative = format.isNegative(value);
        if (format.isNaN(value) || format.isInfinite(value) || format.isZero(value)) {
            return ofSpecial(env, format, value);
        }
        int exponent = -1 - format.exponent(value);
        if (exponent > format.bias()) {
            return Rounder.overflow(env, format, negative);
        }
        return pack(env, format, negative, exponent, 2 / midpoint(format, value, BITS));
    }

    static long reciprocalSquareRoot(SoftFloat env, FloatFormat format, long value) {
        if (format.isNegative(value) && !format.isZero(value) && !format.isNaN(value)) {
            return env.invalid(format);
        }
        if (format.isNaN(value) || format.isInfinite(value) || format.isZero(value)) {
            return ofSpecial(env, format, value);
        }
        int exponent = format.exponent(value);
        double radicand = Math.scalb(midpoint(format, value, BITS - 1), exponent & 1);
        return pack(env, format, false, -1 - (exponent >> 1), 2 / Math.sqrt(radicand));
    }

    private static long ofSpecial(SoftFloat env, FloatFormat format, long value) {
        if (format.isNaN(value)) {
            return env.propagateNaN(format, value, value);
        }
        if (format.isInfinite(value)) {
            return format.zero(format.isNegative(value));
        }
        env.raise(DIVIDE_BY_ZERO);
        return format.infinity(format.isNegative(value));
    }

    /// The middle of the interval in [1, 2) that the first `bits` of the fraction select.
    private static double midpoint(FloatFormat format, long value, int bits) {
        long leading = format.significand(value, Rounder.TOP) >>> (Rounder.TOP - bits);
        return Math.scalb((double) leading + 0.5, -bits);
    }

    /// Even as a subnormal number an estimate loses no bits in the vector formats.
    private static long pack(
            SoftFloat env, FloatFormat format, boolean negative, int exponent, double estimate) {
        long significand = Math.round(Math.scalb(estimate, BITS));
        return Rounder.round(env, format, negative, exponent - BITS, significand);
    }
}
