package dev.rivet.ir.interpreter;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One object in memory: its bytes, and for each what is known about it.
final class Allocation {
    /// Where an object lives.
    enum Kind {
        GLOBAL,
        CONSTANT,
        STACK,
        HEAP,
        CODE
    }

    final long start;
    final int size;
    Kind kind;
    boolean alive = true;

    /// The function that this code is, or in which it is the block `label`.
    @Nullable Function function;

    int label = -1;

    private final byte[] data;
    private final byte[] unknown;
    private boolean @Nullable [] poison;

    /// The origin of each pointer that starts at a byte.
    private @Nullable Allocation @Nullable [] origins;

    Allocation(Kind kind, long start, int size) {
        this.kind = kind;
        this.start = start;
        this.size = size;
        data = new byte[size];
        unknown = new byte[size];
    }

    /// Makes every byte uninitialised.
    void forget() {
        Arrays.fill(unknown, (byte) -1);
        poison = null;
        origins = null;
    }

    Value read(int offset, int length) {
        for (int i = 0; poison != null && i < length; i++) {
            if (poison[offset + i]) {
                return Value.POISON;
            }
        }
        Allocation origin = origins == null || length == 0 ? null : origins[offset];
        return new Value(
                number(data, offset, length),
                number(unknown, offset, length),
                false,
                origin,
                List.of());
    }

    private static BigInteger number(byte[] bytes, int offset, int length) {
        if (length <= Long.BYTES) {
            long bits = 0;
            for (int i = length - 1; i >= 0; i--) {
                bits = (bits << Byte.SIZE) | (bytes[offset + i] & 0xff);
            }
            return Constant.unsigned(bits);
        }
        var bigEndian = new byte[length];
        for (int i = 0; i < length; i++) {
            bigEndian[i] = bytes[offset + length - 1 - i];
        }
        return new BigInteger(1, bigEndian);
    }

    void write(int offset, int length, Value value) {
        put(data, offset, length, value.bits());
        put(unknown, offset, length, value.unknown());
        if (value.poison() || poison != null) {
            Arrays.fill(poison(), offset, offset + length, value.poison());
        }
        if (length > 0 && (value.origin() != null || origins != null)) {
            Arrays.fill(origins(), offset, offset + length, null);
            origins()[offset] = value.origin();
        }
    }

    private static void put(byte[] bytes, int offset, int length, BigInteger number) {
        long word = 0;
        for (int i = 0; i < length; i++, word >>>= Byte.SIZE) {
            word = i % Long.BYTES == 0 ? number.shiftRight(i * Byte.SIZE).longValue() : word;
            bytes[offset + i] = (byte) word;
        }
    }

    /// Copies bytes with all that is known about them. The ranges may overlap.
    void copy(int offset, Allocation from, int fromOffset, int length) {
        System.arraycopy(from.data, fromOffset, data, offset, length);
        System.arraycopy(from.unknown, fromOffset, unknown, offset, length);
        if (poison != null || from.poison != null) {
            System.arraycopy(from.poison(), fromOffset, poison(), offset, length);
        }
        if (origins != null || from.origins != null) {
            System.arraycopy(from.origins(), fromOffset, origins(), offset, length);
        }
    }

    private boolean[] poison() {
        if (poison == null) {
            poison = new boolean[size];
        }
        return poison;
    }

    private @Nullable Allocation[] origins() {
        if (origins == null) {
            origins = new Allocation[size];
        }
        return origins;
    }
}
