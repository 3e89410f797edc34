package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.LiveUnits;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.util.IntList;
import org.jspecify.annotations.Nullable;

/// Sees to the registers of an instruction that is to rise above the start of its block. If its
/// result is in the way there, and dies within the block, it gets a scratch register that is free.
final class Renamer {
    /// How far the readers of a result are followed.
    private static final int REACH = 48;

    private final Code code;
    private final long scratch;

    /// By block. It only grows, which is safe.
    private final long[] liveIn;

    /// The operands that name the value being renamed, and the register that they had.
    private final IntList renamed = new IntList();

    private int original;

    Renamer(MachineFunction function) {
        code = function.code;
        // A jump through t0 would predict as a return.
        scratch =
                Convention.allocatable(function)
                        & ~Convention.preserved(function)
                        & ~Reg.bit(Reg.T0);
        var live = new LiveUnits(function);
        liveIn = new long[function.blockLimit()];
        for (Block block : function.blocks) {
            liveIn[block.id] = live.in(block);
        }
    }

    /// Whether `i` can run just before each terminator that leads to its block, renamed if need be.
    boolean makeRoom(int i) {
        Block block = code.block(i);
        long written = 0;
        long taken = liveIn[block.id] & ~code.unitsWritten(i);
        for (int earlier = block.first(); earlier != i; earlier = code.next(earlier)) {
            written |= code.unitsChanged(earlier);
            taken |= code.unitsRead(earlier);
        }
        taken |= written;
        for (int p = 0; p < block.predecessorCount(); p++) {
            Block from = block.predecessor(p);
            taken |= code.unitsRead(from.last()) | liveOut(from, block);
        }
        renamed.clear();
        return (written & code.unitsRead(i)) == 0
                && ((taken & code.unitsWritten(i)) == 0 || rename(i, taken));
    }

    /// What the successors of `block` need, apart from `except`.
    private long liveOut(Block block, @Nullable Block except) {
        long live = 0;
        for (int s = 0; s < block.successorCount(); s++) {
            live |= block.successor(s) == except ? 0 : liveIn[block.successor(s).id];
        }
        return live;
    }

    private boolean rename(int definition, long takenAbove) {
        original = code.rd(definition);
        long value = Reg.bit(original);
        long taken = takenAbove | value;
        renamed.add(code.firstOperand(definition));
        int i = code.next(definition);
        for (int count = 0; i != Code.END; count++, i = code.next(i)) {
            if (count == REACH || code.op(i) == Op.UNWIND || !noteReads(i, value)) {
                return giveUp();
            } else if ((code.unitsChanged(i) & value) != 0) {
                // Within a pseudo-instruction, one part may write before another reads.
                taken |= code.op(i) == Op.INSN ? 0 : code.unitsChanged(i);
                break;
            }
            taken |= code.unitsChanged(i);
        }
        long bank = original < Reg.F0 ? Reg.INTEGER_UNITS : Reg.FLOAT_UNITS;
        long free = scratch & bank & ~taken;
        if (free == 0 || (i == Code.END && (liveOut(code.block(definition), null) & value) != 0)) {
            return giveUp();
        }
        setAll(Long.numberOfTrailingZeros(free));
        return true;
    }

    /// False if `i` reads the value, and needs it in just that register.
    private boolean noteReads(int i, long value) {
        if ((code.unitsRead(i) & value) == 0) {
            return !code.op(i).isExit();
        }
        Op op = code.op(i);
        boolean plain =
                op == Op.COPY
                        || op == Op.BRANCH
                        || op == Op.PREDICATED
                        || (op == Op.INSN && !code.has(i, Effects.WRITES_STATE));
        for (int o = code.firstOperand(i); plain && o < code.endOperand(i); o++) {
            plain = code.width(o) == 1 && !(code.isTied(o) && code.reg(o) == original);
            if (code.reg(o) == original && code.isUse(o)) {
                renamed.add(o);
            }
        }
        return plain;
    }

    private boolean giveUp() {
        renamed.clear();
        return false;
    }

    /// Takes back the last renaming, if there was one.
    void undo() {
        setAll(original);
    }

    private void setAll(int reg) {
        for (int r = 0; r < renamed.size(); r++) {
            code.setReg(renamed.get(r), reg);
        }
    }

    /// Call it while `i` is still in its block.
    void noteRaised(int i) {
        liveIn[code.block(i).id] |= code.unitsWritten(i);
    }
}
