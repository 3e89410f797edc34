package dev.rivet.compiler.ssa;

/// Arithmetic on the bit patterns of constants.
public final class Masks {
    /// The bits of a word: RV64's `W` instructions work on these.
    public static final int WORD = 32;

    public static final long LOW_WORD = 0xffff_ffffL;

    /// The bits of the immediate of `addi`, a load or a store.
    public static final int IMMEDIATE = 12;

    private Masks() {}

    /// The lowest `count` bits; all of them for 64 or more.
    public static long low(int count) {
        return count >= Long.SIZE ? -1 : (1L << count) - 1;
    }

    public static long signExtend(long value, int bits) {
        return value << -bits >> -bits;
    }

    /// How many bits `value` needs as an unsigned number.
    public static int length(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }

    /// How many bits `value` needs as a signed number.
    public static int signedLength(long value) {
        return length(value < 0 ? ~value : value) + 1;
    }

    public static boolean fitsImmediate(long value) {
        return signExtend(value, IMMEDIATE) == value;
    }

    /// Whether one `addi` or one `lui` makes `value`.
    public static boolean takesOneInstruction(long value) {
        return fitsImmediate(value) || ((int) value == value && signExtend(value, IMMEDIATE) == 0);
    }

    public static boolean isPowerOfTwo(long value) {
        return Long.bitCount(value) == 1;
    }

    /// The least power of two that is not below `value`, which must be positive.
    public static int ceilPowerOfTwo(int value) {
        return Integer.highestOneBit(2 * value - 1);
    }

    /// Whether `value` is a run of ones that starts at bit 0.
    public static boolean isLowMask(long value) {
        return value != 0 && (value & (value + 1)) == 0;
    }

    /// Whether `value` is one run of ones.
    public static boolean isRun(long value) {
        return value != 0 && isLowMask(value | (value - 1));
    }
}
