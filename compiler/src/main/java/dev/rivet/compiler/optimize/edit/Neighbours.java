package dev.rivet.compiler.optimize.edit;

import dev.rivet.ir.Function;
import dev.rivet.ir.analysis.Aliasing;
import org.jspecify.annotations.Nullable;

/// What the passes on one function may know of the others. The answers never depend on timing.
public interface Neighbours extends Aliasing.Surroundings {
    /// Knows only what attributes say, and so inlines nothing.
    Neighbours UNKNOWN = new Neighbours() {};

    /// The code that may replace a call of `function`.
    default @Nullable Callee callee(Function function) {
        return null;
    }

    /// Whether the function at hand may be active more than once.
    default boolean mayRecurse() {
        return true;
    }
}
