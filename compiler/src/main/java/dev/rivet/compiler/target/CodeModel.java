package dev.rivet.compiler.target;

/// Where the program's symbols may lie, as the psABI's "Code models" defines it.
public enum CodeModel {
    /// Within 2 GiB of address 0.
    MEDLOW,
    /// Within 2 GiB of the code that uses them.
    MEDANY,
    /// Anywhere.
    LARGE;

    /// Reads a name of GCC's or of llc's.
    ///
    /// @throws IllegalArgumentException if that is no model
    public static CodeModel parse(String text) {
        return switch (text) {
            case "medlow", "small" -> MEDLOW;
            case "medany", "medium" -> MEDANY;
            case "large" -> LARGE;
            default ->
                    throw new IllegalArgumentException(
                            "choose medlow (or small), medany (or medium) or large");
        };
    }
}
