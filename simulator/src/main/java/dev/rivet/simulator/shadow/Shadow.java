package dev.rivet.simulator.shadow;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The taints of a little-endian space of bytes: exact bits, and an origin for each byte. Only the
/// blocks that were ever tainted take room.
public final class Shadow {
    private static final int BLOCK_SHIFT = 10;
    private static final int BLOCK_SIZE = 1 << BLOCK_SHIFT;

    private final Map<Long, Block> blocks = new HashMap<>();
    private long lastNumber = -1;
    private @Nullable Block last;

    private static final class Block {
        final byte[] bits = new byte[BLOCK_SIZE];
        final @Nullable Origin[] origins = new Origin[BLOCK_SIZE];

        /// For a byte that was last written bit by bit, the origin of each.
        final @Nullable Origin[] @Nullable [] bitOrigins = new Origin[BLOCK_SIZE][];
    }

    /// The taint of up to eight bytes. Of more, it only tells whether any bit is tainted.
    public Taint get(long address, long length) {
        Taint taint = Taint.CLEAN;
        for (long i = 0; i < length; i++) {
            Block block = find(address + i);
            int at = offset(address + i);
            if (block == null) {
                i += BLOCK_SIZE - 1 - at;
            } else if (block.bits[at] != 0) {
                long bits = Byte.toUnsignedLong(block.bits[at]) << (Byte.SIZE * i);
                taint = taint.or(new Taint(bits, block.origins[at]));
            }
        }
        return taint;
    }

    /// Sets the taint of up to eight bytes.
    public void set(long address, long length, Taint taint) {
        for (int i = 0; i < length; i++) {
            byte bits = (byte) (taint.bits() >>> (Byte.SIZE * i));
            Block block = bits == 0 ? find(address + i) : make(address + i);
            if (block != null) {
                block.bits[offset(address + i)] = bits;
                block.origins[offset(address + i)] = taint.origin();
                block.bitOrigins[offset(address + i)] = null;
            }
        }
    }

    public Taint getBit(long address, int bit) {
        Block block = find(address);
        int at = offset(address);
        if (block == null || (block.bits[at] >> bit & 1) == 0) {
            return Taint.CLEAN;
        }
        @Nullable Origin[] each = block.bitOrigins[at];
        return new Taint(1, each == null ? block.origins[at] : each[bit]);
    }

    /// The body and the tail of a mask can share a byte, and yet differ in origin. The byte as a
    /// whole takes the origin of its lowest tainted bit.
    public void setBit(long address, int bit, Taint taint) {
        Block block = make(address);
        int at = offset(address);
        @Nullable Origin[] each = block.bitOrigins[at];
        if (each == null) {
            each = new Origin[Byte.SIZE];
            Arrays.fill(each, block.origins[at]);
            block.bitOrigins[at] = each;
        }
        each[bit] = taint.origin();
        block.bits[at] = (byte) ((block.bits[at] & ~(1 << bit)) | (taint.bits() & 1) << bit);
        block.origins[at] = each[Integer.numberOfTrailingZeros(block.bits[at]) % Byte.SIZE];
    }

    /// Taints every bit of a range.
    public void fill(long address, long length, Origin origin) {
        for (long done = 0; done < length; ) {
            Block block = make(address + done);
            int from = offset(address + done);
            int to = (int) Math.min(BLOCK_SIZE, from + length - done);
            Arrays.fill(block.bits, from, to, (byte) -1);
            Arrays.fill(block.origins, from, to, origin);
            Arrays.fill(block.bitOrigins, from, to, null);
            done += to - from;
        }
    }

    public void clear(long address, long length) {
        long first = address >>> BLOCK_SHIFT;
        long end = (address + length + BLOCK_SIZE - 1) >>> BLOCK_SHIFT;
        // A mapping can be far larger than all that is tainted.
        if (end - first > blocks.size()) {
            blocks.keySet().forEach(number -> clearWithin(number, address, length));
        } else {
            for (long number = first; number < end; number++) {
                clearWithin(number, address, length);
            }
        }
    }

    private void clearWithin(long number, long address, long length) {
        long start = number << BLOCK_SHIFT;
        Block block = find(start);
        if (block != null) {
            int from = Math.clamp(address - start, 0, BLOCK_SIZE);
            Arrays.fill(
                    block.bits,
                    from,
                    Math.clamp(address + length - start, from, BLOCK_SIZE),
                    (byte) 0);
        }
    }

    private @Nullable Block find(long address) {
        if (address >>> BLOCK_SHIFT != lastNumber) {
            lastNumber = address >>> BLOCK_SHIFT;
            last = blocks.get(lastNumber);
        }
        return last;
    }

    private Block make(long address) {
        Block block = find(address);
        if (block == null) {
            block = new Block();
            last = block;
            blocks.put(lastNumber, block);
        }
        return block;
    }

    private static int offset(long address) {
        return (int) address & (BLOCK_SIZE - 1);
    }
}
