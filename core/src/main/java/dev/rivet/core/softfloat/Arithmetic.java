package dev.rivet.core.softfloat;

import static dev.rivet.core.softfloat.FloatFlags.DIVIDE_BY_ZERO;
import static dev.rivet.core.softfloat.Rounder.TOP;

/// The rounded operations, in integers, for every format and rounding mode.
final class Arithmetic {
    /// The leading one of a 53-bit significand, the longest of any format.
    private static final int DOUBLE_TOP = 52;

    /// The leading one of a term's upper half. A product of two significands at [Rounder#TOP] has
    /// it here or one above, and the sum of two terms still fits below the sign bit.
    private static final int TERM_TOP = 2 * TOP - Long.SIZE;

    /// A remainder below 2^53 can be shifted this far within a `long`.
    private static final int DIVISION_STEP = 10;

    private static final int QUOTIENT_BITS = 6 * DIVISION_STEP;

    /// Scaling a 53-bit radicand by 4^29 gives its root 56 bits.
    private static final int ROOT_SCALE = 29;

    private Arithmetic() {}

    /// The exact number `(high + low / 2^64) * 2^scale`, with its sign.
    private record Term(boolean negative, int scale, long high, long low) {
        static Term of(FloatFormat format, long value) {
            int scale = format.exponent(value) - TERM_TOP;
            return new Term(
                    format.isNegative(value), scale, format.significand(value, TERM_TOP), 0);
        }

        static Term product(FloatFormat format, long a, long b) {
            long x = format.significand(a, TOP);
            long y = format.significand(b, TOP);
            int scale = format.exponent(a) + format.exponent(b) - TERM_TOP;
            return new Term(format.isNegative(a ^ b), scale, Math.multiplyHigh(x, y), x * y);
        }

        /// Bits are dropped only by a shift so long that the sum cannot cancel much.
        Term alignedTo(int larger) {
            int shift = larger - scale;
            return new Term(
                    negative,
                    larger,
                    Bits.highAfterShift(high, shift),
                    Bits.lowAfterShift(high, low, shift));
        }

        boolean isSmallerThan(Term other) {
            return high == other.high
                    ? Long.compareUnsigned(low, other.low) < 0
                    : high < other.high;
        }

        /// The sum with an aligned term of no greater magnitude.
        Term plus(Term other) {
            if (negative == other.negative) {
                long carry = Long.compareUnsigned(low + other.low, low) < 0 ? 1 : 0;
                return new Term(negative, scale, high + other.high + carry, low + other.low);
            }
            long borrow = Long.compareUnsigned(low, other.low) < 0 ? 1 : 0;
            return new Term(negative, scale, high - other.high - borrow, low - other.low);
        }

        long round(SoftFloat env, FloatFormat format) {
            if (high == 0) {
                return low == 0
                        ? cancelled(env, format)
                        : Rounder.round(env, format, negative, scale - Long.SIZE, low);
            }
            int shift = Long.SIZE - Long.numberOfLeadingZeros(high);
            long significand = Bits.lowAfterShift(high, low, shift);
            return Rounder.round(env, format, negative, scale - Long.SIZE + shift, significand);
        }
    }

    static long add(SoftFloat env, FloatFormat format, long a, long b) {
        if (format.isNaN(a) || format.isNaN(b)) {
            return env.propagateNaN(format, a, b);
        }
        if (a == format.negate(b)) {
            return format.isInfinite(a) ? env.invalid(format) : cancelled(env, format);
        }
        if (format.isInfinite(a) || format.isZero(b)) {
            return a;
        }
        if (format.isInfinite(b) || format.isZero(a)) {
            return b;
        }
        return sum(Term.of(format, a), Term.of(format, b)).round(env, format);
    }

