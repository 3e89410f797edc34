package dev.rivet.compiler.target;

/// The `-O` levels.
public enum OptLevel {
    O0,
    O1,
    O2,
    O3,
    /// Small code, where that costs little time.
    OS,
    /// The smallest code.
    OZ;

    /// Reads what follows `-O`.
    ///
    /// @throws IllegalArgumentException if that is no level
    public static OptLevel parse(String text) {
        return switch (text) {
            case "0" -> O0;
            case "1" -> O1;
            case "2" -> O2;
            case "3" -> O3;
            case "s" -> OS;
            case "z" -> OZ;
            default -> throw new IllegalArgumentException("choose -O0, -O1, -O2, -O3, -Os or -Oz");
        };
    }

    /// As the command line spells it: `-Os`.
    @Override
    public String toString() {
        return "-O" + Character.toLowerCase(name().charAt(1));
    }
}
