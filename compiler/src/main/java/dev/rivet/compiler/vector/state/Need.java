package dev.rivet.compiler.vector.state;

import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.VectorCode;
import org.jspecify.annotations.Nullable;

/// What one instruction, or a run of them, needs of `vl` and `vtype`.
///
/// @param vtypes those that will do: see [Vtypes]
/// @param preferred the vtype that it was written for
/// @param length a [canonical][Needs#canonical] length, [#ANY] or [#NONZERO]
/// @param source the code or register that gives that length here
record Need(long vtypes, int preferred, int length, int source) {
    static final int ANY = -1;
    static final int NONZERO = -2;

    boolean isFlexible() {
        return length < 0;
    }

    /// Whether a length that is known, or else [#ANY], will do.
    boolean accepts(int given) {
        return length == ANY
                || length == given
                || (length == NONZERO && given > 0 && given <= VectorCode.VLMAX);
    }

    /// What serves both this and `later`, and can be set where this is; null if nothing does.
    @Nullable Need and(Need later) {
        long both = vtypes & later.vtypes;
        if (Vtypes.isEmpty(both)) {
            return null;
        } else if (later.accepts(length)) {
            return new Need(both, preferred, length, source);
        }
        return accepts(later.length) && !Reg.isVirtual(later.source)
                ? new Need(both, later.preferred, later.length, later.source)
                : null;
    }
}
