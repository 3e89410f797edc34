package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;

/// Fences, traps, hints and the privileged instructions.
final class SystemInstructions {
    private SystemInstructions() {}

    static void execute(Hart hart, Op op) {
        switch (op.insn) {
            // One hart sees its own accesses in order, and a wait may end at any time.
            case FENCE, FENCE_TSO, PAUSE, WRS_NTO, WRS_STO -> {}
            case FENCE_I -> fenceInstructions(hart);
            case MOP_R, MOP_RR -> hart.setX(op.rd, 0);
            case ECALL -> throw new Trap(Cause.ENVIRONMENT_CALL, 0);
            case EBREAK -> throw new Trap(Cause.BREAKPOINT, op.pc);
            case MRET -> hart.platform().returnFromTrap();
            case WFI -> hart.platform().waitForInterrupt();
            default -> throw Trap.illegal("this machine has no supervisor or debug mode");
        }
    }

    private static void fenceInstructions(Hart hart) {
        hart.memory().invalidateCode();
        hart.pause();
    }
}
