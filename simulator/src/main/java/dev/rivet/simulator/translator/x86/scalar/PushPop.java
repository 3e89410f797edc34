package dev.rivet.simulator.translator.x86.scalar;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.RegisterList;
import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.flow.Transfer;
import dev.rivet.simulator.translator.x86.scalar.Arithmetic.Kind;
import java.util.List;

/// Zcmp, as sequences of simpler steps. The accesses come in the interpreter's order and `sp`
/// changes after them, so starting the instruction again after a fault gives the same state.
final class PushPop {
    private PushPop() {}

    /// @param size the size of an `x` register in bytes
    static void expand(Op op, int size, List<Step> steps) {
        switch (op.insn) {
            case CM_MVSA01 -> {
                steps.add(part(op, Kind.COPY, op.rs1, Registers.A0, 0));
                steps.add(part(op, Kind.COPY, op.rs2, Registers.A1, 0));
            }
            case CM_MVA01S -> {
                steps.add(part(op, Kind.COPY, Registers.A0, op.rs1, 0));
                steps.add(part(op, Kind.COPY, Registers.A1, op.rs2, 0));
            }
            default -> frame(op, size, steps);
        }
        steps.getLast().count = 1;
    }

    private static void frame(Op op, int size, List<Step> steps) {
        boolean pushes = op.insn == Insn.CM_PUSH;
        int list = op.instruction.rlist();
        int frameSize = RegisterList.stackBytes(list, size * Byte.SIZE) + (int) op.imm;
        int offset = pushes ? 0 : frameSize;
        for (int i = RegisterList.size(list) - 1; i >= 0; i--) {
            offset -= size;
            steps.add(Access.stackSlot(op.pc, pushes, RegisterList.register(i), offset, size));
        }
        steps.add(part(op, Kind.ADD, Registers.SP, Registers.SP, pushes ? -frameSize : frameSize));
        if (op.insn == Insn.CM_POPRETZ) {
            steps.add(part(op, Kind.CONSTANT, Registers.A0, Step.NONE, 0));
        }
        if (op.insn == Insn.CM_POPRET || op.insn == Insn.CM_POPRETZ) {
            steps.add(Transfer.returning(op.pc));
        }
    }

    private static Step part(Op op, Kind kind, int target, int source, long immediate) {
        Step step = Arithmetic.step(op.pc, kind, target, source, immediate);
        step.count = 0;
        return step;
    }
}
