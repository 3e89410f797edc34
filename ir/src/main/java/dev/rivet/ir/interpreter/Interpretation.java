package dev.rivet.ir.interpreter;

import dev.rivet.core.diag.Diagnostic;
import org.jspecify.annotations.Nullable;

/// What interpreting a program showed.
///
/// @param status as a shell would report it; only for a program that [Ending#EXITED]
/// @param output its standard output so far
/// @param steps how many instructions ran
/// @param reason why it did not exit, and where
public record Interpretation(
        Ending ending, int status, byte[] output, long steps, @Nullable Diagnostic reason) {
    /// How the run ended.
    public enum Ending {
        EXITED,
        /// The program did something undefined, so any result of compiling it is right.
        UNDEFINED,
        /// The interpreter cannot tell what happens next.
        UNKNOWN
    }
}
