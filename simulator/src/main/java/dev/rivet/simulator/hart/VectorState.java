package dev.rivet.simulator.hart;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Isa;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/// The vector registers and their CSRs.
public final class VectorState {
    private static final int DEFAULT_VLEN = 128;

    private final int vlenb;
    private final MemorySegment registers;
    private long vl;
    private long vtype;
    private long vstart;
    private long vcsr;

    public VectorState(Isa isa, VectorOptions options, Arena arena) {
        int vlen = options.vlen() != 0 ? options.vlen() : Math.max(DEFAULT_VLEN, isa.minVlen());
        vlenb = vlen / Byte.SIZE;
        registers = arena.allocate((long) Hart.REGISTERS * vlenb);
        vtype = -1L << (isa.xlen() - 1);
    }

    /// All 32 registers, in order.
    public MemorySegment registers() {
        return registers;
    }

    /// Reads vstart, vxsat, vxrm, vcsr, vl, vtype or vlenb.
    public long readCsr(int csr) {
        return switch (csr) {
            case Csr.VSTART -> vstart;
            case Csr.VXSAT -> vcsr & 1;
            case Csr.VXRM -> vcsr >> 1;
            case Csr.VCSR -> vcsr;
            case Csr.VL -> vl;
            case Csr.VTYPE -> vtype;
            default -> vlenb;
        };
    }

    /// Writes vstart, vxsat, vxrm or vcsr.
    public void writeCsr(int csr, long value) {
        switch (csr) {
            case Csr.VSTART -> vstart = value & (vlenb * Byte.SIZE - 1);
            case Csr.VXSAT -> vcsr = (vcsr & 6) | (value & 1);
            case Csr.VXRM -> vcsr = (vcsr & 1) | (value & 3) << 1;
            default -> vcsr = value & 7;
        }
    }

    /// Puts back saved values of vl and vtype. They may come from the guest, and be anything.
    public void restore(long savedVl, long savedVtype) {
        vl = savedVl;
        vtype = savedVtype;
    }
}
