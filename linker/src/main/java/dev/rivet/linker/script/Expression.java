package dev.rivet.linker.script;

import dev.rivet.linker.model.OutputSection;
import org.jspecify.annotations.Nullable;

/// An expression of a script, ready to be evaluated against a layout.
public interface Expression {
    Value evaluate(Scope scope);

    /// A symbol on its own.
    record Reference(String name, Place place) implements Expression {
        @Override
        public Value evaluate(Scope scope) {
            return scope.symbol(name, place);
        }
    }

    /// What an expression can ask of the layout in progress.
    interface Scope {
        Value dot();

        /// The output section whose description holds the expression.
        @Nullable OutputSection currentSection();

        Value symbol(String name, Place place);

        /// Whether an object defines the symbol, or the script did before this point.
        boolean isDefined(String name);

        OutputSection section(String name, Place place);

        long origin(String region, Place place);

        long length(String region, Place place);

        long headersSize();

        long pageSize();

        /// The address that an option gave to a segment, or `fallback`.
        long segmentStart(String segment, long fallback);

        /// Notes where the data that is read-only after start-up begins, and where it ends.
        void startRelro(long address);

        void endRelro(long address);

        /// Notes a problem, which counts only if it is still there in the final layout.
        void complain(Place place, String message);
    }
}
