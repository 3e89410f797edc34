package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.memory.Memory;
import java.nio.ByteBuffer;

/// The guest memory that a read fills or a write drains, in order: one buffer, or an `iovec` array.
final class Buffers {
    private static final int VECTOR_LIMIT = 1024;

    /// Linux transfers at most this much in one call.
    private static final long TRANSFER_LIMIT = 0x7ffff000;

    private static final int CHUNK = 1 << 16;

    private final Memory memory;
    private final long[] addresses;
    private final long[] lengths;
    private long total;
    private long done;

    private Buffers(Memory memory, int count) {
        this.memory = memory;
        addresses = new long[count];
        lengths = new long[count];
    }

    /// The buffer, or the array of them, in a call's second and third arguments.
    static Buffers of(Call call, boolean vectored) {
        Errno.EINVAL.unless(!vectored || Long.compareUnsigned(call.word(2), VECTOR_LIMIT) <= 0);
        var buffers = new Buffers(call.memory(), vectored ? call.integer(2) : 1);
        for (int i = 0; i < buffers.addresses.length; i++) {
            long length = vectored ? call.loadWord(call.word(1), 2 * i + 1) : call.word(2);
            Errno.EINVAL.unless(length >= 0);
            buffers.addresses[i] = vectored ? call.loadWord(call.word(1), 2 * i) : call.word(1);
            buffers.lengths[i] = Math.min(length, TRANSFER_LIMIT - buffers.total);
            buffers.total += buffers.lengths[i];
        }
        return buffers;
    }

    long done() {
        return done;
    }

    /// How many bytes to move next: what is left, up to a bound.
    int chunkSize() {
        return (int) Math.min(total - done, CHUNK);
    }

    /// The next bytes to write, which stay in place until [#advance].
    ByteBuffer peek() {
        byte[] chunk = new byte[chunkSize()];
        forEachPart(chunk.length, (address, at, length) -> memory.read(address, chunk, at, length));
        return ByteBuffer.wrap(chunk);
    }

    /// Fails before any input is consumed, if the next byte could not be stored.
    void requireWritable() {
        forEachPart(1, (address, _, length) -> memory.require(address, length, Memory.WRITE));
    }

    void fill(byte[] chunk, int count) {
        forEachPart(count, (address, at, length) -> memory.write(address, chunk, at, length));
        advance(count);
    }

    void advance(int count) {
        done += count;
    }

    private interface Part {
        void accept(long address, int offset, int length);
    }

    /// Visits the pieces of guest memory that hold the next `count` bytes.
    private void forEachPart(int count, Part part) {
        long skip = done;
        int offset = 0;
        for (int i = 0; i < addresses.length && offset < count; i++) {
            if (skip < lengths[i]) {
                int length = (int) Math.min(lengths[i] - skip, count - offset);
                part.accept(addresses[i] + skip, offset, length);
                offset += length;
            }
            skip = Math.max(0, skip - lengths[i]);
        }
    }
}
