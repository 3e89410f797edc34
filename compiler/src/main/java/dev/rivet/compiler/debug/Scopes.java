package dev.rivet.compiler.debug;

import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.debug.Di;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The tree of a function's [Scope]s, and the [Local]s in them.
final class Scopes {
    final Scope root;

    /// Nodes compare by identity.
    private record Key(Node node, @Nullable Node inlinedAt) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object object) {
            return object instanceof Key other
                    && node == other.node
                    && inlinedAt == other.inlinedAt;
        }

        @Override
        public int hashCode() {
            return 31 * node.hashCode() + System.identityHashCode(inlinedAt);
        }
    }

    private final Map<Key, Scope> scopes = new HashMap<>();
    private final Map<Key, Local> locals = new HashMap<>();
    private final List<Scope> all = new ArrayList<>();

    Scopes(Node subprogram, Listing listing) {
        root = new Scope(subprogram, null, null);
        all.add(root);
        Scope current = root;
        int start = 0;
        for (int step = 0; step < listing.size(); step++) {
            Node location = listing.location(step);
            Scope scope = find(Di.node(location, "scope"), Di.node(location, "inlinedAt"), 0);
            scope = scope == null ? root : scope;
            if (scope != current && step > start) {
                current.cover(start, step);
                start = step;
            }
            current = scope;
        }
        current.cover(start, listing.size());
        for (Scope scope : all) {
            for (int k = 0; k < scope.steps.size(); k += 2) {
                scope.ranges.add(
                        new UnitWriter.Range(
                                listing.address(scope.steps.get(k)),
                                listing.address(scope.steps.get(k + 1))));
            }
        }
    }

    /// The subprograms of which the function has inlined copies.
    List<Node> inlined() {
        var subprograms = new ArrayList<Node>();
        for (Scope scope : all) {
            if (scope != root && scope.hasCode() && Di.is(scope.node, "DISubprogram")) {
                subprograms.add(scope.node);
            }
        }
        return subprograms;
    }

    /// Null if `node` is not within this function.
    private @Nullable Scope find(@Nullable Node node, @Nullable Node inlinedAt, int depth) {
        if (node == null || depth > Di.MAX_CHAIN) {
            return null;
        }
        var key = new Key(node, inlinedAt);
        Scope scope = scopes.get(key);
        if (scope != null) {
            return scope;
        } else if (Di.is(node, "DISubprogram") && inlinedAt == null) {
            return node == root.node ? root : null;
        } else if (Di.is(node, "DISubprogram")) {
            scope =
                    nest(
                            key,
                            find(
                                    Di.node(inlinedAt, "scope"),
                                    Di.node(inlinedAt, "inlinedAt"),
                                    depth + 1));
        } else {
            Scope outer = find(Di.node(node, "scope"), inlinedAt, depth + 1);
            scope = Di.is(node, "DILexicalBlock") ? nest(key, outer) : outer;
        }
        if (scope != null) {
            scopes.put(key, scope);
        }
        return scope;
    }

    private @Nullable Scope nest(Key key, @Nullable Scope parent) {
        if (parent == null) {
            return null;
        }
        all.add(new Scope(key.node, key.inlinedAt, parent));
        return all.getLast();
    }

    /// The variable or label `node`, in the copy of its function that `inlinedAt` names. Null if
    /// its scope has no code.
    @Nullable Local local(@Nullable Node node, @Nullable Node inlinedAt) {
        Scope scope = find(Di.node(node, "scope"), inlinedAt, 0);
        if (node == null || scope == null || !scope.hasCode() || !Entities.isLocal(node)) {
            return null;
        }
        return locals.computeIfAbsent(
                new Key(node, inlinedAt),
                _ -> {
                    scope.locals.add(new Local(node, scope));
                    return scope.locals.getLast();
                });
    }
}
