package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zicond.
final class ConditionalZero {
    private ConditionalZero() {}

    static void execute(Hart hart, Op op) {
        boolean clears = (hart.x(op.rs2) == 0) == (op.insn == Insn.CZERO_EQZ);
        hart.setX(op.rd, clears ? 0 : hart.x(op.rs1));
    }
}
