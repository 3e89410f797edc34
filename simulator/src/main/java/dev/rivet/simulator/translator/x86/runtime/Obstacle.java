package dev.rivet.simulator.translator.x86.runtime;

/// Rare states of the hart in which some templates must not run. Generated code never enters or
/// leaves one. It tests for an obstacle only after the hart has once been seen with it.
public final class Obstacle {
    /// `frm` is invalid, or a mode that the host lacks.
    public static final int ROUNDING_MODE = 1;

    /// `vstart` is not 0.
    public static final int VSTART = 2;

    private Obstacle() {}
}
