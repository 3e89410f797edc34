package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.isa.Insn;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Removes copies, constants, spills and reloads that change nothing, as when a branch has just
/// shown a register to be 0. Knowledge flows forward, and is dropped at the head of a loop.
public final class RedundantMoves {
    private final Code code;

    /// Other code may change a reserved register at any time.
    private final long reserved;

    /// What is known at the end of each block that has been visited.
    private final @Nullable KnownValues[] atEnd;

    private RedundantMoves(MachineFunction function) {
        code = function.code;
        reserved = ~Convention.allocatable(function) & ~Reg.bit(Reg.ZERO);
        atEnd = new KnownValues[function.blockLimit()];
    }

    public static void run(MachineFunction function) {
        var pass = new RedundantMoves(function);
        for (Block block : function.reversePostorder()) {
            KnownValues known = pass.atStart(block);
            for (int i = block.first(); i != Code.END; i = function.code.next(i)) {
                pass.visit(i, known);
            }
            pass.atEnd[block.id] = known;
        }
    }

    private KnownValues atStart(Block block) {
        for (int p = 0; p < block.predecessorCount(); p++) {
            if (atEnd[block.predecessor(p).id] == null) {
                return new KnownValues();
            }
        }
        if (block.predecessorCount() == 0) {
            return new KnownValues();
        }
        Block first = block.predecessor(0);
        KnownValues before = Objects.requireNonNull(atEnd[first.id]);
        KnownValues known = isLastToLeave(first, block) ? before : new KnownValues(before);
        for (int p = 1; p < block.predecessorCount(); p++) {
            known.meet(Objects.requireNonNull(atEnd[block.predecessor(p).id]));
        }
        if (block.predecessorCount() == 1 && code.op(first.last()) == Op.BRANCH) {
            learnFromBranch(first, block, known);
        }
        return known;
    }

    /// Whether no block after `block` needs what is known at the end of `from`.
    private boolean isLastToLeave(Block from, Block block) {
        boolean last = from.successorCount() <= 2;
        for (int s = 0; last && s < from.successorCount(); s++) {
            last = from.successor(s) == block || atEnd[from.successor(s).id] != null;
        }
        return last;
    }

    private void learnFromBranch(Block from, Block to, KnownValues known) {
        int branch = from.last();
        Insn whenEqual = from.successor(0) == to ? Insn.BEQ : Insn.BNE;
        if (code.insn(branch) != whenEqual || from.successor(0) == from.successor(1)) {
            return;
        }
        boolean secondLeads =
                known.isConstant(code.rs2(branch)) || !known.isKnown(code.rs1(branch));
        int leader = secondLeads ? code.rs2(branch) : code.rs1(branch);
        int follower = secondLeads ? code.rs1(branch) : code.rs2(branch);
        if (follower != Reg.ZERO && (code.unitsRead(branch) & reserved) == 0) {
            known.set(follower, valueOf(leader, branch, known));
        }
    }

    private static long valueOf(int unit, int reader, KnownValues known) {
        if (!known.isKnown(unit)) {
            known.set(unit, KnownValues.readBy(reader));
        }
        return known.value(unit);
    }

    private void visit(int i, KnownValues known) {
        Op op = code.op(i);
        if (op == Op.SPILL) {
            visitSpill(i, known);
        } else if (op == Op.RELOAD && isTracked(code.firstOperand(i))) {
            visitReload(i, known);
        } else if (op == Op.COPY
                && isTracked(code.firstOperand(i))
                && isTracked(code.firstOperand(i) + 1)) {
            if (assign(i, valueOf(code.rs1(i), i, known), known)) {
                known.copySlot(code.rd(i), code.rs1(i));
            }
        } else if (code.isLoadImmediate(i)
                && KnownValues.fits(code.imm(i))
                && isTracked(code.firstOperand(i))) {
            assign(i, KnownValues.constant(code.imm(i)), known);
        } else {
            known.forget(op.isCall() && code.call(i).returnsTwice() ? -1 : code.unitsChanged(i));
        }
    }

    private boolean isTracked(int operand) {
        int reg = code.reg(operand);
        return Reg.isScalar(reg) && code.width(operand) == 1 && (reserved >>> reg & 1) == 0;
    }

    /// `i` gives `value` to its result. Returns whether that is a change; if not, removes `i`.
    private boolean assign(int i, long value, KnownValues known) {
        if (known.holds(code.rd(i), value)) {
            code.remove(i);
            return false;
        }
        known.forget(Reg.bit(code.rd(i)));
        known.set(code.rd(i), value);
        return true;
    }

    private void visitSpill(int i, KnownValues known) {
        boolean isTracked = isTracked(code.firstOperand(i) + 2);
        if (isTracked && (known.holdersOf(code.rs1(i)) & Reg.bit(code.rs2(i))) != 0) {
            code.remove(i);
            return;
        }
        known.forgetSlot(code.rs1(i));
        if (isTracked) {
            known.setSlot(code.rs2(i), code.rs1(i));
        }
    }

    private void visitReload(int i, KnownValues known) {
        int rd = code.rd(i);
        int slot = code.rs1(i);
        long holders = known.holdersOf(slot) & (rd < Reg.F0 ? Reg.INTEGER_UNITS : Reg.FLOAT_UNITS);
        if ((holders & Reg.bit(rd)) != 0) {
            code.remove(i);
        } else if (holders != 0) {
            code.setOperation(i, Op.COPY, null);
            code.setRs1(i, Long.numberOfTrailingZeros(holders));
            visit(i, known);
        } else {
            known.forget(Reg.bit(rd));
            known.setSlot(rd, slot);
        }
    }
}
