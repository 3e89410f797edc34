package dev.rivet.core.softfloat;

import static dev.rivet.core.softfloat.FloatFlags.INEXACT;
import static dev.rivet.core.softfloat.FloatFlags.OVERFLOW;
import static dev.rivet.core.softfloat.FloatFlags.UNDERFLOW;

/// Turns an exact result into a value of a format, and raises the flags for what was lost.
final class Rounder {
    /// Where a significand's leading one goes. The bit above it stays free for a carry.
    static final int TOP = 62;

    private Rounder() {}

    /// Rounds `significand * 2^scale`. The significand is unsigned and not zero. Its last bit may
    /// be sticky, if it has at least two bits more than the format's precision.
    static long round(
            SoftFloat env, FloatFormat format, boolean negative, int scale, long significand) {
        int zeros = Long.numberOfLeadingZeros(significand);
        long normalized =
                zeros == 0 ? significand >>> 1 | (significand & 1) : significand << (zeros - 1);
        int field = scale + (Long.SIZE - 1 - zeros) + format.bias();
        if (field > 2 * format.bias()) {
            return overflow(env, format, negative);
        }
        RoundingMode mode = env.rounding();
        int excess = TOP - format.fractionBits();
        int shift = excess + Math.max(0, 1 - field);
        // The leading one, and any carry out of it, add into the exponent field.
        long magnitude =
                ((long) Math.max(0, field - 1) << format.fractionBits())
                        + mode.shiftRight(negative, normalized, shift);
        if (format.isInfinite(magnitude)) {
            return overflow(env, format, negative);
        }
        if (Bits.lostFraction(normalized, shift) != 0) {
            // Tininess is judged after rounding to full precision with an unbounded exponent.
            long unbounded = mode.shiftRight(negative, normalized, excess);
            boolean tiny = field + (unbounded >>> (format.fractionBits() + 1)) <= 0;
            env.raise(tiny ? INEXACT | UNDERFLOW : INEXACT);
        }
        return format.zero(negative) | magnitude;
    }

    static long overflow(SoftFloat env, FloatFormat format, boolean negative) {
        env.raise(OVERFLOW | INEXACT);
        return env.rounding().overflowsToInfinity(negative)
                ? format.infinity(negative)
                : format.largest(negative);
    }
}
