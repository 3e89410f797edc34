package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Reg;
import java.util.Arrays;

/// What is known of the scalar registers at one point: which are equal, which are constant, and
/// which hold what a spill slot does. A *value* is a constant's bits shifted left and made odd, or
/// an even number that stands for something unknown.
final class KnownValues {
    private static final long ZERO = constant(0);

    private final long[] values;
    private final int[] slots;

    /// The units whose value, and whose slot, is known.
    private long known;

    private long slotted;

    KnownValues() {
        values = new long[Reg.V0];
        slots = new int[Reg.V0];
        set(Reg.ZERO, ZERO);
    }

    KnownValues(KnownValues other) {
        values = Arrays.copyOf(other.values, Reg.V0);
        slots = Arrays.copyOf(other.slots, Reg.V0);
        known = other.known;
        slotted = other.slotted;
    }

    /// Whether [#constant] can tell `bits` from all others.
    static boolean fits(long bits) {
        return bits << 1 >> 1 == bits;
    }

    static long constant(long bits) {
        return bits << 1 | 1;
    }

    /// Stands for the value that instruction `i` reads.
    static long readBy(int i) {
        return (long) i << 1;
    }

    boolean isKnown(int unit) {
        return (known >>> unit & 1) != 0;
    }

    boolean isConstant(int unit) {
        return isKnown(unit) && (values[unit] & 1) != 0;
    }

    long value(int unit) {
        return values[unit];
    }

    boolean holds(int unit, long value) {
        return isKnown(unit) && values[unit] == value;
    }

    void set(int unit, long value) {
        values[unit] = value;
        known |= 1L << unit;
    }

    void forget(long units) {
        known &= ~units | 1;
        slotted &= ~units;
    }

    /// The units that hold what `slot` does.
    long holdersOf(int slot) {
        long holders = 0;
        for (long rest = slotted; rest != 0; rest &= rest - 1) {
            holders |=
                    slots[Long.numberOfTrailingZeros(rest)] == slot ? Long.lowestOneBit(rest) : 0;
        }
        return holders;
    }

    void setSlot(int unit, int slot) {
        slots[unit] = slot;
        slotted |= 1L << unit;
    }

    void forgetSlot(int slot) {
        slotted &= ~holdersOf(slot);
    }

    void copySlot(int to, int from) {
        if ((slotted >>> from & 1) != 0) {
            setSlot(to, slots[from]);
        }
    }

    /// Keeps only what `other` knows too.
    void meet(KnownValues other) {
        known &= other.known;
        slotted &= other.slotted;
        for (long rest = known | slotted; rest != 0; rest &= rest - 1) {
            int unit = Long.numberOfTrailingZeros(rest);
            known &= values[unit] == other.values[unit] ? -1 : ~(1L << unit);
            slotted &= slots[unit] == other.slots[unit] ? -1 : ~(1L << unit);
        }
    }
}
