package dev.rivet.simulator.translator.x86.encoding;

/// The bits of single- and double-precision values, by the size of the format in bytes.
public final class FloatBits {
    /// What NaN boxing puts above a single.
    public static final long BOX = -1L << Integer.SIZE;

    private FloatBits() {}

    public static long of(int size, double value) {
        return size == Float.BYTES
                ? Integer.toUnsignedLong(Float.floatToIntBits((float) value))
                : Double.doubleToLongBits(value);
    }

    /// RISC-V's canonical NaN, which is also Java's.
    public static long nan(int size) {
        return of(size, Double.NaN);
    }

    public static long sign(int size) {
        return 1L << (Byte.SIZE * size - 1);
    }

    /// As an `f` register holds these bits.
    public static long boxed(int size, long bits) {
        return size == Float.BYTES ? BOX | bits : bits;
    }
}
