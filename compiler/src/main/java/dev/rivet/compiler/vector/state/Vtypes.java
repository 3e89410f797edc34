package dev.rivet.compiler.vector.state;

import dev.rivet.core.isa.Vtype;
import java.util.function.IntPredicate;

/// Sets of vtypes, as a `long`: any of some shapes (a SEW with an LMUL), with any of some tail
/// policies and any of some mask policies.
final class Vtypes {
    /// Stands for `vill` too, so no instruction accepts it.
    static final long UNKNOWN = -1;

    /// A shape's bit is numbered by the low bits of its vtype.
    private static final long SHAPES = 0xffff_ffffL;

    private static final long TAIL_UNDISTURBED = 1L << 32;
    private static final long TAIL_AGNOSTIC = 1L << 33;
    private static final long MASK_UNDISTURBED = 1L << 34;
    private static final long MASK_AGNOSTIC = 1L << 35;

    static final long ANY_TAIL = TAIL_UNDISTURBED | TAIL_AGNOSTIC;
    static final long ANY_MASK = MASK_UNDISTURBED | MASK_AGNOSTIC;

    private Vtypes() {}

    static long only(int vtype) {
        return 1L << (vtype & (Integer.SIZE - 1))
                | ((vtype & Vtype.TAIL_AGNOSTIC) != 0 ? TAIL_AGNOSTIC : TAIL_UNDISTURBED)
                | ((vtype & Vtype.MASK_AGNOSTIC) != 0 ? MASK_AGNOSTIC : MASK_UNDISTURBED);
    }

    /// The shapes that a machine with this ELEN surely has, and that pass `test`.
    static long shapes(int elen, IntPredicate test) {
        long shapes = 0;
        for (int vtype = 0; vtype < Integer.SIZE; vtype++) {
            if (!Vtype.isReserved(vtype)
                    && Vtype.sew(vtype) <= elen
                    && Vtype.ratio(vtype) <= elen
                    && test.test(vtype)) {
                shapes |= 1L << vtype;
            }
        }
        return shapes;
    }

    /// The ratio that all of `set` has; 0 if there is none.
    static int ratio(long set) {
        int ratio = set == UNKNOWN ? 0 : Vtype.ratio(Long.numberOfTrailingZeros(set));
        for (long rest = set & SHAPES; rest != 0 && ratio != 0; rest &= rest - 1) {
            ratio = Vtype.ratio(Long.numberOfTrailingZeros(rest)) == ratio ? ratio : 0;
        }
        return ratio;
    }

    static boolean isEmpty(long set) {
        return (set & SHAPES) == 0 || (set & ANY_TAIL) == 0 || (set & ANY_MASK) == 0;
    }

    static boolean contains(long set, long subset) {
        return (subset & ~set) == 0;
    }

    /// One member, as agnostic as may be, and with the shape of `preferred` if that is there.
    static int choose(long set, int preferred) {
        long wanted = set & only(preferred) & SHAPES;
        return Long.numberOfTrailingZeros(wanted != 0 ? wanted : set)
                | ((set & TAIL_AGNOSTIC) != 0 ? Vtype.TAIL_AGNOSTIC : 0)
                | ((set & MASK_AGNOSTIC) != 0 ? Vtype.MASK_AGNOSTIC : 0);
    }
}
