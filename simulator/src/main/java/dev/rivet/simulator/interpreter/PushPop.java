package dev.rivet.simulator.interpreter;

import static dev.rivet.core.isa.Registers.A0;
import static dev.rivet.core.isa.Registers.A1;
import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.SP;

import dev.rivet.core.isa.RegisterList;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Zcmp. The stack pointer changes last, so an instruction that faults can be run again.
final class PushPop {
    private PushPop() {}

    static void execute(Hart hart, Op op) {
        switch (op.insn) {
            case CM_PUSH -> push(hart, op);
            case CM_POP -> pop(hart, op);
            case CM_POPRET -> popAndReturn(hart, op);
            case CM_POPRETZ -> {
                popAndReturn(hart, op);
                hart.setX(A0, 0);
            }
            case CM_MVSA01 -> {
                hart.setX(op.rs1, hart.x(A0));
                hart.setX(op.rs2, hart.x(A1));
            }
            case CM_MVA01S -> {
                hart.setX(A0, hart.x(op.rs1));
                hart.setX(A1, hart.x(op.rs2));
            }
            default -> throw new AssertionError(op.insn);
        }
    }

    private static void push(Hart hart, Op op) {
        int size = hart.xlen() / Byte.SIZE;
        long address = hart.x(SP);
        for (int i = RegisterList.size(op.instruction.rlist()) - 1; i >= 0; i--) {
            address = hart.address(address - size);
            hart.memory().store(address, size, hart.x(RegisterList.register(i)));
        }
        hart.setX(SP, hart.x(SP) - frameSize(hart, op));
    }

    private static void pop(Hart hart, Op op) {
        int size = hart.xlen() / Byte.SIZE;
        long top = hart.x(SP) + frameSize(hart, op);
        long address = top;
        for (int i = RegisterList.size(op.instruction.rlist()) - 1; i >= 0; i--) {
            address = hart.address(address - size);
            hart.setX(RegisterList.register(i), hart.memory().load(address, size));
        }
        hart.setX(SP, top);
    }

    private static void popAndReturn(Hart hart, Op op) {
        pop(hart, op);
        hart.setNextPc(hart.x(RA) & ~1);
    }

    private static long frameSize(Hart hart, Op op) {
        return RegisterList.stackBytes(op.instruction.rlist(), hart.xlen()) + op.imm;
    }
}
