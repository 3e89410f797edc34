package dev.rivet.core.softfloat;

/// A binary interchange format, and the questions about its values that raise no flag.
///
/// A value is its bit pattern in the low bits of a `long`; the bits above it are zero.
public enum FloatFormat {
    BINARY16(5, 10),
    BFLOAT16(8, 7),
    BINARY32(8, 23),
    BINARY64(11, 52);

    private final int width;
    private final int fractionBits;
    private final int bias;
    private final long signBit;
    private final long infinity;

    FloatFormat(int exponentBits, int fractionBits) {
        this.width = 1 + exponentBits + fractionBits;
        this.fractionBits = fractionBits;
        this.bias = (1 << (exponentBits - 1)) - 1;
        this.signBit = 1L << (width - 1);
        this.infinity = ((1L << exponentBits) - 1) << fractionBits;
    }

    /// The IEEE format of 16, 32 or 64 bits.
    public static FloatFormat ofWidth(int bits) {
        return switch (bits) {
            case 16 -> BINARY16;
            case 32 -> BINARY32;
            case 64 -> BINARY64;
            default -> throw new IllegalArgumentException("no format has " + bits + " bits");
        };
    }

    public int width() {
        return width;
    }

    /// The stored bits of the significand, one fewer than the precision.
    public int fractionBits() {
        return fractionBits;
    }

    public int bias() {
        return bias;
    }

    public long signBit() {
        return signBit;
    }

    /// All the bits of a value.
    public long mask() {
        return signBit | (signBit - 1);
    }

    public long zero(boolean negative) {
        return negative ? signBit : 0;
    }

    public long infinity(boolean negative) {
        return zero(negative) | infinity;
    }

    public long largest(boolean negative) {
        return infinity(negative) - 1;
    }

    public long smallestNormal() {
        return 1L << fractionBits;
    }

    public long canonicalNaN() {
        return infinity | smallestNormal() >>> 1;
    }

    public long negate(long value) {
        return value ^ signBit;
    }

    public long abs(long value) {
        return value & ~signBit;
    }

    /// The magnitude of `value` with the sign of `sign`.
    public long copySign(long value, long sign) {
        return abs(value) | (sign & signBit);
    }

    public boolean isNegative(long value) {
        return (value & signBit) != 0;
    }

    public boolean isZero(long value) {
        return abs(value) == 0;
    }

    public boolean isInfinite(long value) {
        return abs(value) == infinity;
    }

    public boolean isNaN(long value) {
        return abs(value) > infinity;
    }

    public boolean isSignalingNaN(long value) {
        return isNaN(value) && abs(value) < canonicalNaN();
    }

    /// The one-hot result of `fclass`: bit 0 for minus infinity up to bit 7 for plus infinity, then
    /// bit 8 for a signaling NaN and bit 9 for a quiet one.
    public int classify(long value) {
        if (isNaN(value)) {
            return isSignalingNaN(value) ? 1 << 8 : 1 << 9;
        }
        int rank =
                isInfinite(value) ? 3 : abs(value) >= smallestNormal() ? 2 : isZero(value) ? 0 : 1;
        return 1 << (isNegative(value) ? 3 - rank : 4 + rank);
    }

    /// The value as a `double`, which holds every number of every format exactly.
    public double toDouble(long value) {
        if (this == BINARY64) {
            return Double.longBitsToDouble(value);
        }
        if (this == BINARY16) {
            return Float.float16ToFloat((short) value);
        }
        return Float.intBitsToFloat(this == BINARY32 ? (int) value : (int) value << Short.SIZE);
    }

    /// The significand of a finite number other than zero, with its leading one moved to bit `top`.
    long significand(long value, int top) {
        long stored = storedSignificand(value);
        return stored << (Long.numberOfLeadingZeros(stored) - (Long.SIZE - 1 - top));
    }

    /// The power of two of the leading one of a finite number other than zero.
    int exponent(long value) {
        int field = (int) (abs(value) >>> fractionBits);
        if (field != 0) {
            return field - bias;
        }
        int leadingOne = Long.SIZE - 1 - Long.numberOfLeadingZeros(abs(value));
        return 1 - bias - (fractionBits - leadingOne);
    }

    private long storedSignificand(long value) {
        long fraction = value & (smallestNormal() - 1);
        return abs(value) >= smallestNormal() ? fraction | smallestNormal() : fraction;
    }
}
