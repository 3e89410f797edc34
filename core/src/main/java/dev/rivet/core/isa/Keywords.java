package dev.rivet.core.isa;

import java.util.List;

/// The spellings of operands that are neither registers nor numbers, each list by value.
public final class Keywords {
    /// The two reserved modes have no name.
    public static final List<String> ROUNDING =
            List.of("rne", "rtz", "rdn", "rup", "rmm", "", "", "dyn");

    /// The constants of Zfa's `fli`. `min` is the format's least positive normal number.
    public static final List<String> FLI =
            List.of(
                    ("-1.0 min 1.52587890625e-05 3.0517578125e-05 0.00390625 0.0078125 0.0625"
                                    + " 0.125 0.25 0.3125 0.375 0.4375 0.5 0.625 0.75 0.875 1.0"
                                    + " 1.25 1.5 1.75 2.0 2.5 3.0 4.0 8.0 16.0 128.0 256.0"
                                    + " 32768.0 65536.0 inf nan")
                            .split(" ", -1));

    /// The letters of a fence's sets, from bit 3 down.
    public static final String FENCE_LETTERS = "iorw";

    private static final List<String> ORDERINGS = List.of("", ".rl", ".aq", ".aqrl");

    private Keywords() {}

    /// The value of `fli`'s constant, for the format whose least normal number is `minNormal`.
    public static double fliValue(int index, double minNormal) {
        return switch (FLI.get(index)) {
            case "min" -> minNormal;
            case "inf" -> Double.POSITIVE_INFINITY;
            case "nan" -> Double.NaN;
            default -> Double.parseDouble(FLI.get(index));
        };
    }

    static String spellFence(int set) {
        var letters = new StringBuilder();
        for (int i = 0; i < FENCE_LETTERS.length(); i++) {
            if ((set << i & 8) != 0) {
                letters.append(FENCE_LETTERS.charAt(i));
            }
        }
        return set == 0 ? "0" : letters.toString();
    }

    static String spellInfix(Field field, int value) {
        return switch (field.kind()) {
            case ORDERING -> ORDERINGS.get(value);
            case SEGMENTS -> value == 1 ? "" : "seg" + value;
            default -> Integer.toString(value);
        };
    }
}
