package dev.rivet.simulator.vector;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorOptions.VlChoice;
import dev.rivet.simulator.hart.VectorState;

/// `vsetvli`, `vsetivli` and `vsetvl`.
final class Configuration {
    private Configuration() {}

    static boolean includes(Insn insn) {
        return insn == Insn.VSETVLI || insn == Insn.VSETIVLI || insn == Insn.VSETVL;
    }

    static void execute(Hart hart, Op op) {
        VectorState state = hart.vector();
        long vtype = op.insn == Insn.VSETVL ? hart.x(op.rs2) : op.instruction.vtype();
        int vlmax = state.vlmax(vtype);
        int vl;
        if (op.insn == Insn.VSETIVLI) {
            vl = grant(op.imm, vlmax, state);
        } else if (op.rs1 != 0) {
            vl = grant(hart.unsignedX(op.rs1), vlmax, state);
        } else if (op.rd != 0) {
            vl = vlmax;
        } else {
            // This form keeps vl. Changing VLMAX with it is reserved, and a machine may set vill.
            vlmax = vlmax == state.vlmax(state.vtype()) ? vlmax : 0;
            vl = Math.min(state.vl(), vlmax);
        }
        state.configure(vl, vlmax == 0 ? state.illegalVtype() : vtype);
        state.setVstart(0);
        hart.setX(op.rd, vl);
    }

    private static int grant(long avl, int vlmax, VectorState state) {
        if (avl < 0 || avl >= 2L * vlmax) {
            return vlmax;
        }
        if (avl <= vlmax) {
            return (int) avl;
        }
        return state.options().vlChoice() == VlChoice.HALF ? Math.ceilDiv((int) avl, 2) : vlmax;
    }
}
