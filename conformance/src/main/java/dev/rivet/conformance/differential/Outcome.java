package dev.rivet.conformance.differential;

import dev.rivet.ir.interpreter.Interpretation;
import org.jspecify.annotations.Nullable;

/// What one [Trial] showed.
///
/// @param symptom one line, the same for the same fault as the program shrinks
/// @param detail the diff or the diagnostics
/// @param expected what the program should do; null if it is not even valid
public record Outcome(Kind kind, String symptom, String detail, @Nullable Interpretation expected) {
    /// The last three are faults of the toolchain.
    public enum Kind {
        AGREES,
        /// The program is invalid or undefined, or the interpreter cannot follow it.
        CANNOT_JUDGE,
        DIFFERS,
        /// A valid program was refused.
        REFUSED,
        CRASHES
    }

    public boolean isFault() {
        return kind != Kind.AGREES && kind != Kind.CANNOT_JUDGE;
    }

    public boolean isLike(Outcome other) {
        return kind == other.kind && symptom.equals(other.symptom);
    }
}
