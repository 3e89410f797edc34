package dev.rivet.compiler.frame;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.FrameState;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.isa.Insn;

/// Finds integer registers for a moment's use after allocation. When none is free it *borrows*: it
/// pushes a register below the frame and pops it afterwards, so no slot has to be planned.
public final class Scavenger {
    /// Room for two registers, which keeps sp aligned under every ABI.
    private static final int BORROWED_BYTES = 16;

    private final MachineFunction function;
    private final Code code;
    private final Builder builder;
    private final StackArithmetic stack;
    private final long candidates;
    private final long preserved;
    private long borrowed;

    public Scavenger(MachineFunction function) {
        this.function = function;
        code = function.code;
        builder = new Builder(function);
        stack = new StackArithmetic(function, builder);
        candidates = Convention.allocatable(function) & Reg.INTEGER_UNITS & ~Reg.bit(Reg.RA);
        preserved = Convention.preserved(function);
    }

    /// The registers that may be overwritten where `live` holds the live ones.
    public long free(long live, FrameState state) {
        return candidates & ~live & (~preserved | state.saved());
    }

    /// A register to borrow, other than those in `inUse`.
    public int victim(long inUse) {
        long choices = candidates & ~inUse;
        if (choices == 0) {
            throw function.error(
                    "no register is left to reach far in '" + function.name + "'",
                    "reserve fewer with -ffixed-xN");
        }
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(choices);
    }

    /// `count` registers that code just before `i`, and `i` itself, may overwrite. `live` holds
    /// what is live before `i`.
    int[] take(int i, long live, FrameState state, int count) {
        var regs = new int[count];
        long inUse = code.unitsRead(i) | code.unitsChanged(i);
        borrowed = 0;
        for (int k = 0; k < count; k++) {
            long free = free(live | inUse, state);
            regs[k] = free != 0 ? Long.numberOfTrailingZeros(free) : victim(inUse);
            borrowed |= free != 0 ? 0 : Reg.bit(regs[k]);
            inUse |= Reg.bit(regs[k]);
        }
        if (borrowed != 0) {
            push(i, borrowed, state);
            pop(code.next(i), borrowed, state);
        }
        return regs;
    }

    /// How far the last [#take] has moved sp.
    int borrowedBytes() {
        return borrowed == 0 ? 0 : BORROWED_BYTES;
    }

    /// The state while something is pushed on a frame that was in `state`.
    public static FrameState whilePushed(FrameState state) {
        return state.base() != Reg.SP
                ? state
                : state.withAddress(
                        Reg.SP, state.offset() + BORROWED_BYTES, state.scalableOffset());
    }

    /// Pushes one or two registers before instruction `position`.
    public void push(int position, long units, FrameState state) {
        builder.before(position).ri(Insn.ADDI, Reg.SP, Reg.SP, -BORROWED_BYTES);
        code.setDetail(builder.pseudo(Op.UNWIND, Reg.NONE, Reg.NONE), whilePushed(state));
        for (long rest = units, offset = 0; rest != 0; rest &= rest - 1, offset += Long.BYTES) {
            stack.store(Long.numberOfTrailingZeros(rest), 0, Reg.SP, offset);
        }
    }

    /// Undoes [#push] before instruction `position`.
    public void pop(int position, long units, FrameState state) {
        builder.before(position);
        for (long rest = units, offset = 0; rest != 0; rest &= rest - 1, offset += Long.BYTES) {
            stack.load(Long.numberOfTrailingZeros(rest), 0, Reg.SP, offset);
        }
        builder.ri(Insn.ADDI, Reg.SP, Reg.SP, BORROWED_BYTES);
        code.setDetail(builder.pseudo(Op.UNWIND, Reg.NONE, Reg.NONE), state);
    }
}
