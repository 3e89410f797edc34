package dev.rivet.compiler.optimize.debug;

import dev.rivet.ir.Metadata.Node;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/// Follows variables through the inlining of one call. In the copied code the callee's variables
/// are as they were, and the caller's as they are at the call.
public final class Inlining {
    private final Bindings caller;
    private final Bindings callee;
    private final List<Binding> atCall;
    private final Translation translation;
    private final IdentityHashMap<List<Binding>, List<Binding>> joined = new IdentityHashMap<>();

    /// @param values gives the copy of a value, or `NONE`
    /// @param locations gives a location as reached through the call
    public Inlining(
            Bindings caller,
            int call,
            Bindings callee,
            IntUnaryOperator values,
            UnaryOperator<Node> locations) {
        this.caller = caller;
        this.callee = callee;
        atCall = Objects.requireNonNullElse(caller.stateAt(call), Bindings.NOTHING);
        Map<Subject, Subject> subjects = new HashMap<>();
        translation =
                new Translation(
                        callee.body,
                        values,
                        subject ->
                                subjects.computeIfAbsent(
                                        subject, old -> old.at(locations.apply(old.location()))));
        if (!callee.isEmpty()) {
            caller.body.debugTrail().follow();
        }
        for (Binding declaration : callee.declarations()) {
            Binding moved = translation.of(declaration);
            if (moved != null) {
                caller.declare(moved);
            }
        }
    }

    /// Gives `copy`, which has its new location, the state of the callee's `original`.
    public void carry(int original, int copy) {
        List<Binding> own = callee.stateAt(original);
        if (own != null) {
            caller.setState(
                    copy,
                    joined.computeIfAbsent(
                            own, state -> Bindings.joined(translation.of(state), atCall)));
        }
    }
}
