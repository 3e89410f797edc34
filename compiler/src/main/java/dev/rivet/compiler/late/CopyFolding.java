package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.LiveUnits;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;

/// Removes instructions whose results nothing reads, and propagates a copy where that removes it:
/// forward, if its readers can read its source, or backward, if the instruction that made its
/// source can write its destination.
public final class CopyFolding {
    /// How many instructions from a copy its readers, or its source's writer, are looked for.
    private static final int REACH = 24;

    private final Code code;
    private final LiveUnits liveUnits;
    private final long allocatable;

    private CopyFolding(MachineFunction function) {
        code = function.code;
        liveUnits = new LiveUnits(function);
        allocatable = Convention.allocatable(function);
    }

    public static void run(MachineFunction function) {
        var pass = new CopyFolding(function);
        for (Block block : function.reversePostorder().reversed()) {
            pass.visit(block);
        }
    }

    private void visit(Block block) {
        long out = liveUnits.out(block);
        long live = out;
        for (int i = block.last(); i != Code.END; i = code.previous(i)) {
            long written = code.unitsWritten(i);
            boolean isOrdinary = written != 0 && (written & ~allocatable) == 0;
            if (isOrdinary
                    && (written & live) == 0
                    && !code.has(i, Effects.OBSERVABLE)
                    && code.rd(i) < Reg.V0) {
                code.remove(i);
            } else if (isOrdinary && isSimpleCopy(i) && foldForward(i, out)) {
                live = liveUnits.before(i, live);
                code.remove(i);
            } else if (isOrdinary && isSimpleCopy(i) && foldBackward(i, live)) {
                code.remove(i);
            } else {
                live = liveUnits.before(i, live);
            }
        }
    }

    private boolean isSimpleCopy(int i) {
        return code.op(i) == Op.COPY
                && code.width(code.firstOperand(i)) == 1
                && (code.unitsRead(i) & ~allocatable) == 0;
    }

    /// Whether the operand `o` of `i` may name any register of its bank.
    private boolean isFree(int i, int o) {
        Op op = code.op(i);
        boolean isPlain =
                op == Op.COPY
                        || op == Op.SPILL
                        || op == Op.RELOAD
                        || op == Op.BRANCH
                        || op == Op.LI
                        || (op == Op.PREDICATED && code.isUse(o))
                        || (op == Op.SYMBOLIC && code.extraCount(i) == 0)
                        || (op == Op.INSN && !code.has(i, Effects.WRITES_STATE));
        return isPlain && code.width(o) == 1 && !code.isTied(o);
    }

    /// Whether every operand of `i` that reads `reg` could read another register.
    private boolean readsFreely(int i, int reg) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            boolean covers =
                    code.reg(o) >= 0 && code.reg(o) <= reg && reg < code.reg(o) + code.width(o);
            if (code.role(o) == Code.EARLY_DEF || (covers && code.isUse(o) && !isFree(i, o))) {
                return false;
            }
        }
        return true;
    }

    /// Renames the uses of `from` from instruction `first` to `last`.
    private void rename(int first, int last, int from, int to) {
        for (int i = first; i != code.next(last); i = code.next(i)) {
            for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
                if (code.reg(o) == from && code.isUse(o)) {
                    code.setReg(o, to);
                }
            }
        }
    }

    private boolean foldForward(int copy, long liveOut) {
        int rd = code.rd(copy);
        long source = code.unitsRead(copy);
        boolean sourceLasts = true;
        int i = code.next(copy);
        for (int steps = 0; steps < REACH; steps++, i = code.next(i)) {
            if ((code.unitsRead(i) & Reg.bit(rd)) != 0 && !(sourceLasts && readsFreely(i, rd))) {
                return false;
            }
            long changed = code.unitsChanged(i);
            boolean isLast = code.next(i) == Code.END;
            if ((changed & Reg.bit(rd)) != 0 || (isLast && (liveOut & Reg.bit(rd)) == 0)) {
                rename(code.next(copy), i, rd, code.rs1(copy));
                return true;
            } else if (isLast) {
                break;
            }
            sourceLasts &= (changed & source) == 0;
        }
        return false;
    }

    private boolean foldBackward(int copy, long liveAfter) {
        int rd = code.rd(copy);
        int source = code.rs1(copy);
        if (source == Reg.ZERO || (liveAfter & Reg.bit(source)) != 0) {
            return false;
        }
        int i = code.previous(copy);
        for (int steps = 0; steps < REACH && i != Code.END; steps++, i = code.previous(i)) {
            long read = code.unitsRead(i);
            long changed = code.unitsChanged(i);
            if ((changed & Reg.bit(source)) != 0) {
                int result = code.firstOperand(i);
                if (code.rd(i) != source
                        || code.role(result) != Code.DEF
                        || !isFree(i, result)
                        || !readsFreely(i, source)) {
                    return false;
                }
                rename(code.next(i), copy, source, rd);
                code.setRd(i, rd);
                return true;
            } else if (((read | changed) & Reg.bit(rd)) != 0
                    || ((read & Reg.bit(source)) != 0 && !readsFreely(i, source))) {
                break;
            }
        }
        return false;
    }
}
