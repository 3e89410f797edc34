package dev.rivet.simulator.hart;

import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Vtype;
import org.jspecify.annotations.Nullable;

/// A value of `vtype` that a hart supports.
public record VectorType(int sew, int lmulLog2, boolean tailAgnostic, boolean maskAgnostic) {
    /// Null for what sets `vill`: reserved bits, and any SEW above ELEN or above LMUL * ELEN. The
    /// specification lets a machine support more, so a portable program cannot count on it.
    public static @Nullable VectorType decode(long vtype, Isa isa) {
        int bits = (int) vtype;
        if (Vtype.isReserved(vtype)
                || Vtype.sew(bits) > isa.elen() >> Math.max(0, -Vtype.lmulLog2(bits))) {
            return null;
        }
        return new VectorType(
                Vtype.sew(bits),
                Vtype.lmulLog2(bits),
                (bits & Vtype.TAIL_AGNOSTIC) != 0,
                (bits & Vtype.MASK_AGNOSTIC) != 0);
    }

    public int vlmax(int vlen) {
        return lmulLog2 >= 0 ? (vlen << lmulLog2) / sew : (vlen >> -lmulLog2) / sew;
    }

    /// The size, as a power of two, of a group that holds VLMAX elements of this width.
    public int emulLog2(int eew) {
        return lmulLog2 + Integer.numberOfTrailingZeros(eew) - Integer.numberOfTrailingZeros(sew);
    }

    /// As `e32, m1, ta, ma`.
    @Override
    public String toString() {
        return Vtype.spell(Vtype.of(sew, lmulLog2, tailAgnostic, maskAgnostic));
    }
}
