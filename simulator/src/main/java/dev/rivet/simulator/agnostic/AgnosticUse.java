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
                """
                an agnostic lane reaches %s
                  made by %s
                    as %s, under %s with vl = %d
                  used by %s\
                """
                        .formatted(
                                sink.description,
                                describe.apply(origin.op()),
                                origin.kind().description(),
                                origin.type(),
                                origin.vl(),
                                describe.apply(user));
        return Diagnostic.warning(program, message).withHint(origin.kind().hint());
    }
}
