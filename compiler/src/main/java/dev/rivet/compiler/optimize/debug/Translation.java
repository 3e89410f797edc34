package dev.rivet.compiler.optimize.debug;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.ir.Body;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// Puts bindings in other terms, and keeps shared what was shared.
final class Translation {
    private final Body from;
    private final IntUnaryOperator values;
    private final UnaryOperator<Subject> subjects;
    private final IdentityHashMap<List<Binding>, List<Binding>> done = new IdentityHashMap<>();

    Translation(Body from, IntUnaryOperator values, UnaryOperator<Subject> subjects) {
        this.from = from;
        this.values = values;
        this.subjects = subjects;
    }

    @Nullable Binding of(Binding binding) {
        Binding current = binding.current(from);
        return current == null
                ? null
                : current.with(
                        subjects.apply(current.subject()),
                        current.number() == null ? values.applyAsInt(current.value()) : NONE);
    }

    @SuppressWarnings("ReferenceEquality") // an unchanged binding is the same object
    List<Binding> of(List<Binding> state) {
        List<Binding> known = done.get(state);
        if (known == null) {
            var made = new ArrayList<Binding>(state.size());
            boolean isSame = true;
            for (Binding binding : state) {
                Binding moved = of(binding);
                Bindings.add(made, moved);
                isSame &= moved == binding;
            }
            known = isSame ? state : made;
            done.put(state, known);
        }
        return known;
    }
}
