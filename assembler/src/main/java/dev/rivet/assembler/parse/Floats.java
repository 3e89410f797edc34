package dev.rivet.assembler.parse;

import java.util.Locale;

/// Floating-point literals.
final class Floats {
    private Floats() {}

    /// The value, or NaN if `text` is not a number.
    static double parse(String text) {
        try {
            return Double.parseDouble(forJava(text));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /// The bits of the nearest value that is `width` bytes wide.
    ///
    /// @throws NumberFormatException if `text` is not a number
    static long bits(String text, int width) {
        int colon = text.indexOf(':');
        if (colon == 0 || (colon == 2 && text.startsWith("0"))) {
            return rawBits(text.substring(colon + 1), width);
        }
        String number = forJava(text);
        long bits =
                switch (width) {
                    case 2 -> Float.floatToFloat16(roundToOdd(Double.parseDouble(number))) & 0xffff;
                    case 4 -> Float.floatToIntBits(Float.parseFloat(number)) & 0xffffffffL;
                    default -> Double.doubleToLongBits(Double.parseDouble(number));
                };
        // Both GNU as and LLVM fill the payload of a NaN with ones.
        bits |= number.endsWith("NaN") ? -1L >>> (Long.SIZE + 1 - 8 * width) : 0;
        return text.startsWith("-") ? bits | 1L << (8 * width - 1) : bits;
    }

    /// After a colon, as in `0f:7fc00000`, hexadecimal digits give the bits from the top down.
    ///
    /// @throws NumberFormatException if they are not that, or are too many
    private static long rawBits(String digits, int width) {
        int missing = 2 * width - digits.length();
        if (missing < 0) {
            throw new NumberFormatException(digits);
        }
        return Long.parseUnsignedLong(digits, 16) << (4 * missing);
    }

    /// An odd last bit records that something was lost, so that rounding again is right.
    private static float roundToOdd(double value) {
        float nearest = (float) value;
        if (nearest == value
                || (Float.floatToIntBits(nearest) & 1) != 0
                || !Float.isFinite(nearest)) {
            return nearest;
        }
        return Math.nextAfter(nearest, value);
    }

    private static String forJava(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        int signs = lower.startsWith("-") || lower.startsWith("+") ? 1 : 0;
        String digits = lower.substring(signs);
        // GNU as lets a literal start with 0f, 0d or 0r.
        if (digits.length() > 2
                && digits.charAt(0) == '0'
                && "fdr".indexOf(digits.charAt(1)) >= 0) {
            digits = digits.substring(2);
        }
        return lower.substring(0, signs)
                + switch (digits) {
                    case "inf", "infinity" -> "Infinity";
                    case "nan" -> "NaN";
                    default -> digits;
                };
    }
}
