package dev.rivet.assembler.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rivet.core.diag.RivetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// `.macro`, `.rept`, `.irp` and `.irpc`, and the uses of macros.
final class Macros implements Directives {
    private static final String OPERATORS = "+-*/&|^<>=!";

    private final Scanner in;
    private final Expressions expressions;
    private final Parser parser;
    private int defined;
    private int serial;
    private int active;
    private boolean exiting;
    private boolean alternate;

    Macros(Scanner in, Expressions expressions, Parser parser) {
        this.in = in;
        this.expressions = expressions;
        this.parser = parser;
    }

    boolean isExiting() {
        return exiting;
    }

    @Nullable Macro named(Word word) {
        return defined == 0 || word.macro != null ? word.macro : lowerCase(word).macro;
    }

    private Word lowerCase(Word word) {
        return word.lowerCase().equals(word.text) ? word : in.words.of(word.lowerCase());
    }

    @Override
    public boolean run(String name) {
        switch (name) {
            case ".macro" -> define();
            case ".purgem" -> purge();
            case ".rept", ".rep" -> repeat();
            case ".irp", ".irpc" -> iterate(name);
            case ".altmacro", ".noaltmacro" -> alternate = name.equals(".altmacro");
            case ".exitm" -> {
                if (active == 0) {
                    throw in.error(in.statement, "this '.exitm' is not in a macro");
                }
                exiting = true;
            }
            case ".endm", ".endmacro", ".endr" ->
                    throw in.error(in.statement, "this '" + name + "' has nothing to end");
            default -> {
                return false;
            }
        }
        return true;
    }

    private void define() {
        int start = in.statement;
        Word name = lowerCase(in.symbol());
        var parameters = new ArrayList<Macro.Parameter>();
        for (in.accept(','); !in.atEnd(); in.accept(',')) {
            parameters.add(parameter());
        }
        int from = in.at;
        String body = bytes(from, bodyEnd(true));
        if (name.macro != null) {
            throw new RivetException(
                    in.locate(start, from),
                    "macro '" + name.text + "' is defined already",
                    "remove the old one with '.purgem " + name.text + "'");
        }
        name.macro = new Macro(name.text, parameters, body);
        defined++;
    }

    private Macro.Parameter parameter() {
        Word name = in.symbol();
        boolean qualified = in.accept(':');
        boolean required = qualified && in.accept("req");
        boolean takesRest = qualified && !required && in.accept("vararg");
        if (qualified && !required && !takesRest) {
            throw in.expected("'req' or 'vararg'");
        }
        String fallback = in.accept('=') ? argument() : "";
        return new Macro.Parameter(
                new String(name.bytes, ISO_8859_1), fallback, required, takesRest);
    }

    private void purge() {
        int start = in.position();
        Word name = lowerCase(in.symbol());
        if (name.macro == null) {
            throw in.error(start, "there is no macro '" + name.text + "'");
        }
        name.macro = null;
    }

    /// Passes a body and the directive that ends it, and gives the offset of that directive.
    private int bodyEnd(boolean isMacro) {
        int start = in.statement;
        int nested = 0;
        in.skipRest();
        while (in.at + 1 < in.end) {
            String name = in.nextDirective();
            if (isMacro
                    ? name.equals(".macro")
                    : name.startsWith(".irp") || name.equals(".rept") || name.equals(".rep")) {
                nested++;
            } else if ((isMacro ? name.startsWith(".endm") : name.equals(".endr"))
                    && nested-- == 0) {
                int end = in.statement;
                in.statement = start;
                return end;
            }
            in.skipRest();
        }
        throw in.error(
                start, in.tokenEnd(start), "this has no '" + (isMacro ? ".endm" : ".endr") + "'");
    }

    private String bytes(int from, int to) {
        return new String(in.text, from, to - from, ISO_8859_1);
    }

    private void repeat() {
        long count = expressions.constant(0, Long.MAX_VALUE);
        int from = in.position();
        int to = bodyEnd(false);
        parser.charge(to - from, count);
        var numbered = new Macro("", List.of(), bytes(from, to));
        boolean counts = numbered.body.contains("\\+");
        for (long i = 0; i < count && !parser.isLeaving(); i++) {
            if (counts) {
                expand(numbered, Map.of());
            } else {
                parser.expand(in.input, from, to);
            }
        }
    }

