package dev.rivet.compiler.mir;

import dev.rivet.core.isa.Insn;

/// Packs the fields of an instruction that are neither registers nor its immediate. Combine them
/// with `|`. Zero leaves each at its default: dynamic rounding, no ordering, no mask.
public final class Mode {
    /// A vector instruction that v0 masks.
    public static final int MASKED = 1 << 8;

    private static final int VALUE_MASK = MASKED - 1;
    private static final int CONTROL_SHIFT = 9;

    private Mode() {}

    /// A rounding mode, an atomic ordering or a count of segments.
    public static int of(int value) {
        return value + 1;
    }

    /// A CSR, a fence's predecessors, a register list, or the vtype that is set or needed.
    public static int control(int value) {
        return value << CONTROL_SHIFT;
    }

    /// What was given to [#of], or else `otherwise`.
    public static int value(int mode, int otherwise) {
        return (mode & VALUE_MASK) == 0 ? otherwise : (mode & VALUE_MASK) - 1;
    }

    /// The branch of a `PREDICATED` instruction.
    public static int of(Insn branch) {
        return of(branch.ordinal() - Insn.BEQ.ordinal());
    }

    public static Insn branch(int mode) {
        return Insn.ALL.get(Insn.BEQ.ordinal() + value(mode, 0));
    }

    public static int controlValue(int mode) {
        return mode >>> CONTROL_SHIFT;
    }
}
