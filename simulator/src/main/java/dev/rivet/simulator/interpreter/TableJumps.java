package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zcmt. Reading the table counts as a second instruction fetch, so it must be executable.
final class TableJumps {
    private TableJumps() {}

    static void execute(Hart hart, Op op) {
        int size = hart.xlen() / Byte.SIZE;
        long entry = hart.address(hart.jvt() + op.imm * size);
        long target = 0;
        for (int i = 0; i < size; i += Short.BYTES) {
            target |= (long) hart.memory().fetch(entry + i) << (Byte.SIZE * i);
        }
        if (op.insn == Insn.CM_JALT) {
            hart.setX(Registers.RA, hart.nextPc());
        }
        hart.setNextPc(target & ~1);
    }
}
