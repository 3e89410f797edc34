package dev.rivet.simulator.translator.x86.writer;

import dev.rivet.simulator.translator.x86.runtime.AddressSpace;

/// Bounds on the magnitude of an RV64 value, in units of 16 MiB, rounded up.
///
/// An address needs no range check if its bound is at most [#SAFE]: it then falls in the guest's
/// memory or on a closed page. An access that succeeds shows that its base is [#INSIDE], so a
/// pointer that walks through memory is checked once.
public final class Reach {
    private static final int UNIT_SHIFT = 24;

    public static final int UNKNOWN = Short.MAX_VALUE;

    /// Any 16-bit value.
    public static final int SMALL = 1;

    /// Any 32-bit value, however it is extended.
    public static final int WORD = 1 << (Integer.SIZE - UNIT_SHIFT);

    /// In the guest's memory, or one instruction's offset or length away from it.
    static final int INSIDE = (int) (AddressSpace.SIZE >> UNIT_SHIFT) + SMALL;

    /// What a join assumes of a pointer, leaving room for the constant steps of a loop.
    static final int NEAR = INSIDE + 64;

    /// Leaves room for an instruction's offset and length.
    static final int SAFE = (int) (AddressSpace.REACH >> UNIT_SHIFT) - 2 * SMALL;

    private Reach() {}

    public static int of(long constant) {
        long units = (constant < 0 ? ~constant : constant) >>> UNIT_SHIFT;
        return (int) Math.min(units + 1, UNKNOWN);
    }

    public static int sum(int a, int b) {
        return Math.min(a + b, UNKNOWN);
    }

    public static int shiftedLeft(int reach, int count) {
        return count >= Short.SIZE ? UNKNOWN : (int) Math.min((long) reach << count, UNKNOWN);
    }

    /// Of any value at all, shifted right either way.
    public static int shiftedRight(int count) {
        return count == 0 ? UNKNOWN : of(-1L >>> count);
    }
}
