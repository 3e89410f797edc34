package dev.rivet.assembler.text;

import dev.rivet.core.diag.RivetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/// `.macro`, `.rept`, `.irp` and `.irpc`: each turns a body into new text.
final class Macros {
    private static final String OPERATORS = "+-*/%<>|&^!=";

    private record Parameter(String name, String fallback, boolean required, boolean rest) {}

    private static final class Macro {
        final List<Parameter> parameters;
        final String body;
        int uses;

        Macro(List<Parameter> parameters, String body) {
            this.parameters = parameters;
            this.body = body;
        }
    }

    private final Map<String, Macro> macros = new HashMap<>();
    private int expansions;

    boolean has(String name) {
        return !macros.isEmpty() && macros.containsKey(name);
    }

    void define(Scanner in, int start) {
        String name = in.name().toLowerCase(Locale.ROOT);
        var parameters = new ArrayList<Parameter>();
        for (in.accept(','); !in.atEnd(); in.accept(',')) {
            String parameter = in.name();
            String qualifier = in.accept(':') ? in.word() : "";
            String fallback = in.accept('=') ? argument(in) : "";
            parameters.add(
                    new Parameter(
                            parameter,
                            fallback,
                            qualifier.equals("req"),
                            qualifier.equals("vararg")));
        }
        int end = in.at;
        if (macros.putIfAbsent(name, new Macro(parameters, body(in, start, true))) != null) {
            throw new RivetException(
                    in.locate(start, end),
                    "macro '" + name + "' is defined already",
                    "'.purgem " + name + "' removes it");
        }
    }

    void purge(Scanner in) {
        int start = in.position();
        if (macros.remove(in.name().toLowerCase(Locale.ROOT)) == null) {
            throw in.error(start, "there is no such macro");
        }
    }

    /// Reads the arguments of a use, and returns its expansion.
    String expand(String name, Scanner in) {
        Macro macro = Objects.requireNonNull(macros.get(name));
        Map<String, String> values = new HashMap<>();
        int next = 0;
        for (; !in.atEnd(); in.accept(',')) {
            int start = in.at;
            String keyword = in.word();
            Parameter parameter = null;
            if (in.accept('=') && in.charAt(in.at) != '=') {
                parameter =
                        macro.parameters.stream()
                                .filter(p -> p.name.equals(keyword))
                                .findFirst()
                                .orElse(null);
            }
            if (parameter == null) {
                in.at = start;
                if (next == macro.parameters.size()) {
                    in.skipRest();
                    throw in.error(start, "too many arguments for macro '" + name + "'");
                }
                parameter = macro.parameters.get(next++);
            }
            values.put(
                    parameter.name,
                    parameter.rest ? in.slice(in.position(), in.skipRest()) : argument(in));
        }
        for (Parameter parameter : macro.parameters) {
            if (values.getOrDefault(parameter.name, "").isEmpty()) {
                if (parameter.required) {
                    throw in.error(
                            in.at,
                            "macro '" + name + "' needs a value for '" + parameter.name + "'");
                }
                values.put(parameter.name, parameter.fallback);
            }
        }
        values.put("@", Integer.toString(expansions++));
        values.put("+", Integer.toString(macro.uses++));
        return substitute(macro.body, values);
    }

    /// The values of `.irp`, or the characters of `.irpc`.
    static List<String> values(Scanner in, boolean characters) {
        var values = new ArrayList<String>();
        for (in.accept(','); !in.atEnd(); in.accept(',')) {
            String value = argument(in);
            values.addAll(characters ? List.of(value.split("", 0)) : List.of(value));
        }
        return values.isEmpty() ? List.of("") : values;
    }

    /// The statements after this one, up to the matching `.endm` or `.endr`, which is consumed.
    static String body(Scanner in, int opening, boolean macro) {
        int openingEnd = in.skipRest();
        in.nextStatement();
        int start = in.at;
        for (int depth = 1; !in.isExhausted(); in.nextStatement()) {
            int statement = in.position();
            String word = in.word();
            while (in.accept(':')) {
                statement = in.position();
                word = in.word();
            }
            switch (word.toLowerCase(Locale.ROOT)) {
                case ".macro" -> depth += macro ? 1 : 0;
                case ".endm", ".endmacro" -> depth -= macro ? 1 : 0;
                case ".rept", ".rep", ".irp", ".irpc" -> depth += macro ? 0 : 1;
                case ".endr" -> depth -= macro ? 0 : 1;
                default -> {}
            }
            if (depth == 0) {
                return in.slice(start, statement) + "\n";
            }
            in.skipRest();
        }
        throw new RivetException(
                in.locate(opening, openingEnd),
                "this has no '" + (macro ? ".endm" : ".endr") + "'");
    }

    /// Replaces each `\name`, and a `\()` that ends it. Other names are left for an inner macro.
    static String substitute(String body, Map<String, String> values) {
        var out = new StringBuilder();
        int copied = 0;
        for (int at = body.indexOf('\\');
                at >= 0;
                at = body.indexOf('\\', Math.max(at + 1, copied))) {
            int end = at + 1;
            while (Scanner.isNamePart(body.charAt(end))) {
                end++;
            }
            end = Math.max(end, at + 2);
            String value = values.get(body.substring(at + 1, end));
            if (value != null) {
                out.append(body, copied, at).append(value);
                copied = body.startsWith("\\()", end) ? end + 3 : end;
            }
        }
        return out.append(body, copied, body.length()).toString();
    }

    /// Commas separate arguments, and so do spaces that stand beside no operator.
    private static String argument(Scanner in) {
        int start = in.position();
        int end = start;
        for (int depth = 0; !in.atEnd(); end = in.at) {
            char c = in.peek();
            boolean spaced = in.at > end && OPERATORS.indexOf(in.charAt(end - 1)) < 0;
            boolean operator =
                    OPERATORS.indexOf(c) >= 0 && (c != '%' || in.charAt(in.at + 1) <= ' ');
            if (depth == 0 && (c == ',' || (spaced && !operator))) {
                break;
            }
            depth +=
                    c == '(' || c == '[' || c == '{'
                            ? 1
                            : depth > 0 && (c == ')' || c == ']' || c == '}') ? -1 : 0;
            in.skipToken();
        }
        boolean quoted = end - start >= 2 && in.charAt(start) == '"' && in.charAt(end - 1) == '"';
        return quoted ? in.slice(start + 1, end - 1) : in.slice(start, end);
    }
}