    private void iterate(String directive) {
        String name = new String(in.symbol().bytes, ISO_8859_1);
        var values = new ArrayList<String>();
        for (in.accept(','); !in.atEnd(); in.accept(',')) {
            values.add(argument());
        }
        var macro = new Macro(directive, List.of(), bytes(in.at, bodyEnd(false)));
        List<String> each =
                directive.equals(".irpc") || values.isEmpty()
                        ? List.of(String.join("", values).split("", 0))
                        : values;
        for (int i = 0; i < each.size() && !parser.isLeaving(); i++) {
            expand(macro, Map.of(name, each.get(i)));
        }
    }

    void invoke(Macro macro) {
        var arguments = new HashMap<String, String>();
        for (int position = 0; !in.atEnd(); in.accept(',')) {
            int start = in.position();
            int index = keyword(macro);
            index = index >= 0 ? index : position++;
            if (index >= macro.parameters.size()) {
                throw in.error(
                        start,
                        in.tokenEnd(start),
                        "too many arguments for macro '" + macro.name + "'");
            }
            Macro.Parameter parameter = macro.parameters.get(index);
            arguments.put(parameter.name(), parameter.takesRest() ? remainder() : argument());
        }
        for (Macro.Parameter parameter : macro.parameters) {
            if (arguments.getOrDefault(parameter.name(), "").isEmpty()) {
                if (parameter.required()) {
                    throw in.error(
                            in.statement,
                            "macro '"
                                    + macro.name
                                    + "' needs its argument '"
                                    + parameter.name()
                                    + "'");
                }
                arguments.put(parameter.name(), parameter.fallback());
            }
        }
        active++;
        expand(alternate ? withLocals(macro, arguments) : macro, arguments);
        active--;
        exiting = false;
    }

    /// Under `.altmacro`, a line `LOCAL a, b` gives those names a new label at each use.
    private Macro withLocals(Macro macro, Map<String, String> arguments) {
        var kept = new StringBuilder();
        for (String line : macro.body.split("\n", -1)) {
            String[] words = line.strip().split("[\\s,]+", -1);
            if (!words[0].equalsIgnoreCase("local")) {
                kept.append(line).append('\n');
                continue;
            }
            for (int i = 1; i < words.length; i++) {
                arguments.put(words[i], ".LL" + serial + "_" + words[i]);
            }
        }
        return kept.length() > macro.body.length()
                ? macro
                : new Macro(macro.name, macro.parameters, kept.toString());
    }

    private void expand(Macro macro, Map<String, String> arguments) {
        parser.charge(macro.body.length(), 1);
        byte[] text = macro.expand(arguments, serial++, alternate, size -> parser.charge(size, 1));
        parser.expand(new Input(text, in.input, in.statement), 0, text.length);
    }

    /// Reads `name=`, and gives that parameter's index; or -1, having read nothing.
    private int keyword(Macro macro) {
        int start = in.at;
        Word word = in.word();
        if (word != null && in.accept('=') && in.text[in.at] != '=') {
            int index = macro.indexOf(new String(word.bytes, ISO_8859_1));
            if (index < 0) {
                throw in.error(
                        start, "macro '" + macro.name + "' has no parameter '" + word.text + "'");
            }
            return index;
        }
        in.at = start;
        return -1;
    }

    private String remainder() {
        int start = in.position();
        in.skipRest();
        return bytes(start, in.at).strip();
    }

    /// An argument ends at a comma, or at a blank that no operator touches, outside parentheses.
    private String argument() {
        int start = in.position();
        if (alternate && in.accept('%')) {
            return Long.toString(expressions.constant());
        } else if (alternate && in.accept('<')) {
            return bracketed();
        }
        int depth = 0;
        int end = start;
        for (int c = in.peek(); c != '\n' && (c != ',' || depth > 0); c = in.peek()) {
            if (in.at > end
                    && depth == 0
                    && OPERATORS.indexOf(c) < 0
                    && OPERATORS.indexOf(in.text[end - 1]) < 0) {
                break;
            }
            depth += c == '(' ? 1 : c == ')' && depth > 0 ? -1 : 0;
            in.skipItem();
            end = in.at;
            if (c == '"' && in.text[start] == '"' && end - start > 1) {
                return bytes(start + 1, end - 1);
            }
        }
        return bytes(start, end);
    }

    /// `<text>`, in which `!` escapes the next character.
    private String bracketed() {
        var out = new StringBuilder();
        while (in.text[in.at] != '>' && in.text[in.at] != '\n') {
            in.at += in.text[in.at] == '!' && in.text[in.at + 1] != '\n' ? 1 : 0;
            out.append((char) (in.text[in.at++] & 0xff));
        }
        in.expect('>');
        return out.toString();
    }
}
