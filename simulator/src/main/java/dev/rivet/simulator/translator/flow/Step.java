package dev.rivet.simulator.translator.flow;

import dev.rivet.simulator.hart.Hart;

/// One operation of a block: usually an instruction, sometimes part of one or several fused.
///
/// Registers are numbered 0 to 31 for `x` and 32 to 63 for `f`, so a `long` is a set of them.
/// Register 0 is always zero and needs no care, so it also stands for "none".
public abstract class Step {
    public static final int NONE = 0;
    public static final int FIRST_FLOAT = Hart.FIRST_FLOAT;
    public static final int REGISTERS = 64;

    /// What a step needs of its sources that a check made earlier could already have shown.
    public enum Need {
        NOTHING,
        /// The first source is the base of an address.
        ADDRESS,
        /// The result is the first source plus a constant, so needs pass through.
        OFFSET,
        /// The result is the sum of two sources, either of which may be an address.
        SUM,
        /// The result is the second source, which may be an address, plus a multiple of the first.
        INDEXED,
        /// The `f` sources hold NaN-boxed single-precision values.
        BOXED
    }

    /// The instruction that the interpreter starts again if this step cannot finish.
    public long pc;

    /// How many instructions retire with this step.
    public int count = 1;

    public int target;
    public int first;
    public int second;
    public int third;
    public long immediate;
    public Need need = Need.NOTHING;

    /// The vector shape that holds after this step, given the one before.
    public int shapeAfter(int shape) {
        return shape;
    }

    public final long sources() {
        return (1L << first | 1L << second | 1L << third) & ~1L;
    }

    public final long targets() {
        return 1L << target & ~1L;
    }
}
