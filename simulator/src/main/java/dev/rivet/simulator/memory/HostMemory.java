package dev.rivet.simulator.memory;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/// Unchecked little-endian access to host addresses. The caller must own what it touches.
public final class HostMemory {
    /// A constant segment lets HotSpot reduce each access to one machine instruction.
    @SuppressWarnings("restricted")
    private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private static final ValueLayout.OfShort SHORT =
            ValueLayout.JAVA_SHORT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
    private static final ValueLayout.OfInt INT =
            ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
    private static final ValueLayout.OfLong LONG =
            ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

    private HostMemory() {}

    /// Reads 1, 2, 4 or 8 bytes, and extends their sign. This and [#put] go straight to the
    /// segment, since HotSpot would not inline a method for a rare size.
    public static long get(long address, int size) {
        if (size >= Integer.BYTES) {
            return size == Long.BYTES ? ALL.get(LONG, address) : ALL.get(INT, address);
        }
        return size == Byte.BYTES
                ? ALL.get(ValueLayout.JAVA_BYTE, address)
                : ALL.get(SHORT, address);
    }

    public static void put(long address, int size, long value) {
        switch (size) {
            case Long.BYTES -> ALL.set(LONG, address, value);
            case Integer.BYTES -> ALL.set(INT, address, (int) value);
            case Short.BYTES -> ALL.set(SHORT, address, (short) value);
            default -> ALL.set(ValueLayout.JAVA_BYTE, address, (byte) value);
        }
    }

    public static byte get8(long address) {
        return ALL.get(ValueLayout.JAVA_BYTE, address);
    }

    public static short get16(long address) {
        return ALL.get(SHORT, address);
    }

    public static int get32(long address) {
        return ALL.get(INT, address);
    }

    public static long get64(long address) {
        return ALL.get(LONG, address);
    }

    public static void put8(long address, long value) {
        ALL.set(ValueLayout.JAVA_BYTE, address, (byte) value);
    }

    public static void put16(long address, long value) {
        ALL.set(SHORT, address, (short) value);
    }

    public static void put32(long address, long value) {
        ALL.set(INT, address, (int) value);
    }

    public static void put64(long address, long value) {
        ALL.set(LONG, address, value);
    }

    /// Copies host bytes into a segment.
    public static void read(long address, MemorySegment target, long offset, long length) {
        MemorySegment.copy(ALL, address, target, offset, length);
    }

    /// Copies part of a segment to a host address.
    public static void write(long address, MemorySegment source, long offset, long length) {
        MemorySegment.copy(source, offset, ALL, address, length);
    }

    public static void copy(long from, long to, long length) {
        MemorySegment.copy(ALL, from, ALL, to, length);
    }

    public static void clear(long address, long length) {
        ALL.asSlice(address, length).fill((byte) 0);
    }
}
