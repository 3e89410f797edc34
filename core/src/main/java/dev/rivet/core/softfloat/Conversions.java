package dev.rivet.core.softfloat;

import static dev.rivet.core.softfloat.FloatFlags.INEXACT;
import static dev.rivet.core.softfloat.FloatFlags.INVALID;
import static dev.rivet.core.softfloat.Rounder.TOP;

/// Conversions between formats and integers, for every format and rounding mode.
final class Conversions {
    private Conversions() {}

    static long convert(SoftFloat env, FloatFormat from, FloatFormat to, long value) {
        boolean negative = from.isNegative(value);
        if (from.isNaN(value)) {
            env.raise(from.isSignalingNaN(value) ? INVALID : 0);
            return to.canonicalNaN();
        }
        if (from.isInfinite(value)) {
            return to.infinity(negative);
        }
        if (from.isZero(value)) {
            return to.zero(negative);
        }
        int scale = from.exponent(value) - TOP;
        return Rounder.round(env, to, negative, scale, from.significand(value, TOP));
    }

    static long fromInteger(SoftFloat env, FloatFormat format, boolean negative, long magnitude) {
        return magnitude == 0
                ? format.zero(negative)
                : Rounder.round(env, format, negative, 0, magnitude);
    }

    static long toInteger(SoftFloat env, FloatFormat format, long value, int bits, boolean signed) {
        boolean negative = format.isNegative(value) && !format.isNaN(value);
        long largest = -1L >>> (Long.SIZE - bits + (signed ? 1 : 0));
        long limit = !negative ? largest : signed ? largest + 1 : 0;
        if (!format.isNaN(value) && !format.isInfinite(value) && format.exponent(value) < bits) {
            long magnitude = integerMagnitude(format, value, env.rounding());
            if (Long.compareUnsigned(magnitude, limit) <= 0) {
                env.raise(hasFraction(format, value) ? INEXACT : 0);
                return negative ? -magnitude : magnitude;
            }
        }
        env.raise(INVALID);
        return negative ? -limit : limit;
    }

    static int toIntModular(SoftFloat env, FloatFormat format, long value) {
        boolean negative = format.isNegative(value);
        if (format.isNaN(value) || format.isInfinite(value)) {
            env.raise(INVALID);
            return 0;
        }
        long magnitude = integerMagnitude(format, value, RoundingMode.TOWARD_ZERO);
        long result = negative ? -magnitude : magnitude;
        if (format.exponent(value) >= Integer.SIZE || result != (int) result) {
            env.raise(INVALID);
        } else if (hasFraction(format, value)) {
            env.raise(INEXACT);
        }
        return (int) result;
    }

    static long roundToIntegral(SoftFloat env, FloatFormat format, long value, boolean exact) {
        if (format.isNaN(value)) {
            return env.propagateNaN(format, value, value);
        }
        if (format.isInfinite(value) || !hasFraction(format, value)) {
            return value;
        }
        env.raise(exact ? INEXACT : 0);
        long magnitude = integerMagnitude(format, value, env.rounding());
        return fromInteger(env, format, format.isNegative(value), magnitude);
    }

    /// The magnitude of a finite value rounded to an integer, modulo 2^64.
    private static long integerMagnitude(FloatFormat format, long value, RoundingMode mode) {
        if (format.isZero(value)) {
            return 0;
        }
        long significand = format.significand(value, format.fractionBits());
        int scale = format.exponent(value) - format.fractionBits();
        if (scale < 0) {
            return mode.shiftRight(format.isNegative(value), significand, -scale);
        }
        return scale < Long.SIZE ? significand << scale : 0;
    }

    private static boolean hasFraction(FloatFormat format, long value) {
        int shift = TOP - format.exponent(value);
        return !format.isZero(value)
                && shift > 0
                && Bits.lostFraction(format.significand(value, TOP), shift) != 0;
    }
}
