package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zba.
final class AddressGeneration {
    private AddressGeneration() {}

    static void execute(Hart hart, Op op) {
        long index = hart.x(op.rs1);
        long wordIndex = Integer.toUnsignedLong((int) index);
        long base = hart.x(op.rs2);
        long result =
                switch (op.insn) {
                    case SH1ADD -> base + (index << 1);
                    case SH2ADD -> base + (index << 2);
                    case SH3ADD -> base + (index << 3);
                    case ADD_UW -> base + wordIndex;
                    case SH1ADD_UW -> base + (wordIndex << 1);
                    case SH2ADD_UW -> base + (wordIndex << 2);
                    case SH3ADD_UW -> base + (wordIndex << 3);
                    case SLLI_UW -> wordIndex << op.imm;
                    default -> throw new AssertionError(op.insn);
                };
        hart.setX(op.rd, result);
    }
}
