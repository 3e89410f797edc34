package dev.rivet.simulator.vector;

import static dev.rivet.simulator.vector.IntegerOperations.below;
import static dev.rivet.simulator.vector.IntegerOperations.narrowing;
import static dev.rivet.simulator.vector.IntegerOperations.same;
import static dev.rivet.simulator.vector.IntegerOperations.wideShift;
import static dev.rivet.simulator.vector.Role.SIGNED;
import static dev.rivet.simulator.vector.Role.UNSIGNED;

import org.jspecify.annotations.Nullable;

/// Arithmetic that rounds as `vxrm` says, or saturates and then sets `vxsat`.
final class FixedPointOperations {
    // The values of vxrm.
    private static final int NEAREST_UP = 0;
    private static final int NEAREST_EVEN = 1;
    private static final int DOWN = 2;

    private FixedPointOperations() {}

    static @Nullable Operation find(Mnemonic name) {
        // Averages halve each operand first, so that 64-bit elements cannot overflow.
        // spotless:off
        return switch (name.stem()) {
            case "vsaddu"  -> same(UNSIGNED, (a, b, _, v) -> below(v.truncate(a + b), a) ? saturate(-1, v) : a + b);
            case "vssubu"  -> same(UNSIGNED, (a, b, _, v) -> below(a, b) ? saturate(0, v) : a - b);
            case "vsadd"   -> same(SIGNED,   (a, b, _, v) -> unlessOverflow(a + b, a, ~b, v));
            case "vssub"   -> same(SIGNED,   (a, b, _, v) -> unlessOverflow(a - b, a, b, v));
            case "vaaddu"  -> same(UNSIGNED, (a, b, _, v) -> (a >>> 1) + (b >>> 1) + (a & b & 1) + increment(a + b, 1, v));
            case "vaadd"   -> same(SIGNED,   (a, b, _, v) -> (a >> 1) + (b >> 1) + (a & b & 1) + increment(a + b, 1, v));
            case "vasubu"  -> same(UNSIGNED, (a, b, _, v) -> (a >>> 1) - (b >>> 1) - (~a & b & 1) + increment(a - b, 1, v));
            case "vasub"   -> same(SIGNED,   (a, b, _, v) -> (a >> 1) - (b >> 1) - (~a & b & 1) + increment(a - b, 1, v));
            case "vsmul"   -> same(SIGNED,   (a, b, _, v) -> multiplyFractions(a, b, v)).with(Signature.HIGH_PRODUCT);
            case "vssrl"   -> same(UNSIGNED, (a, b, _, v) -> shiftUnsigned(a, (int) b & (v.sew - 1), v));
            case "vssra"   -> same(SIGNED,   (a, b, _, v) -> shiftSigned(a, (int) b & (v.sew - 1), v));
            case "vnclipu" -> narrowing(UNSIGNED, (a, b, _, v) -> clipUnsigned(shiftUnsigned(a, wideShift(b, v), v), v));
            case "vnclip"  -> narrowing(SIGNED,   (a, b, _, v) -> clipSigned(shiftSigned(a, wideShift(b, v), v), v));
            default -> null;
        };
        // spotless:on
    }

    /// What rounding adds to `value >> shift`.
    private static long increment(long value, int shift, Lanes lanes) {
        if (shift == 0) {
            return 0;
        }
        long lost = value << -shift;
        long half = lost >>> (Long.SIZE - 1);
        long odd = value >>> shift & 1;
        return switch (lanes.state.vxrm()) {
            case NEAREST_UP -> half;
            case NEAREST_EVEN -> lost == Long.MIN_VALUE ? odd : half;
            case DOWN -> 0;
            default -> lost == 0 ? 0 : 1 - odd;
        };
    }

    private static long shiftUnsigned(long value, int shift, Lanes lanes) {
        return (value >>> shift) + increment(value, shift, lanes);
    }

    private static long shiftSigned(long value, int shift, Lanes lanes) {
        return (value >> shift) + increment(value, shift, lanes);
    }

    /// A difference overflows when its operands differ in sign and it differs from the first.
    private static long unlessOverflow(long difference, long a, long b, Lanes lanes) {
        return lanes.toTop((a ^ b) & (a ^ difference)) < 0 ? signedLimit(a, lanes) : difference;
    }

    /// Only minus one times minus one is out of range.
    private static long multiplyFractions(long a, long b, Lanes lanes) {
        if (a == b && lanes.toTop(a) == Long.MIN_VALUE) {
            return signedLimit(0, lanes);
        }
        int shift = lanes.sew - 1;
        long low = a * b;
        return (Math.multiplyHigh(a, b) << -shift | low >>> shift) + increment(low, shift, lanes);
    }

    private static long clipUnsigned(long value, Lanes lanes) {
        return lanes.truncate(value) == value ? value : saturate(-1, lanes);
    }

    private static long clipSigned(long value, Lanes lanes) {
        return lanes.toTop(value) >> -lanes.sew == value ? value : signedLimit(value, lanes);
    }

    /// Saturates to the most negative or the most positive element, by the sign of `sign`.
    private static long signedLimit(long sign, Lanes lanes) {
        return saturate((sign < 0 ? Long.MIN_VALUE : Long.MAX_VALUE) >> -lanes.sew, lanes);
    }

    private static long saturate(long limit, Lanes lanes) {
        lanes.state.setVxsat(1);
        return limit;
    }
}
