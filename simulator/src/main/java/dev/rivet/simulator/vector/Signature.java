package dev.rivet.simulator.vector;

/// The operands of an operation, and the special rules that it follows.
///
/// @param vs1 also describes a scalar or an immediate in that field
/// @param count the fields of a segment, or the registers of a whole-register instruction
/// @param traits a set of the constants below
record Signature(Role vd, Role vs2, Role vs1, int count, int traits) {
    /// The old destination is an operand.
    static final int ACCUMULATES = 1;

    /// The `vd` field names the data to store, and no register is written.
    static final int STORES = 1 << 1;

    /// `v0` holds carries or choices, so every element is active.
    static final int V0_IS_DATA = 1 << 2;

    /// The destination may share no register with a source, nor with the mask.
    static final int DISJOINT = 1 << 3;

    /// It cannot be resumed, so `vstart` must be zero.
    static final int RUNS_FROM_ZERO = 1 << 4;

    /// It needs the upper half of a product, which the Zve64 subsets lack at SEW 64.
    static final int HIGH_PRODUCT = 1 << 5;

    /// It runs under any `vtype`, even an illegal one.
    static final int IGNORES_VTYPE = 1 << 6;

    Signature(Role vd, Role vs2, Role vs1) {
        this(vd, vs2, vs1, 1, 0);
    }

    Signature with(int added) {
        return new Signature(vd, vs2, vs1, count, traits | added);
    }

    boolean has(int trait) {
        return (traits & trait) != 0;
    }

    /// Whether it works on `vl` elements, and not on a fixed amount or on a mask's bytes.
    boolean hasLanes() {
        return vd.hasLanes() || vs2.hasLanes();
    }

    boolean usesFloat() {
        return vd.isFloat() || vs2.isFloat() || vs1.isFloat();
    }
}
