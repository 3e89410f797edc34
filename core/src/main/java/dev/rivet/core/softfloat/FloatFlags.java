package dev.rivet.core.softfloat;

/// The exception flags, at their positions in `fflags`.
public final class FloatFlags {
    public static final int INEXACT = 1;
    public static final int UNDERFLOW = 2;
    public static final int OVERFLOW = 4;
    public static final int DIVIDE_BY_ZERO = 8;
    public static final int INVALID = 16;

    private FloatFlags() {}
}
