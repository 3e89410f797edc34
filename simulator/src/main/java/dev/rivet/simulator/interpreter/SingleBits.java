package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zbs.
final class SingleBits {
    private SingleBits() {}

    static void execute(Hart hart, Op op) {
        long value = hart.x(op.rs1);
        long bit = 1L << ((hart.x(op.rs2) + op.imm) & (hart.xlen() - 1));
        long result =
                switch (op.insn) {
                    case BCLR, BCLRI -> value & ~bit;
                    case BSET, BSETI -> value | bit;
                    case BINV, BINVI -> value ^ bit;
                    case BEXT, BEXTI -> (value & bit) != 0 ? 1 : 0;
                    default -> throw new AssertionError(op.insn);
                };
        hart.setX(op.rd, result);
    }
}
