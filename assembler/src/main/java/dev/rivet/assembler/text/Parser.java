package dev.rivet.assembler.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.assembler.object.Origin;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Isa;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Reads statements, and keeps what lasts from one to the next: macros, conditionals and names.
public final class Parser implements Consumer<SourceFile> {
    private static final int MAX_ERRORS = 100;
    private static final int MAX_DEPTH = 1000;
    private static final long MAX_EXPANDED_BYTES = 128L << 20;

    /// What each expansion counts as at least, so that empty ones cannot go on for ever.
    private static final int EXPANSION_COST = 16;

    /// How many statements [#declaredIsa] looks at.
    private static final int PREAMBLE = 200;

    private final ObjectSink sink;
    private final Names names;
    private final Expressions expressions;
    private final Conditions conditions;
    private final Includes includes;
    private final Directives directives;
    private final InstructionParser instructions;
    private final Macros macros = new Macros();
    private final List<Diagnostic> errors = new ArrayList<>();
    private int depth;
    private int macroDepth;
    private long expandedBytes;

    /// Set by `.exitm` until its macro is left, and for good by `.end` or a limit.
    private boolean leaving;

    private boolean ended;

    public Parser(ObjectSink sink, AssemblerOptions options) {
        this.sink = sink;
        names = new Names(sink);
        expressions = new Expressions(sink, names);
        conditions = new Conditions(sink, expressions);
        includes = new Includes(options);
        directives = new Directives(sink, names, expressions, includes);
        instructions = new InstructionParser(sink, expressions);
    }

    /// The ISA in an `.attribute arch` near the top of the file, or null.
    public static @Nullable Isa declaredIsa(SourceFile source) {
        var in = new Scanner(source, null);
        try {
            for (int i = 0; i < PREAMBLE && !in.isExhausted(); i++, in.nextStatement()) {
                if (in.acceptWord(".attribute")
                        && (in.acceptWord("arch") || in.acceptWord("5"))
                        && in.accept(',')) {
                    return Isa.parseLenient(new String(in.string(), UTF_8));
                }
                in.skipRest();
            }
        } catch (RivetException _) {
            // The real pass reports it.
        }
        return null;
    }

    /// @throws RivetException with every error in the text
    @Override
    public void accept(SourceFile source) {
        read(new Scanner(source, null));
        if (!errors.isEmpty()) {
            throw new RivetException(errors);
        }
    }

    private void read(Scanner in) {
        Cancellation.check();
        int outerConditions = conditions.depth();
        depth++;
        for (; !in.isExhausted() && !leaving && !ended; in.nextStatement()) {
            try {
                statement(in);
            } catch (RivetException e) {
                report(e);
                recover(in);
            }
        }
        depth--;
        try {
            conditions.unwind(outerConditions, leaving || ended);
        } catch (RivetException e) {
            report(e);
        }
    }

    private void report(RivetException error) {
        errors.addAll(error.diagnostics());
        if (errors.size() >= MAX_ERRORS && !ended) {
            errors.add(Diagnostic.note(Location.NONE, "stopping after " + MAX_ERRORS + " errors"));
            ended = true;
        }
    }

    private static void recover(Scanner in) {
        while (in.charAt(in.at) != '\n') {
            in.at++;
        }
    }

    private void statement(Scanner in) {
        while (!in.atEnd()) {
            int start = in.at;
            boolean quoted = in.peek() == '"' && !conditions.isSkipping();
            String word = quoted ? in.name() : in.word();
            sink.origin(in.origin(start, in.at));
            if (!in.accept(':')) {
                command(word, in, start);
                if (!in.atEnd() && !leaving && !ended) {
                    throw in.unexpected("the end of the line");
                }
                return;
            } else if (!conditions.isSkipping()) {
                label(word, quoted, in, start);
            }
        }
    }

    private void label(String word, boolean quoted, Scanner in, int start) {
        if (word.isEmpty()) {
            throw in.error(start, "this label has no name");
        } else if (!quoted && Scanner.isDigit(word.charAt(0))) {
            names.defineNumeric(word);
        } else {
            sink.label(word);
        }
    }

    private void command(String word, Scanner in, int start) {
        String key = word.toLowerCase(Locale.ROOT);
        boolean directive = key.startsWith(".");
        if (directive && conditions.read(key, in)) {
            return;
        } else if (conditions.isSkipping()) {
            in.skipRest();
        } else if (word.isEmpty()) {
            throw in.unexpected("an instruction, a directive or a label");
        } else if (in.accept('=')) {
            directives.assign(word, in);
        } else if (macros.has(key)) {
            Origin caller = sink.origin();
            String text = macros.expand(key, in);
            macroDepth++;
            expand(text, in, caller);
            macroDepth--;
            leaving = false;
        } else if (!directive) {
            instructions.read(key, in, start);
        } else if (!structure(key, in, start)) {
            directives.read(key, in, start);
        }
    }

    /// The directives that decide which text is read.
    private boolean structure(String directive, Scanner in, int start) {
        Origin caller = sink.origin();
        switch (directive) {
            case ".macro" -> macros.define(in, start);
            case ".purgem" -> macros.purge(in);
            case ".exitm" -> leaving = macroDepth > 0;
            case ".end" -> ended = true;
            case ".endm", ".endmacro", ".endr" ->
                    throw in.error(start, "this '" + directive + "' ends nothing");
            case ".rept", ".rep" -> {
                long count = expressions.constant(in, 0, Long.MAX_VALUE);
                String body = Macros.body(in, start, false);
                if (count > MAX_EXPANDED_BYTES / (body.length() + EXPANSION_COST)) {
                    stop(caller, "expansions pass the limit of 128 MiB");
                }
                int before = errors.size();
                for (long i = 0; i < count && errors.size() == before && !leaving && !ended; i++) {
                    expand(
                            macroDepth > 0 ? body : Macros.substitute(body, Map.of("+", "" + i)),
                            in,
                            caller);
                }
            }
            case ".irp", ".irpc" -> {
                String name = in.name();
                List<String> values = Macros.values(in, directive.equals(".irpc"));
                String body = Macros.body(in, start, false);
                for (String value : values) {
                    expand(Macros.substitute(body, Map.of(name, value)), in, caller);
                }
            }
            case ".include" -> enter(new Scanner(SourceFile.read(includes.find(in)), null), caller);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void expand(String text, Scanner in, Origin caller) {
        enter(new Scanner(SourceFile.of(in.source.name(), text), caller), caller);
    }

    private void enter(Scanner inner, Origin caller) {
        expandedBytes += inner.text.length + EXPANSION_COST;
        if (depth >= MAX_DEPTH) {
            stop(
                    caller,
                    "macros and includes pass the limit of " + MAX_DEPTH + " levels of nesting");
        } else if (expandedBytes > MAX_EXPANDED_BYTES) {
            stop(caller, "expansions pass the limit of 128 MiB");
        }
        read(inner);
    }

    private void stop(Origin where, String limit) {
        if (!ended) {
            errors.add(Diagnostic.error(where.locate(), limit));
        }
        ended = true;
    }
}
