package dev.rivet.simulator.translator.x86.runtime;

import dev.rivet.core.softfloat.FloatFlags;

/// The host's floating-point control and status register, in the guest's terms.
///
/// With exceptions masked, SSE raises the same five flags as RISC-V in the same cases, and both
/// detect tininess after rounding. The flags gather in MXCSR and are merged only when read.
public final class Mxcsr {
    /// The values of `frm` below this, all but round-to-nearest-max-magnitude, exist on the host.
    public static final int HOST_MODES = 4;

    public static final int FLAG_BITS = 0x3f;

    private static final int ALL_EXCEPTIONS_MASKED = 0x1f80;
    private static final int ROUNDING_SHIFT = 13;

    /// By `frm`: to nearest even, towards zero, down, up.
    private static final int[] ROUNDING_CONTROL = {0, 3, 1, 2};

    private static final int INVALID = 1;
    private static final int DIVIDE_BY_ZERO = 1 << 2;
    private static final int OVERFLOW = 1 << 3;
    private static final int UNDERFLOW = 1 << 4;
    private static final int PRECISION = 1 << 5;

    private Mxcsr() {}

    /// The host's two-bit code for one of its rounding modes.
    public static int roundingControl(int mode) {
        return ROUNDING_CONTROL[mode];
    }

    /// With no flag raised.
    public static int forMode(int mode) {
        return ALL_EXCEPTIONS_MASKED | roundingControl(mode % HOST_MODES) << ROUNDING_SHIFT;
    }

    public static int fflags(int mxcsr) {
        return ((mxcsr & INVALID) != 0 ? FloatFlags.INVALID : 0)
                | ((mxcsr & DIVIDE_BY_ZERO) != 0 ? FloatFlags.DIVIDE_BY_ZERO : 0)
                | ((mxcsr & OVERFLOW) != 0 ? FloatFlags.OVERFLOW : 0)
                | ((mxcsr & UNDERFLOW) != 0 ? FloatFlags.UNDERFLOW : 0)
                | ((mxcsr & PRECISION) != 0 ? FloatFlags.INEXACT : 0);
    }
}
