package dev.rivet.compiler.mir;

import java.util.ArrayList;
import java.util.List;

/// What a function needs of the stack. Slots are named by [operands][Reg#isSlot], which may be the
/// base (`rs1`) of `addi` or of a scalar load or store, with an offset of any size.
public final class Frame {
    /// Where a slot lies.
    public enum Area {
        LOCAL,
        /// Holds a register's value; nothing takes its address.
        SPILL,
        /// Sized in vector registers, not bytes.
        SCALABLE,
        /// At a given distance from the stack pointer on entry.
        FIXED
    }

    /// One object in the frame.
    public static final class Slot {
        public final Area area;
        public final long size;
        public final int alignment;

        /// For a fixed slot, from the stack pointer on entry. The frame pass sets the others.
        public long offset;

        /// Whether the frame pass gave a local or a spill slot room: it drops the unused ones.
        public boolean isPlaced;

        Slot(Area area, long size, int alignment) {
            this.area = area;
            this.size = size;
            this.alignment = alignment;
        }
    }

    /// The mode whose traps a function handles.
    public enum Interrupt {
        NONE,
        SUPERVISOR,
        MACHINE
    }

    private final List<Slot> slots = new ArrayList<>();
    private int alignment = 1;

    /// Bytes at the bottom of the frame for calls' arguments, which are stored relative to sp.
    public int outgoingBytes;

    /// How many argument registers, counted back from the last, the prologue stores for `va_arg`.
    /// They lie just below the stack pointer on entry, so a [fixed][#fixed] slot reaches them.
    public int varargRegisters;

    /// Whether s0 must point at the frame, with ra and the caller's s0 saved below it.
    public boolean needsFramePointer;

    /// Whether sp moves in the body, by `ALLOCA` or by a copy to it.
    public boolean isDynamic;

    /// The stack is touched at least once in this many bytes as it grows; 0 for no probes.
    public int probeInterval;

    /// A naked function gets no prologue.
    public boolean isNaked;

    /// Whether the function preserves v1-v7 and v24-v31, by the vector calling convention.
    public boolean preservesVectors;

    /// The slot of the stack protector's canary, which goes above all other locals.
    public int protectorSlot = Reg.NONE;

    public Interrupt interrupt = Interrupt.NONE;

    /// Each saved unit's distance from the CFA, as the frame pass placed it: in bytes for scalar
    /// units, and for vector units in registers below [#scalableTop].
    public final int[] saveOffsets = new int[Reg.UNITS];

    /// The distance from the CFA, in bytes, of the top of the scalable area.
    public long scalableTop;

    /// The distance from where locals' offsets start up to the CFA; negative if that varies.
    public long bytes = -1;

    /// The register that points where locals' offsets start, if one does.
    public int localBase = Reg.NONE;

    public int local(long size, int alignment) {
        return add(Area.LOCAL, size, alignment);
    }

    /// A slot that holds `registers` vector registers.
    public int scalable(int registers) {
        return add(Area.SCALABLE, registers, 1);
    }

    /// A slot at `offset` from the stack pointer on entry, such as a stack argument.
    public int fixed(long offset, long size) {
        int slot = add(Area.FIXED, size, 1);
        slot(slot).offset = offset;
        return slot;
    }

    public int add(Area area, long size, int alignment) {
        slots.add(new Slot(area, size, alignment));
        requireAlignment(alignment);
        return operand(slots.size() - 1);
    }

    /// Asks that sp be aligned to at least `bytes` in the body.
    public void requireAlignment(int bytes) {
        alignment = Math.max(alignment, bytes);
    }

    public int alignment() {
        return alignment;
    }

    public void reserveOutgoing(int bytes) {
        outgoingBytes = Math.max(outgoingBytes, bytes);
    }

    public Slot slot(int operand) {
        return slots.get(index(operand));
    }

    public List<Slot> slots() {
        return slots;
    }

    /// The position in [#slots] of the slot that `operand` names.
    public static int index(int operand) {
        return Reg.slotIndex(operand);
    }

    public static int operand(int index) {
        return Reg.slotIndex(index);
    }
}
