package dev.rivet.simulator.hart;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.CsrNames;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.util.List;

/// A hart's control and status registers by number. An access that is not allowed throws the
/// illegal-instruction [Trap]. No read has a side effect.
public final class Csrs {
    /// From a counter's number to that of its upper half on RV32.
    public static final int UPPER_HALF = Csr.CYCLEH - Csr.CYCLE;

    /// `cycle`, `time`, `instret`, and then Zihpm's, which count no event.
    private static final int COUNTERS = 32;

    private Csrs() {}

    /// Setting or clearing the bits of `x0` or of an immediate 0 is no write at all.
    public static boolean isWrittenBy(Op op) {
        return op.insn == Insn.CSRRW || op.insn == Insn.CSRRWI || op.rs1 != 0 || op.imm != 0;
    }

    public static long read(Hart hart, int csr) {
        return switch (csr) {
            case Csr.FFLAGS -> withFloats(hart, csr).fflags();
            case Csr.FRM -> withFloats(hart, csr).frm();
            case Csr.FCSR -> withFloats(hart, csr).fcsr();
            case Csr.VSTART, Csr.VXSAT, Csr.VXRM, Csr.VCSR, Csr.VL, Csr.VTYPE, Csr.VLENB ->
                    vectors(hart, csr).readCsr(csr);
            case Csr.JVT -> having(hart, Extension.ZCMT, csr).jvt();
            default -> readOther(hart, csr);
        };
    }

    /// Only for a register that [#read] allows.
    public static void write(Hart hart, int csr, long value) {
        if (Csr.isReadOnly(csr)) {
            throw Trap.illegal("it writes a read-only CSR");
        }
        switch (csr) {
            case Csr.FFLAGS -> hart.setFflags(value);
            case Csr.FRM -> hart.setFrm(value);
            case Csr.FCSR -> hart.setFcsr(value);
            case Csr.VSTART, Csr.VXSAT, Csr.VXRM, Csr.VCSR -> hart.vector().writeCsr(csr, value);
            case Csr.JVT -> hart.setJvt(value);
            default -> hart.platform().writeCsr(csr, value);
        }
    }

    public static Trap floatsOff() {
        return unitOff("floating point", "FS");
    }

    public static Trap vectorsOff() {
        return unitOff("the vector unit", "VS");
    }

    private static long readOther(Hart hart, int csr) {
        if (csr >= Csr.CYCLE && csr < Csr.CYCLE + COUNTERS) {
            return counter(hart, csr);
        }
        if (hart.xlen() == Integer.SIZE && csr >= Csr.CYCLEH && csr < Csr.CYCLEH + COUNTERS) {
            return counter(hart, csr - UPPER_HALF) >>> Integer.SIZE;
        }
        return hart.platform().readCsr(csr);
    }

    private static long counter(Hart hart, int csr) {
        if (csr <= Csr.INSTRET) {
            return hart.platform().counter(hart, csr);
        }
        having(hart, Extension.ZIHPM, csr);
        return 0;
    }

    private static Hart withFloats(Hart hart, int csr) {
        if (hart.isa().has(Extension.ZFINX)) {
            return hart;
        }
        if (!having(hart, Extension.F, csr).platform().isFloatEnabled()) {
            throw floatsOff();
        }
        return hart;
    }

    private static VectorState vectors(Hart hart, int csr) {
        boolean packed = csr == Csr.VXSAT && hart.isa().has(Extension.P); // P saturates too
        if (!packed && !having(hart, Extension.ZVE32X, csr).platform().isVectorEnabled()) {
            throw vectorsOff();
        }
        return hart.vector();
    }

    private static Hart having(Hart hart, Extension extension, int csr) {
        if (!hart.isa().has(extension)) {
            throw MissingExtensions.trap(
                    hart.isa(), "CSR " + CsrNames.name(csr), List.of(extension));
        }
        return hart;
    }

    private static Trap unitOff(String unit, String field) {
        return new Trap(
                Cause.ILLEGAL_INSTRUCTION,
                0,
                unit + " is switched off",
                "start-up code must first set mstatus." + field);
    }
}
