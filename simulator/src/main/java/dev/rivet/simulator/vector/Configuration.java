package dev.rivet.simulator.vector;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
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
            vl = state.grant(op.imm, vlmax);
        } else if (op.rs1 != 0) {
            vl = state.grant(hart.unsignedX(op.rs1), vlmax);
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
}
