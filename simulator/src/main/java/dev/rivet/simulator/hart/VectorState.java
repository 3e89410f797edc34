package dev.rivet.simulator.hart;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.hart.VectorOptions.VlChoice;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/// The vector registers and their CSRs. `vl` never exceeds VLMAX, and is zero under `vill`.
public final class VectorState {
    private static final int VXRM_MASK = 3;

    private final Isa isa;
    private final VectorOptions options;
    private final int vlen;
    private final VectorRegisters registers;
    private @Nullable SplittableRandom random;
    private @Nullable LaneUse laneUse;
    private long vtype;
    private int vl;
    private int vstart;
    private int vxrm;
    private int vxsat;

    public VectorState(Isa isa, VectorOptions options, Arena arena) {
        this.isa = isa;
        this.options = options;
        vlen = options.vlenFor(isa);
        registers =
                new VectorRegisters(
                        arena.allocate((long) Hart.REGISTERS * vlen / Byte.SIZE, Long.BYTES));
        vtype = illegalVtype();
    }

    public VectorOptions options() {
        return options;
    }

    public int vlen() {
        return vlen;
    }

    /// All 32 registers, in order.
    public MemorySegment registers() {
        return registers.bytes();
    }

    /// The registers by element.
    public VectorRegisters elements() {
        return registers;
    }

    /// Copies the registers to the start of `home`, and keeps them there from now on.
    public void moveTo(MemorySegment home) {
        registers.moveTo(home);
    }

    /// Starts counting lanes, if there is a vector unit. Call it before the first instruction.
    public void countLanes() {
        laneUse = isa.has(Extension.ZVE32X) ? new LaneUse() : null;
    }

    /// Null unless [#countLanes] was called.
    public @Nullable LaneUse laneUse() {
        return laneUse;
    }

    /// Makes the machine's random choices.
    public SplittableRandom random() {
        if (random == null) {
            random = new SplittableRandom(options.seed());
        }
        return random;
    }

    /// Sign-extended from XLEN, so it is negative when `vill` is set.
    public long vtype() {
        return vtype;
    }

    /// The value of `vtype` when `vill` is set.
    public long illegalVtype() {
        return -1L << (isa.xlen() - 1);
    }

    /// VLMAX under any bits for `vtype`, or 0 if they would set `vill`.
    public int vlmax(long bits) {
        VectorType type = VectorType.decode(bits, isa);
        return type == null ? 0 : type.vlmax(vlen);
    }

    /// The `vl` that this machine gives for an unsigned AVL.
    public int grant(long avl, int vlmax) {
        if (avl < 0 || avl >= 2L * vlmax) {
            return vlmax;
        }
        if (avl <= vlmax) {
            return (int) avl;
        }
        return options.vlChoice() == VlChoice.HALF ? Math.ceilDiv((int) avl, 2) : vlmax;
    }

    public int vl() {
        return vl;
    }

    /// The caller vouches that these are consistent; see [#restore] otherwise.
    public void configure(int newVl, long newVtype) {
        vl = newVl;
        vtype = newVtype;
    }

    /// Puts back saved values of vl and vtype. They may come from the guest, and be anything.
    public void restore(long savedVl, long savedVtype) {
        int vlmax = vlmax(savedVtype);
        configure(
                savedVl < 0 ? vlmax : (int) Math.min(savedVl, vlmax),
                vlmax == 0 ? illegalVtype() : savedVtype);
    }

    public int vstart() {
        return vstart;
    }

    /// Keeps enough bits for the largest element index.
    public void setVstart(long index) {
        vstart = (int) index & (vlen - 1);
    }

    public int vxrm() {
        return vxrm;
    }

    public void setVxrm(long mode) {
        vxrm = (int) mode & VXRM_MASK;
    }

    public int vxsat() {
        return vxsat;
    }

    public void setVxsat(long flag) {
        vxsat = (int) flag & 1;
    }

    /// Reads vstart, vxsat, vxrm, vcsr, vl, vtype or vlenb.
    public long readCsr(int csr) {
        return switch (csr) {
            case Csr.VSTART -> vstart;
            case Csr.VXSAT -> vxsat;
            case Csr.VXRM -> vxrm;
            case Csr.VCSR -> vxrm << 1 | vxsat;
            case Csr.VL -> vl;
            case Csr.VTYPE -> vtype;
            default -> vlen / Byte.SIZE;
        };
    }

    /// Writes vstart, vxsat, vxrm or vcsr.
    public void writeCsr(int csr, long value) {
        switch (csr) {
            case Csr.VSTART -> setVstart(value);
            case Csr.VXSAT -> setVxsat(value);
            case Csr.VXRM -> setVxrm(value);
            default -> {
                setVxsat(value);
                setVxrm(value >> 1);
            }
        }
    }
}
