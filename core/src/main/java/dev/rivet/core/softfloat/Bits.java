package dev.rivet.core.softfloat;

/// Shifts that remember whether they dropped anything.
final class Bits {
    private Bits() {}

    /// 1 if any bit is set. Put into the last place of a significand, this "sticky" bit stands for
    /// all the bits below it, which is all that rounding needs to know of them.
    static long sticky(long bits) {
        return bits == 0 ? 0 : 1;
    }

    /// What `value >>> shift` drops, as an unsigned fraction of 2^64. `shift` is at least 1.
    static long lostFraction(long value, int shift) {
        return shift <= Long.SIZE ? value << -shift : sticky(value);
    }

    /// The upper half of a 128-bit number shifted right.
    static long highAfterShift(long high, int shift) {
        return shift < Long.SIZE ? high >>> shift : 0;
    }

    /// The lower half of a 128-bit number shifted right, with a sticky last bit.
    static long lowAfterShift(long high, long low, int shift) {
        if (shift == 0) {
            return low;
        }
        if (shift < Long.SIZE) {
            return high << -shift | low >>> shift | sticky(low << -shift);
        }
        int rest = shift - Long.SIZE;
        long lost = rest == 0 ? low : low | lostFraction(high, rest);
        return highAfterShift(high, rest) | sticky(lost);
    }
}
