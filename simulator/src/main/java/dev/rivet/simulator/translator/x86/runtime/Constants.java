package dev.rivet.simulator.translator.x86.runtime;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/// Read-only data for generated code. Each value is stored once, aligned for a host vector.
public final class Constants {
    public static final int VECTOR_BYTES = 32;

    private final MemorySegment context;
    private final Map<ByteBuffer, Long> tables = new HashMap<>();
    private final Map<Long, Long> patterns = new HashMap<>();
    private int used;

    public Constants(AddressSpace space) {
        context = space.context();
    }

    /// The operand for a copy of these bytes, which must not change afterwards.
    public long table(byte[] bytes) {
        ByteBuffer key = ByteBuffer.wrap(bytes);
        Long operand = tables.get(key);
        if (operand == null) {
            int offset = Context.CONSTANTS + used;
            MemorySegment.copy(bytes, 0, context, ValueLayout.JAVA_BYTE, offset, bytes.length);
            used += Math.ceilDiv(bytes.length, VECTOR_BYTES) * VECTOR_BYTES;
            operand = Context.offset(offset);
            tables.put(key, operand);
        }
        return operand;
    }

    /// A table of elements of `size` bytes each.
    public long table(int size, long... elements) {
        var bytes = ByteBuffer.allocate(elements.length * size).order(ByteOrder.LITTLE_ENDIAN);
        for (long element : elements) {
            for (int i = 0; i < size; i++) {
                bytes.put((byte) (element >> (Byte.SIZE * i)));
            }
        }
        return table(bytes.array());
    }

    /// A host vector with the low `size` bytes of a value in every element.
    public long splat(int size, long value) {
        long pattern = value & -1L >>> (Long.SIZE - Byte.SIZE * size);
        for (int bits = Byte.SIZE * size; bits < Long.SIZE; bits *= 2) {
            pattern |= pattern << bits;
        }
        Long operand = patterns.get(pattern);
        if (operand == null) {
            operand = table(Long.BYTES, pattern, pattern, pattern, pattern);
            patterns.put(pattern, operand);
        }
        return operand;
    }

    public boolean isNearlyFull() {
        return used > Context.CONSTANTS_SIZE / 2;
    }
}
