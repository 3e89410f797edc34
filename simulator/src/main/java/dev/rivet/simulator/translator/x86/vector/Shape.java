package dev.rivet.simulator.translator.x86.vector;

/// What a translation knows of `vtype` and `vl`, packed into an `int`.
///
/// At run time the context's `SHAPE` word stands for `vtype`, and tells `vl` only if that is VLMAX.
/// Within a block, `vsetivli` can make a shorter length known.
final class Shape {
    static final int ILLEGAL = 1 << 8;

    private static final int VTYPE_MASK = ILLEGAL - 1;
    private static final int LENGTH_SHIFT = 9;

    private Shape() {}

    /// @param length `vl`, which must be a power of two, or 0 if it is not known
    static int of(int vtype, int length) {
        return vtype | length << LENGTH_SHIFT;
    }

    static int atRunTime(int vtype, int vl, int vlmax) {
        return of(vtype, vl == vlmax ? vl : 0);
    }

    static int vtype(int shape) {
        return shape & VTYPE_MASK;
    }

    static int length(int shape) {
        return shape >> LENGTH_SHIFT;
    }
}
