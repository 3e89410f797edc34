package dev.rivet.core.diag;

/// Where a diagnostic points.
///
/// @param file a file name, or for binary input a place such as `libc.a(exit.o):(.text+0x12)`
/// @param line counted from 1, or 0 where there is no source line
/// @param column counted from 1
/// @param width how many characters to underline
/// @param sourceLine the text of that line
public record Location(String file, int line, int column, int width, String sourceLine) {
    /// For a problem that belongs to no input, such as a bad option.
    public static final Location NONE = of("");

    /// A whole file, or a place that has no source line.
    public static Location of(String place) {
        return new Location(place, 0, 0, 0, "");
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line + ":" + column;
    }
}
