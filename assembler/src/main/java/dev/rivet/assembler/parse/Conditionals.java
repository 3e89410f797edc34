package dev.rivet.assembler.parse;

import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.Diagnostic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// `.if` and its relatives. Text that is not taken is passed over without being parsed.
final class Conditionals implements Directives {
    private static final class Open {
        final Input input;
        final int start;
        boolean taken;
        boolean inElse;

        Open(Input input, int start) {
            this.input = input;
            this.start = start;
        }
    }

    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;
    private final List<Open> open = new ArrayList<>();

    Conditionals(Scanner in, Expressions expressions, ObjectSink sink) {
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
    }

    int depth() {
        return open.size();
    }

    /// Drops the conditionals above `depth`, and gives the error for the first of them, if any.
    @Nullable Diagnostic closeDownTo(int depth) {
        if (open.size() <= depth) {
            return null;
        }
        Open first = open.get(depth);
        open.subList(depth, open.size()).clear();
        return Diagnostic.error(first.input.locate(first.start, 3), "this '.if' has no '.endif'");
    }

    @Override
    public boolean run(String name) {
        if (isIf(name)) {
            var conditional = new Open(in.input, in.statement);
            open.add(conditional);
            enterIf(conditional, test(name));
        } else if (name.equals(".elseif") || name.equals(".else")) {
            Open conditional = innermost(name);
            if (conditional.inElse) {
                throw in.error(in.statement, "this '" + name + "' comes after the '.else'");
            }
            conditional.inElse = name.equals(".else");
            enterIf(conditional, !conditional.taken && (conditional.inElse || test(".if")));
        } else if (name.equals(".endif")) {
            innermost(name);
            open.removeLast();
        } else {
            return false;
        }
        return true;
    }

    private static boolean isIf(String name) {
        return switch (name) {
            case ".if",
                    ".ifne",
                    ".ifeq",
                    ".iflt",
                    ".ifle",
                    ".ifgt",
                    ".ifge",
                    ".ifdef",
                    ".ifndef",
                    ".ifnotdef",
                    ".ifb",
                    ".ifnb",
                    ".ifc",
                    ".ifnc",
                    ".ifeqs",
                    ".ifnes" ->
                    true;
            default -> false;
        };
    }

    private Open innermost(String name) {
        if (open.isEmpty()) {
            throw in.error(in.statement, "this '" + name + "' has no '.if'");
        }
        return open.getLast();
    }

    private boolean test(String name) {
        return switch (name) {
            case ".ifeq" -> expressions.constant() == 0;
            case ".iflt" -> expressions.constant() < 0;
            case ".ifle" -> expressions.constant() <= 0;
            case ".ifgt" -> expressions.constant() > 0;
            case ".ifge" -> expressions.constant() >= 0;
            case ".ifdef", ".ifndef", ".ifnotdef" ->
                    sink.isDefined(in.symbol().text) == name.equals(".ifdef");
            case ".ifb", ".ifnb" -> in.rest().isEmpty() == name.equals(".ifb");
            case ".ifc", ".ifnc" -> sameText() == name.equals(".ifc");
            case ".ifeqs", ".ifnes" -> sameStrings() == name.equals(".ifeqs");
            default -> expressions.constant() != 0;
        };
    }

    private boolean sameText() {
        int start = in.position();
        while (!in.atEnd() && in.peek() != ',') {
            in.skipItem();
        }
        String first = in.substring(start, in.at).strip();
        in.expect(',');
        return first.equals(in.rest());
    }

    private boolean sameStrings() {
        byte[] first = in.string();
        in.expect(',');
        return Arrays.equals(first, in.string());
    }

    /// If the branch is not taken, stops just before the statement that ends it.
    private void enterIf(Open conditional, boolean condition) {
        conditional.taken |= condition;
        if (condition) {
            return;
        }
        in.skipRest();
        int nested = 0;
        while (in.at + 1 < in.end) {
            String name = in.nextDirective();
            boolean ends = name.equals(".endif");
            if (nested == 0 && (ends || name.equals(".else") || name.equals(".elseif"))) {
                in.restartAtStatement();
                return;
            }
            nested += isIf(name) ? 1 : ends ? -1 : 0;
            in.skipRest();
        }
    }
}
