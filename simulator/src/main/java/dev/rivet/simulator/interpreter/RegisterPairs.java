package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zilsd and Zclsd. The pair at `x0` reads as zero, and ignores writes to both halves.
final class RegisterPairs {
    private RegisterPairs() {}

    static void execute(Hart hart, Op op) {
        long address = hart.address(hart.x(op.rs1) + op.imm);
        if (op.insn == Insn.LD_RV32) {
            long value = hart.memory().load64(address);
            set(hart, op.rd, value, value >> Integer.SIZE);
        } else {
            hart.memory().store64(address, get(hart, op.rs2));
        }
    }

    static long get(Hart hart, int pair) {
        return hart.unsignedX(pair) | high(hart, pair) << Integer.SIZE;
    }

    static long high(Hart hart, int pair) {
        return pair == 0 ? 0 : hart.x(pair + 1);
    }

    static void set(Hart hart, int pair, long low, long high) {
        if (pair != 0) {
            hart.setX(pair, low);
            hart.setX(pair + 1, high);
        }
    }
}
