package dev.rivet.simulator.translator.x86.runtime;

/// Rare states of the hart in which some templates must not run. Generated code allows for one only
/// after the hart has once been seen with it.
public final class Obstacle {
    /// `frm` is invalid, or a mode that the host lacks. Generated code never changes that.
    public static final int ROUNDING_MODE = 1;

    /// `vstart` is not 0.
    public static final int VSTART = 2;

    /// One of `Convention.POINTERS` lies outside guest memory. Generated code can bring this about,
    /// but stops before the next region if it has been written not to expect it.
    public static final int WILD_POINTER = 4;

    private Obstacle() {}
}
