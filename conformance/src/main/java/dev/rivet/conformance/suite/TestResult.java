package dev.rivet.conformance.suite;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/// How one test went under one cell of the matrix.
///
/// @param cell the matrix's words for it
/// @param command a shell command that repeats a failure, or empty
public record TestResult(
        Path file, List<String> cell, Verdict verdict, String command, Duration time) {
    /// The file, and its cell if there is a matrix.
    public String name() {
        return cell.isEmpty() ? file.toString() : file + " [" + String.join(" ", cell) + "]";
    }
}
