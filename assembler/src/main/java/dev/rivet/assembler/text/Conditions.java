package dev.rivet.assembler.text;

import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.assembler.object.Origin;
import dev.rivet.core.diag.RivetException;
import java.util.ArrayList;
import java.util.List;

/// `.if` and its relatives.
final class Conditions {
    private enum State {
        TAKING,
        /// No branch has been taken yet.
        SEEKING,
        DONE
    }

    private record Level(State state, Origin origin) {}

    private final ObjectSink sink;
    private final Expressions expressions;
    private final List<Level> open = new ArrayList<>();

    Conditions(ObjectSink sink, Expressions expressions) {
        this.sink = sink;
        this.expressions = expressions;
    }

    boolean isSkipping() {
        return !open.isEmpty() && open.getLast().state != State.TAKING;
    }

    int depth() {
        return open.size();
    }

    /// Leaves the conditionals beyond `depth`. Unless that is `wanted`, it is an error.
    void unwind(int depth, boolean wanted) {
        if (open.size() > depth) {
            Origin origin = open.getLast().origin;
            open.subList(depth, open.size()).clear();
            if (!wanted) {
                throw new RivetException(origin.locate(), "this '.if' has no '.endif'");
            }
        }
    }

    /// Returns false if the directive is not a conditional.
    boolean read(String directive, Scanner in) {
        if (directive.startsWith(".if")) {
            boolean skipping = isSkipping();
            open.add(new Level(State.DONE, sink.origin()));
            if (!skipping) {
                enter(holds(directive, in) ? State.TAKING : State.SEEKING);
            }
        } else if (directive.equals(".else")
                || directive.equals(".elseif")
                || directive.equals(".endif")) {
            if (open.isEmpty()) {
                throw new RivetException(
                        sink.origin().locate(), "this '" + directive + "' has no '.if'");
            } else if (directive.equals(".endif")) {
                open.removeLast();
            } else if (open.getLast().state != State.SEEKING) {
                enter(State.DONE);
            } else if (directive.equals(".else") || holds(".if", in)) {
                enter(State.TAKING);
            }
        } else {
            return false;
        }
        if (isSkipping()) {
            in.skipRest();
        }
        return true;
    }

    private void enter(State state) {
        open.add(new Level(state, open.removeLast().origin));
    }

    private boolean holds(String directive, Scanner in) {
        return switch (directive) {
            case ".if", ".ifne" -> expressions.constant(in) != 0;
            case ".ifeq" -> expressions.constant(in) == 0;
            case ".ifgt" -> expressions.constant(in) > 0;
            case ".ifge" -> expressions.constant(in) >= 0;
            case ".iflt" -> expressions.constant(in) < 0;
            case ".ifle" -> expressions.constant(in) <= 0;
            case ".ifdef" -> sink.isDefined(in.name());
            case ".ifndef", ".ifnotdef" -> !sink.isDefined(in.name());
            case ".ifb" -> in.position() == in.skipRest();
            case ".ifnb" -> in.position() != in.skipRest();
            case ".ifc", ".ifeqs" -> areSame(in);
            case ".ifnc", ".ifnes" -> !areSame(in);
            default ->
                    throw new RivetException(
                            sink.origin().locate(), "unknown directive '" + directive + "'");
        };
    }

    private static boolean areSame(Scanner in) {
        int start = in.position();
        while (!in.atEnd() && in.peek() != ',') {
            in.skipToken();
        }
        String first = in.slice(start, in.at).strip();
        in.expect(',');
        return first.equals(in.slice(in.position(), in.skipRest()));
    }
}
