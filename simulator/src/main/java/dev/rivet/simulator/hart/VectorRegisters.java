package dev.rivet.simulator.hart;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/// The 32 vector registers, one after another, seen as elements of 1, 8, 16, 32 or 64 bits. An
/// index may run on into the following registers, as it does in a group.
public final class VectorRegisters {
    private static final ValueLayout.OfByte BYTE = ValueLayout.JAVA_BYTE;
    private static final ValueLayout.OfShort SHORT =
            ValueLayout.JAVA_SHORT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
    private static final ValueLayout.OfInt INT =
            ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
    private static final ValueLayout.OfLong LONG =
            ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

    private final int vlenb;
    private MemorySegment bytes;

    public VectorRegisters(MemorySegment bytes) {
        this.bytes = bytes;
        vlenb = (int) bytes.byteSize() / Hart.REGISTERS;
    }

    public MemorySegment bytes() {
        return bytes;
    }

    /// Where a register begins in [#bytes].
    public int offset(int register) {
        return register * vlenb;
    }

    /// An element, zero-extended.
    public long get(int register, int eew, int index) {
        return switch (eew) {
            case 1 -> get(register, Byte.SIZE, index / Byte.SIZE) >>> (index % Byte.SIZE) & 1;
            case 8 -> Byte.toUnsignedLong(bytes.get(BYTE, at(register, 1, index)));
            case 16 -> Short.toUnsignedLong(bytes.get(SHORT, at(register, 2, index)));
            case 32 -> Integer.toUnsignedLong(bytes.get(INT, at(register, 4, index)));
            default -> bytes.get(LONG, at(register, 8, index));
        };
    }

    public void set(int register, int eew, int index, long value) {
        switch (eew) {
            case 1 -> {
                int bit = index % Byte.SIZE;
                long others = get(register, Byte.SIZE, index / Byte.SIZE) & ~(1L << bit);
                set(register, Byte.SIZE, index / Byte.SIZE, others | (value & 1) << bit);
            }
            case 8 -> bytes.set(BYTE, at(register, 1, index), (byte) value);
            case 16 -> bytes.set(SHORT, at(register, 2, index), (short) value);
            case 32 -> bytes.set(INT, at(register, 4, index), (int) value);
            default -> bytes.set(LONG, at(register, 8, index), value);
        }
    }

    /// Unpacks the elements from `from` up to `to` into the same places of `values`.
    public void read(int register, int eew, boolean signed, int from, int to, long[] values) {
        int unused = signed ? Long.SIZE - eew : 0;
        for (int i = from; i < to; i++) {
            values[i] = get(register, eew, i) << unused >> unused;
        }
    }

    public void write(int register, int eew, int from, int to, long[] values) {
        for (int i = from; i < to; i++) {
            set(register, eew, i, values[i]);
        }
    }

    /// Copies the elements from `from` up to `to` between groups. They are whole bytes.
    public void copy(int source, int target, int eew, int from, int to) {
        int size = eew / Byte.SIZE;
        MemorySegment.copy(
                bytes,
                at(source, size, from),
                bytes,
                at(target, size, from),
                (long) (to - from) * size);
    }

    void moveTo(MemorySegment home) {
        bytes = home.asSlice(0, bytes.byteSize()).copyFrom(bytes);
    }

    private int at(int register, int size, int index) {
        return offset(register) + size * index;
    }
}
