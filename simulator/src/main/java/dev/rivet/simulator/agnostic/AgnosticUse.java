package dev.rivet.simulator.agnostic;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.shadow.Origin;
import java.util.function.Function;

/// An agnostic element that reached a place where it can change what the program does.
public record AgnosticUse(Origin origin, Op user, Sink sink) {
    public enum Sink {
        BRANCH("a branch"),
        ADDRESS("an address"),
        VECTOR_LENGTH("a vector length"),
        SYSTEM_CALL("a system call");

        private final String description;

        Sink(String description) {
            this.description = description;
        }
    }

    /// @param describe gives an instruction's text and place
    public Diagnostic toDiagnostic(Location program, Function<Op, String> describe) {
        String message =
                "an agnostic lane reaches "
                        + sink.description
                        + "\n  made by "
                        + describe.apply(origin.op())
                        + "\n    as "
                        + origin.kind().description()
                        + ", under "
                        + origin.type()
                        + " with vl = "
                        + origin.vl()
                        + "\n  used by "
                        + describe.apply(user);
        return Diagnostic.warning(program, message).withHint(origin.kind().hint());
    }
}
