package dev.rivet.compiler.optimize.module;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// An order of a program's functions in which each comes after those that it names, except round a
/// cycle. Those that name none come first, then those that name only these, and so on, so that
/// neighbours in the order seldom wait for each other.
public final class CallGraph {
    private static final class Node {
        final Routine routine;
        final List<Node> callees = new ArrayList<>();
        int next;
        boolean seen;
        boolean finished;
        boolean namedEarly;
        boolean reachesCycle;
        int height;
        int rank;

        Node(Routine routine) {
            this.routine = routine;
        }
    }

    private final Map<Function, Node> nodes = new LinkedHashMap<>();
    private final List<Routine> order = new ArrayList<>();

    public CallGraph(Program program, References references) {
        for (Routine routine : program.routines()) {
            nodes.put(routine.function(), new Node(routine));
        }
        for (Node node : nodes.values()) {
            for (Global named : references.namedBy(node.routine.function())) {
                if (named instanceof Function function && nodes.containsKey(function)) {
                    node.callees.add(nodes.get(function));
                }
            }
        }
        var sorted = new ArrayList<>(nodes.values());
        for (Node node : sorted) {
            search(node);
        }
        sorted.sort((a, b) -> a.height - b.height);
        for (Node node : sorted) {
            node.rank = order.size();
            order.add(node.routine);
        }
    }

    private static void search(Node root) {
        var stack = new ArrayList<Node>();
        if (!root.seen) {
            root.seen = true;
            stack.add(root);
        }
        while (!stack.isEmpty()) {
            Node node = stack.getLast();
            Node callee = node.next < node.callees.size() ? node.callees.get(node.next) : null;
            if (callee == null) {
                stack.removeLast().finished = true;
            } else if (!callee.seen) {
                callee.seen = true;
                stack.add(callee);
            } else {
                node.next++;
                node.reachesCycle |= callee.reachesCycle || !callee.finished;
                node.height =
                        callee.finished ? Math.max(node.height, callee.height + 1) : node.height;
                callee.namedEarly |= !callee.finished && callee != node;
            }
        }
    }

    public List<Routine> order() {
        return order;
    }

    /// The position of `function` in the order; negative for a declaration.
    public int rank(Function function) {
        Node node = nodes.get(function);
        return node == null ? -1 : node.rank;
    }

    /// Whether a function that comes earlier names this one.
    public boolean isNamedEarly(Function function) {
        return Objects.requireNonNull(nodes.get(function)).namedEarly;
    }

    public boolean reachesCycle(Function function) {
        return Objects.requireNonNull(nodes.get(function)).reachesCycle;
    }
}
