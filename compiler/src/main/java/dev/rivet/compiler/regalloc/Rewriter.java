package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.regalloc.Transfers.Kind;
import dev.rivet.compiler.regalloc.Transfers.Transfer;
import java.util.List;

/// Puts the assignment into the code: physical registers, and the [Transfers] between them.
final class Rewriter {
    private final Numbering numbering;
    private final Code code;
    private final Builder builder;
    private final SpillSlots slots;
    private final ParallelMove moves;

    Rewriter(MachineFunction function, Numbering numbering, SpillSlots slots) {
        this.numbering = numbering;
        this.slots = slots;
        code = function.code;
        builder = new Builder(function);
        moves = new ParallelMove(slots);
    }

    /// `owners` holds the piece of each mention.
    void run(Interval[] owners, List<Transfer> transfers) {
        for (int k = 0; k < transfers.size(); k++) {
            Transfer transfer = transfers.get(k);
            builder.before(numbering.nextInstruction(transfer.position()));
            emit(transfer);
            Transfer next = k + 1 < transfers.size() ? transfers.get(k + 1) : null;
            if (transfer.kind() == Kind.MOVE && (next == null || next.compareTo(transfer) != 0)) {
                moves.emit(builder);
            }
        }
        for (int mention = 0; mention < numbering.mentionCount; mention++) {
            if (numbering.instruction(mention) != Code.END) {
                code.setReg(numbering.operand(mention), owners[mention].assigned);
            }
        }
    }

    private void emit(Transfer transfer) {
        Interval value = transfer.value();
        int width = value.regClass.width();
        switch (transfer.kind()) {
            case STORE, LATE_STORE -> builder.spill(transfer.from(), width, slots.slotOf(value));
            case MOVE -> moves.add(transfer.to(), transfer.from(), value.regClass);
            case LOAD -> builder.reload(transfer.to(), width, slots.slotOf(value));
            case REMAKE ->
                    builder.place(
                            code.duplicate(Constants.definition(numbering, value), transfer.to()));
        }
    }

    /// Turns the operations on pairs and groups into copies, and drops what now does nothing.
    void lowerCopies() {
        for (int i = 0, limit = code.limit(); i < limit; i++) {
            if (!code.isPlaced(i)) {
                continue;
            }
            Op op = code.op(i);
            if (op == Op.EXTRACT || op == Op.INSERT || op == Op.COMBINE || op == Op.SPLIT) {
                addPartMoves(i);
                moves.emit(builder.before(i));
                code.remove(i);
            } else if (op == Op.UNDEF || (op == Op.COPY && code.rd(i) == code.rs1(i))) {
                code.remove(i);
            }
        }
    }

    private void addPartMoves(int i) {
        int rd = code.firstOperand(i);
        int offset = (int) code.imm(i);
        if (code.op(i) == Op.EXTRACT) {
            addMove(code.rd(i), code.rs1(i) + offset, code.width(rd));
        } else if (code.op(i) == Op.INSERT) {
            addMove(code.rd(i) + offset, code.rs2(i), code.width(rd + 2));
        } else if (code.op(i) == Op.SPLIT) {
            for (int o = code.extraOperand(i, 0), from = code.rs1(i); o < code.endOperand(i); o++) {
                addMove(code.reg(o), from, code.width(o));
                from += code.width(o);
            }
        } else {
            for (int o = code.extraOperand(i, 0), to = code.rd(i); o < code.endOperand(i); o++) {
                addMove(to, code.reg(o), code.width(o));
                to += code.width(o);
            }
        }
    }

    private void addMove(int to, int from, int width) {
        moves.add(to, from, new RegClass(to >= Reg.V0 ? Reg.V0 : Reg.ZERO, width, -1, 0));
    }
}
