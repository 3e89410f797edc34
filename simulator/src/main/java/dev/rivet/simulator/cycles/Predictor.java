package dev.rivet.simulator.cycles;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.hart.Op;

/// Predicts with a two-bit counter for each branch, the last target of each indirect jump, and a
/// stack of return addresses. No two branches share an entry.
final class Predictor {
    private static final int RETURN_STACK = 16;

    // A counter runs from -2 to 1. It starts at 0, which guesses that the branch goes as its
    // direction suggests: backwards taken, and forwards not.
    private static final int LEAST = -2;
    private static final int GREATEST = 1;

    private final long[] returns = new long[RETURN_STACK];
    private int top;

    /// Learns where a conditional branch went, and says whether that was foreseen.
    boolean foresawBranch(Site branch, boolean taken) {
        boolean usual = taken == (branch.op.imm < 0);
        boolean foreseen = usual == (branch.history >= 0);
        branch.history = Math.clamp(branch.history + (usual ? 1 : -1), LEAST, GREATEST);
        return foreseen;
    }

    /// The same for a jump, a call or a return.
    boolean foresawJump(Site jump, long target) {
        Op op = jump.op;
        boolean foreseen;
        if (isReturn(op)) {
            top = Math.floorMod(top - 1, RETURN_STACK);
            foreseen = returns[top] == target;
        } else {
            foreseen = op.insn == Insn.JAL || jump.history == target;
            jump.history = target;
        }
        if (op.isCall()) {
            returns[top] = op.pc + op.length;
            top = (top + 1) % RETURN_STACK;
        }
        return foreseen;
    }

    static boolean popsAndReturns(Op op) {
        return op.insn == Insn.CM_POPRET || op.insn == Insn.CM_POPRETZ;
    }

    /// By the hints that the ISA manual gives for `jalr`.
    private static boolean isReturn(Op op) {
        boolean linked = op.rs1 == Registers.RA || op.rs1 == Registers.T0;
        return popsAndReturns(op) || (op.insn == Insn.JALR && op.rd == 0 && linked);
    }
}
