package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;

/// A name or a constant, as IR spells it.
record Operand(Type type, String text) {
    /// With its type before it.
    @Override
    public String toString() {
        return type + " " + text;
    }
}