    static long multiply(SoftFloat env, FloatFormat format, long a, long b) {
        if (format.isNaN(a) || format.isNaN(b)) {
            return env.propagateNaN(format, a, b);
        }
        boolean zero = format.isZero(a) || format.isZero(b);
        if (format.isInfinite(a) || format.isInfinite(b)) {
            return zero ? env.invalid(format) : format.infinity(format.isNegative(a ^ b));
        }
        return zero
                ? format.zero(format.isNegative(a ^ b))
                : Term.product(format, a, b).round(env, format);
    }

    static long multiplyAdd(SoftFloat env, FloatFormat format, long a, long b, long c) {
        if (!isOrdinary(format, a) || !isOrdinary(format, b)) {
            // This product is exact. Infinity times zero is invalid even beside a quiet NaN.
            return add(env, format, multiply(env, format, a, b), c);
        }
        if (format.isZero(c)) {
            return multiply(env, format, a, b);
        }
        if (!isOrdinary(format, c)) {
            return format.isNaN(c) ? env.propagateNaN(format, c, c) : c;
        }
        return sum(Term.product(format, a, b), Term.of(format, c)).round(env, format);
    }

    static long divide(SoftFloat env, FloatFormat format, long a, long b) {
        if (format.isNaN(a) || format.isNaN(b)) {
            return env.propagateNaN(format, a, b);
        }
        boolean negative = format.isNegative(a ^ b);
        if (!isOrdinary(format, a) && format.abs(a) == format.abs(b)) {
            return env.invalid(format);
        }
        if (format.isInfinite(a) || format.isZero(b)) {
            env.raise(format.isInfinite(a) ? 0 : DIVIDE_BY_ZERO);
            return format.infinity(negative);
        }
        if (format.isZero(a) || format.isInfinite(b)) {
            return format.zero(negative);
        }
        long divisor = format.significand(b, DOUBLE_TOP);
        long remainder = format.significand(a, DOUBLE_TOP);
        long quotient = 0;
        for (int bits = 0; bits < QUOTIENT_BITS; bits += DIVISION_STEP) {
            remainder <<= DIVISION_STEP;
            quotient = (quotient << DIVISION_STEP) + remainder / divisor;
            remainder %= divisor;
        }
        int scale = format.exponent(a) - format.exponent(b) - QUOTIENT_BITS;
        return Rounder.round(env, format, negative, scale, quotient | Bits.sticky(remainder));
    }

    static long squareRoot(SoftFloat env, FloatFormat format, long a) {
        if (format.isNaN(a)) {
            return env.propagateNaN(format, a, a);
        }
        if (format.isZero(a) || a == format.infinity(false)) {
            return a;
        }
        if (format.isNegative(a)) {
            return env.invalid(format);
        }
        int exponent = format.exponent(a);
        long radicand = format.significand(a, DOUBLE_TOP + (exponent & 1));
        // The guess is off by a few units, so the remainder is right although its terms wrap.
        long root = (long) Math.scalb(Math.sqrt((double) radicand), ROOT_SCALE);
        long remainder = (radicand << (2 * ROOT_SCALE)) - root * root;
        while (remainder < 0) {
            root--;
            remainder += 2 * root + 1;
        }
        while (remainder > 2 * root) {
            remainder -= 2 * root + 1;
            root++;
        }
        int scale = (exponent >> 1) - DOUBLE_TOP / 2 - ROOT_SCALE;
        return Rounder.round(env, format, false, scale, root | Bits.sticky(remainder));
    }

    private static Term sum(Term first, Term second) {
        int scale = Math.max(first.scale, second.scale);
        Term x = first.alignedTo(scale);
        Term y = second.alignedTo(scale);
        return x.isSmallerThan(y) ? y.plus(x) : x.plus(y);
    }

    /// The sum of a number and its negation.
    private static long cancelled(SoftFloat env, FloatFormat format) {
        return format.zero(env.rounding() == RoundingMode.DOWN);
    }

    private static boolean isOrdinary(FloatFormat format, long value) {
        return !format.isZero(value) && !format.isInfinite(value) && !format.isNaN(value);
    }
}
