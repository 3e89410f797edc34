package dev.rivet.ir;

/// How a conversion to an integer rounds. In LLVM's own IR it is always towards zero.
public enum Rounding {
    TOWARD_ZERO,
    NEAREST_EVEN,
    DOWN,
    UP,
    NEAREST_AWAY,
    /// As the floating-point environment says.
    DYNAMIC
}
