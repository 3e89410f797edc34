package dev.rivet.simulator.observe;

import static dev.rivet.core.isa.Registers.A0;
import static dev.rivet.core.isa.Registers.A1;
import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.SP;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.RegisterList;
import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import java.util.ArrayList;
import java.util.List;

/// What one retired instruction did, as a trace shows it. A write counts even if it changed
/// nothing.
///
/// @param privilege the mode that it ran in
/// @param raisedFlags the floating-point exceptions that it signalled
/// @param saturated whether it set `vxsat`
record Effects(Op op, int privilege, int raisedFlags, boolean saturated, List<Access> accesses) {

    /// @param value the bytes, if there are at most eight
    record Access(boolean isStore, long address, long length, long value) {}

    /// The registers of one file that were written, one bit each. `x0` never is.
    int writtenRegisters(Hart hart, RegisterClass file) {
        int written = file == RegisterClass.X ? implicitlyWritten() : 0;
        for (Field field : op.insn.operands()) {
            if (field.isWritten() && field.registerClass(hart.isa()) == file) {
                int register = field.extract(op.bits);
                written |= (field.isPair(hart.isa()) && register != 0 ? 3 : 1) << register;
            }
        }
        return file == RegisterClass.X ? written & ~1 : written;
    }

    List<Integer> writtenCsrs() {
        var csrs = new ArrayList<Integer>();
        if (op.insn.extension() == Extension.ZICSR && Csrs.isWrittenBy(op)) {
            int csr = op.instruction.csr();
            csrs.addAll(csr == Csr.FCSR ? List.of(Csr.FFLAGS, Csr.FRM) : List.of(csr));
        } else if (raisedFlags != 0) {
            csrs.add(Csr.FFLAGS);
        }
        if (saturated) {
            csrs.add(Csr.VXSAT);
        }
        return csrs;
    }

    private int implicitlyWritten() {
        return switch (op.insn) {
            case ECALL, EBREAK -> 1 << A0;
            case CM_JALT -> 1 << RA;
            case CM_PUSH -> 1 << SP;
            case CM_POP, CM_POPRET -> popped();
            case CM_POPRETZ -> popped() | 1 << A0;
            case CM_MVA01S -> 1 << A0 | 1 << A1;
            case CM_MVSA01 -> 1 << op.rs1 | 1 << op.rs2;
            default -> 0;
        };
    }

    private int popped() {
        int registers = 1 << SP;
        for (int i = 0; i < RegisterList.size(op.instruction.rlist()); i++) {
            registers |= 1 << RegisterList.register(i);
        }
        return registers;
    }
}
