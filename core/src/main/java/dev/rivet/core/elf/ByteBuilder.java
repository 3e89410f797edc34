package dev.rivet.core.elf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/// A growing run of little-endian data.
public final class ByteBuilder {
    private byte[] bytes = new byte[64];
    private int size;

    public int size() {
        return size;
    }

    /// The storage itself, for patching. It is replaced as the builder grows.
    public byte[] array() {
        return bytes;
    }

    /// Appends `count` zeros, and returns where they start.
    public int reserve(int count) {
        int start = size;
        size = Math.addExact(size, count);
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size, bytes.length * 2));
        }
        return start;
    }

    public ByteBuilder u8(int value) {
        int at = reserve(1);
        bytes[at] = (byte) value;
        return this;
    }

    public ByteBuilder u16(int value) {
        return number(2, value);
    }

    public ByteBuilder u32(int value) {
        int at = reserve(4);
        Bytes.put32(bytes, at, value);
        return this;
    }

    /// Appends the low `width` bytes of `value`.
    public ByteBuilder number(int width, long value) {
        int at = reserve(width);
        Bytes.put(bytes, at, width, value);
        return this;
    }

    public ByteBuilder uleb128(long value) {
        long rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            u8((int) rest | 0x80);
        }
        return u8((int) rest);
    }

    public ByteBuilder sleb128(long value) {
        long rest = value;
        for (; rest < -64 || rest > 63; rest >>= 7) {
            u8((int) rest | 0x80);
        }
        return u8((int) rest & 0x7f);
    }

    public ByteBuilder bytes(byte[] source) {
        return bytes(source, 0, source.length);
    }

    public ByteBuilder bytes(byte[] source, int from, int length) {
        int at = reserve(length);
        System.arraycopy(source, from, bytes, at, length);
        return this;
    }

    /// Appends UTF-8 text and a terminating zero.
    public ByteBuilder string(String text) {
        return bytes(text.getBytes(UTF_8)).u8(0);
    }

    /// Appends zeros up to a multiple of `alignment`, a power of two.
    public ByteBuilder align(int alignment) {
        reserve(-size & (alignment - 1));
        return this;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }
}
