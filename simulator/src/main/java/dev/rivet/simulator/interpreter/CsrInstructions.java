package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zicsr.
final class CsrInstructions {
    private CsrInstructions() {}

    static void execute(Hart hart, Op op) {
        int csr = op.instruction.csr();
        long old = Csrs.read(hart, csr);
        long operand = hart.x(op.rs1) + op.imm;
        if (Csrs.isWrittenBy(op)) {
            long value =
                    switch (op.insn) {
                        case CSRRS, CSRRSI -> old | operand;
                        case CSRRC, CSRRCI -> old & ~operand;
                        default -> operand;
                    };
            Csrs.write(hart, csr, hart.address(value));
        }
        hart.setX(op.rd, old);
    }
}
