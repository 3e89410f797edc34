package dev.rivet.compiler.debug;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Metadata.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A function, a block in it, or one inlined copy of either, and the code that it became.
final class Scope {
    /// A `!DISubprogram` or a `!DILexicalBlock`.
    final Node node;

    /// The location of the call that brought this copy here; null in the function's own code.
    final @Nullable Node inlinedAt;

    final @Nullable Scope parent;
    final List<Scope> children = new ArrayList<>();
    final List<Local> locals = new ArrayList<>();

    /// Pairs of a first step and the step after the last, in order.
    final IntList steps = new IntList();

    final List<UnitWriter.Range> ranges = new ArrayList<>();

    Scope(Node node, @Nullable Node inlinedAt, @Nullable Scope parent) {
        this.node = node;
        this.inlinedAt = inlinedAt;
        this.parent = parent;
    }

    /// Adds steps, which come after all earlier ones, to this scope and those around it.
    void cover(int from, int to) {
        for (Scope scope = this; scope != null; scope = scope.parent) {
            IntList own = scope.steps;
            if (own.isEmpty() && scope.parent != null) {
                scope.parent.children.add(scope);
            }
            if (!own.isEmpty() && scope.end() == from) {
                own.set(own.size() - 1, to);
            } else {
                own.addAll(from, to);
            }
        }
    }

    boolean hasCode() {
        return !steps.isEmpty();
    }

    int start() {
        return steps.get(0);
    }

    int end() {
        return steps.get(steps.size() - 1);
    }
}
