package dev.rivet.compiler.mir;

import java.util.List;

/// The clauses of a landing pad. The unwinder enters it with the exception in a0 and the selector
/// in a1. A type is the symbol of its `type_info`, or [#ANY_TYPE].
public record LandingPad(List<Clause> clauses, boolean cleanup) {
    /// The type of `catch (...)`.
    public static final String ANY_TYPE = "";

    /// Catches one type, or as a filter, everything but its types.
    public record Clause(boolean filter, List<String> types) {}
}
