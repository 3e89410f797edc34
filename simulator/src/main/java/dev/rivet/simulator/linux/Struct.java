package dev.rivet.simulator.linux;

import static dev.rivet.simulator.host.GuestClock.NANOS_PER_SECOND;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.Bytes;

/// Builds one of the kernel's structures, field after field. What is not written stays zero.
final class Struct {
    static final int TIMESPEC_SIZE = 16;

    private final byte[] bytes;
    private final int wordSize;
    private int position;

    Struct(int size, int wordSize) {
        bytes = new byte[size];
        this.wordSize = wordSize;
    }

    byte[] bytes() {
        return bytes;
    }

    Struct at(int offset) {
        position = offset;
        return this;
    }

    Struct u8(long value) {
        return put(Byte.BYTES, value);
    }

    Struct u16(long value) {
        return put(Short.BYTES, value);
    }

    Struct u32(long value) {
        return put(Integer.BYTES, value);
    }

    Struct u64(long value) {
        return put(Long.BYTES, value);
    }

    /// A C `long` or a pointer.
    Struct word(long value) {
        return put(wordSize, value);
    }

    /// A `timespec`, whose fields take 64 bits on RV32 too.
    Struct time(long nanos) {
        return u64(Math.floorDiv(nanos, NANOS_PER_SECOND))
                .u64(Math.floorMod(nanos, NANOS_PER_SECOND));
    }

    /// A `timeval`, whose fields are words.
    Struct microTime(long nanos) {
        return word(nanos / NANOS_PER_SECOND).word(nanos % NANOS_PER_SECOND / 1000);
    }

    /// Text in a field of `size` bytes, which must leave room for the zero after it.
    Struct text(String text, int size) {
        byte[] encoded = text.getBytes(UTF_8);
        System.arraycopy(encoded, 0, bytes, position, encoded.length);
        position += size;
        return this;
    }

    private Struct put(int size, long value) {
        Bytes.put(bytes, position, size, value);
        position += size;
        return this;
    }
}
