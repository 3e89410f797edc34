package dev.rivet.simulator.host;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/// Tells the user, once each, of things that the guest was refused.
public final class Notes {
    /// A guest must not be able to flood the terminal, or the heap.
    private static final int LIMIT = 50;

    private final Location program;
    private final Consumer<Diagnostic> listener;
    private final Set<String> said = new HashSet<>();

    public Notes(Location program, Consumer<Diagnostic> listener) {
        this.program = program;
        this.listener = listener;
    }

    /// @param hint what to try, or empty
    public void once(String message, String hint) {
        if (said.size() < LIMIT && said.add(message)) {
            listener.accept(Diagnostic.note(program, message).withHint(hint));
            if (said.size() == LIMIT) {
                listener.accept(Diagnostic.note(program, "further notes are left out"));
            }
        }
    }
}
