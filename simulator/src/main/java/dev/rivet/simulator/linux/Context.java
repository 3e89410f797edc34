package dev.rivet.simulator.linux;

import dev.rivet.core.isa.Csr;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.VectorState;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;

/// A copy of a thread's registers, for while it is not in the hart.
final class Context {
    final long[] x;
    final long[] f;
    final byte[] v;
    long pc;
    long fcsr;
    long vstart;
    long vl;
    long vtype;
    long vcsr;

    Context(Hart hart) {
        x = Arrays.copyOf(hart.registers(), Hart.REGISTERS);
        f = Arrays.copyOfRange(hart.registers(), Hart.FIRST_FLOAT, hart.registers().length);
        pc = hart.pc();
        fcsr = hart.fcsr();
        VectorState vector = hart.vector();
        v = hasVectors(hart) ? vector.registers().toArray(ValueLayout.JAVA_BYTE) : new byte[0];
        vstart = vector.readCsr(Csr.VSTART);
        vl = vector.readCsr(Csr.VL);
        vtype = vector.readCsr(Csr.VTYPE);
        vcsr = vector.readCsr(Csr.VCSR);
    }

    void restore(Hart hart) {
        for (int i = 0; i < Hart.REGISTERS; i++) {
            hart.setX(i, x[i]);
            hart.setF(i, f[i]);
        }
        hart.setPc(pc);
        hart.setFcsr(fcsr);
        hart.setReservation(Hart.NO_RESERVATION);
        if (hasVectors(hart)) {
            VectorState vector = hart.vector();
            vector.registers().copyFrom(MemorySegment.ofArray(v));
            vector.restore(vl, vtype);
            vector.writeCsr(Csr.VSTART, vstart);
            vector.writeCsr(Csr.VCSR, vcsr);
        }
    }

    private static boolean hasVectors(Hart hart) {
        return hart.isa().elen() != 0;
    }
}
