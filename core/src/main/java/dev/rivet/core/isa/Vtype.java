package dev.rivet.core.isa;

import java.util.List;

/// The bits of `vtype` that `vsetvli` sets (RVV 1.0, section 3.4).
public final class Vtype {
    public static final int TAIL_AGNOSTIC = 1 << 6;
    public static final int MASK_AGNOSTIC = 1 << 7;

    /// The spellings of vsew and vlmul, by their bits. A reserved value has none.
    public static final List<String> SEW_NAMES = List.of("e8", "e16", "e32", "e64");

    public static final List<String> LMUL_NAMES =
            List.of("m1", "m2", "m4", "m8", "", "mf8", "mf4", "mf2");

    private static final int SEW_SHIFT = 3;
    private static final int RESERVED_LMUL = -4;

    private Vtype() {}

    /// @param sew the element width in bits
    /// @param lmulLog2 from -3 for `mf8` to 3 for `m8`
    public static int of(int sew, int lmulLog2, boolean tailAgnostic, boolean maskAgnostic) {
        return (lmulLog2 & 7)
                | Integer.numberOfTrailingZeros(sew / 8) << SEW_SHIFT
                | (tailAgnostic ? TAIL_AGNOSTIC : 0)
                | (maskAgnostic ? MASK_AGNOSTIC : 0);
    }

    /// The element width in bits.
    public static int sew(int vtype) {
        return 8 << (vtype >> SEW_SHIFT & 7);
    }

    public static int lmulLog2(int vtype) {
        return vtype << 29 >> 29;
    }

    /// SEW / LMUL, which with VLEN decides VLMAX.
    public static int ratio(int vtype) {
        return (sew(vtype) << 3) >> (lmulLog2(vtype) + 3);
    }

    /// Whether no machine supports these bits.
    public static boolean isReserved(long vtype) {
        return vtype >>> 8 != 0 || sew((int) vtype) > 64 || lmulLog2((int) vtype) == RESERVED_LMUL;
    }

    /// As `vsetvli` writes it: `e32, m1, ta, ma`, or a number if it is reserved.
    public static String spell(int vtype) {
        if (isReserved(vtype)) {
            return Integer.toString(vtype);
        }
        return SEW_NAMES.get(vtype >> SEW_SHIFT & 7)
                + ", "
                + LMUL_NAMES.get(vtype & 7)
                + ((vtype & TAIL_AGNOSTIC) != 0 ? ", ta" : ", tu")
                + ((vtype & MASK_AGNOSTIC) != 0 ? ", ma" : ", mu");
    }
}
