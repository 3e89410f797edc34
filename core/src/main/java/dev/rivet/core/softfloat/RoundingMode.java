package dev.rivet.core.softfloat;

import org.jspecify.annotations.Nullable;

/// The rounding modes. The first five are in the order of their encodings in `frm`.
public enum RoundingMode {
    NEAREST_EVEN,
    TOWARD_ZERO,
    DOWN,
    UP,
    NEAREST_AWAY,
    /// Sets the last bit of an inexact result. It has no encoding; `vfncvt.rod.f.f.w` uses it.
    ODD;

    private static final RoundingMode[] MODES = values();

    /// The mode that a three-bit `frm` value selects, or null if that value is reserved.
    public static @Nullable RoundingMode decode(int frm) {
        if (frm == 0) {
            return NEAREST_EVEN;
        }
        return frm <= NEAREST_AWAY.ordinal() ? MODES[frm] : null;
    }

    /// Rounds the magnitude `value / 2^shift` to an integer. `value` is below 2^63, `shift` is at
    /// least 1, and `negative` is the sign of the number that the magnitude belongs to.
    long shiftRight(boolean negative, long value, int shift) {
        long kept = shift < Long.SIZE ? value >>> shift : 0;
        long lost = Bits.lostFraction(value, shift);
        if (lost == 0) {
            return kept;
        }
        boolean halfOrMore = lost < 0;
        boolean awayFromZero =
                switch (this) {
                    case NEAREST_EVEN -> halfOrMore && (lost != Long.MIN_VALUE || (kept & 1) != 0);
                    case TOWARD_ZERO -> false;
                    case DOWN -> negative;
                    case UP -> !negative;
                    case NEAREST_AWAY -> halfOrMore;
                    case ODD -> (kept & 1) == 0;
                };
        return awayFromZero ? kept + 1 : kept;
    }

    /// Whether a result too large for its format becomes infinite, and not the largest number.
    boolean overflowsToInfinity(boolean negative) {
        return switch (this) {
            case NEAREST_EVEN, NEAREST_AWAY -> true;
            case TOWARD_ZERO, ODD -> false;
            case DOWN -> negative;
            case UP -> !negative;
        };
    }
}
