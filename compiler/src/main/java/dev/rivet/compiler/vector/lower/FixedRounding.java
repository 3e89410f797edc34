package dev.rivet.compiler.vector.lower;

/// Values of `vxrm` (RVV 1.0, section 3.8).
final class FixedRounding {
    static final int NEAREST_UP = 0;
    static final int DOWN = 2;
    static final int COUNT = 4;

    private FixedRounding() {}
}
