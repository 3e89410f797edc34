package dev.rivet.core.elf;

/// Little-endian access to byte arrays. Plain shifts are used because buffers and variable handles
/// are several times slower until the JIT compiler has run, and most links end before that.
public final class Bytes {
    private Bytes() {}

    public static int u16(byte[] bytes, int at) {
        return (bytes[at] & 0xff) | (bytes[at + 1] & 0xff) << 8;
    }

    public static int i32(byte[] bytes, int at) {
        return (bytes[at] & 0xff)
                | (bytes[at + 1] & 0xff) << 8
                | (bytes[at + 2] & 0xff) << 16
                | bytes[at + 3] << 24;
    }

    public static long u32(byte[] bytes, int at) {
        return i32(bytes, at) & 0xffffffffL;
    }

    public static long i64(byte[] bytes, int at) {
        return (i32(bytes, at) & 0xffffffffL) | (long) i32(bytes, at + 4) << 32;
    }

    /// The unsigned number in `size` bytes.
    public static long get(byte[] bytes, int at, int size) {
        long value = 0;
        for (int i = size - 1; i >= 0; i--) {
            value = value << 8 | (bytes[at + i] & 0xff);
        }
        return value;
    }

    public static void put16(byte[] bytes, int at, int value) {
        bytes[at] = (byte) value;
        bytes[at + 1] = (byte) (value >> 8);
    }

    public static void put32(byte[] bytes, int at, int value) {
        bytes[at] = (byte) value;
        bytes[at + 1] = (byte) (value >> 8);
        bytes[at + 2] = (byte) (value >> 16);
        bytes[at + 3] = (byte) (value >> 24);
    }

    public static void put64(byte[] bytes, int at, long value) {
        put32(bytes, at, (int) value);
        put32(bytes, at + 4, (int) (value >> 32));
    }

    /// Stores the low `size` bytes of `value`.
    public static void put(byte[] bytes, int at, int size, long value) {
        for (int i = 0; i < size; i++) {
            bytes[at + i] = (byte) (value >> (8 * i));
        }
    }

    /// Rounds up to a multiple of `alignment`, a power of two.
    public static long alignUp(long value, long alignment) {
        return (value + alignment - 1) & -alignment;
    }
}
