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
        String number = forJava(text);
        long bits =
                switch (width) {
                    case 2 -> Float.floatToFloat16(roundToOdd(Double.parseDouble(number))) & 0xffff;
                    case 4 -> Float.floatToIntBits(Float.parseFloat(number)) & 0xffffffffL;
                    default -> Double.doubleToLongBits(Double.parseDouble(number));
                };
        return text.startsWith("-") ? bits | 1L << (8 * width - 1) : bits;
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
        // GNU as lets a literal start with 0f or 0d.
        if (digits.length() > 2 && (digits.startsWith("0f") || digits.startsWith("0d"))) {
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
