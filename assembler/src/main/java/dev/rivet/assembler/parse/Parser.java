package dev.rivet.assembler.parse;

import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.assembler.object.Origin;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Isa;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Reads statements, and hands each to the class that knows it.
public final class Parser {
    private static final int MAX_ERRORS = 1000;
    private static final int MAX_NESTING = 200;

    /// The most text that macros, repetitions and includes may bring, over one unit.
    private static final long MAX_EXPANSION = 128L << 20;

    /// What an expansion costs beyond its text, so that empty ones are limited too.
    private static final int EXPANSION_COST = 16;

    private record Statement(Input input, int start) implements Origin {
        @Override
        public Location locate() {
            int end = start;
            while ("\n#;".indexOf(input.bytes[end]) < 0) {
                end++;
            }
            while (end > start && Scanner.isBlank(input.bytes[end - 1])) {
                end--;
            }
            return input.locate(start, end - start);
        }
    }

    private final Scanner in = new Scanner();
    private final ObjectSink sink;
    private final Expressions expressions;
    private final Instructions instructions;
    private final SymbolDirectives symbols;
    private final Conditionals conditionals;
    private final Macros macros;
    private final DebugDirectives debug;
    private final List<Directives> families;
    private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
    private int errors;
    private int nesting;
    private long expanded;
    private boolean stopped;

    public Parser(ObjectSink sink, AssemblerOptions options) {
        this.sink = sink;
        expressions = new Expressions(in, sink, this);
        var operands = new Operands(in, expressions, sink);
        var includes = new Includes(in, expressions, sink, this, options);
        instructions = new Instructions(in, expressions, operands, sink, options.strictBase());
        symbols = new SymbolDirectives(in, expressions, sink);
        conditionals = new Conditionals(in, expressions, sink);
        macros = new Macros(in, expressions, this);
        debug = new DebugDirectives(in, expressions, sink, options);
        families =
                List.of(
                        new DataDirectives(in, expressions, sink),
                        new SectionDirectives(in, expressions, sink, this),
                        new CfiDirectives(in, expressions, sink),
                        new OptionDirectives(in, expressions, sink, this),
                        new InsnDirective(in, expressions, operands, sink),
                        symbols,
                        conditionals,
                        macros,
                        debug,
                        includes,
                        this::control);
        options.definitions().forEach((name, value) -> symbols.define(name, value));
    }

    /// The ISA that an `.attribute arch` among the file's opening directives names, or null.
    public static @Nullable Isa declaredIsa(SourceFile source) {
        return OptionDirectives.declaredIsa(new Input(source));
    }

    /// Reads one text. Macros and symbols last until the next.
    public void parse(SourceFile source) {
        var input = new Input(source);
        stopped = false;
        read(input, 0, input.bytes.length);
    }

    /// Reads inline assembly.
    ///
    /// @throws RivetException with its errors
    public void parseInline(SourceFile source) {
        parse(source);
        if (errors > 0) {
            throw new RivetException(List.copyOf(diagnostics));
        }
    }

    /// Ends the unit, and gives its object.
    ///
    /// @throws RivetException with every diagnostic, if any of them is an error
    public ObjectFile finish(Consumer<Diagnostic> warnings) {
        symbols.finish();
        try {
            if (errors < MAX_ERRORS && expanded <= MAX_EXPANSION && !sink.contents().isFull()) {
                ObjectFile object = sink.finish();
                if (errors == 0) {
                    diagnostics.forEach(warnings);
                    return object;
                }
            }
        } catch (RivetException error) {
            diagnostics.addAll(error.diagnostics());
        }
        throw new RivetException(List.copyOf(diagnostics));
    }

    void warn(int start, String message) {
        diagnostics.add(Diagnostic.warning(in.locate(start, in.at), message));
    }

    /// Counts `times` expansions of `bytes` each against the limit, before they are made.
    void charge(long bytes, long times) {
        long each = bytes + EXPANSION_COST;
        expanded += times > MAX_EXPANSION / each ? MAX_EXPANSION + 1 : each * times;
        if (expanded > MAX_EXPANSION) {
            throw fatal("macros, repetitions and includes expand to more than 128 MiB");
        }
    }

    /// Reads a part of some text in the middle of the current statement.
    void expand(Input input, int from, int to) {
        if (nesting == MAX_NESTING) {
            throw fatal("macros, repetitions and includes nest more than " + MAX_NESTING + " deep");
        }
        Input outer = in.input;
        int at = in.at;
        int end = in.end;
        int statement = in.statement;
        nesting++;
        read(input, from, to);
        nesting--;
        in.moveTo(outer, at, end);
        in.statement = statement;
    }

    /// Whether the rest of the current expansion is to be dropped.
    boolean isLeaving() {
        return stopped || macros.isExiting();
    }

    private RivetException fatal(String message) {
        stopped = true;
        return in.error(in.statement, in.tokenEnd(in.statement), message);
    }

    private void read(Input input, int from, int to) {
        Cancellation.check();
        in.moveTo(input, from, to);
        int depth = conditionals.depth();
        while (in.at < in.end && !isLeaving()) {
            try {
                statement();
            } catch (RivetException error) {
                recover(error);
            }
        }
        Diagnostic unclosed = conditionals.closeDownTo(depth);
        if (unclosed != null && !isLeaving()) {
            report(unclosed);
        }
    }

    private void recover(RivetException error) {
        stopped |= sink.contents().isFull();
        for (Diagnostic diagnostic : error.diagnostics()) {
            report(
                    diagnostic.location().equals(Location.NONE)
                            ? diagnostic.at(sink.contents().origin().locate())
                            : diagnostic);
        }
        if (in.at < in.end) {
            in.abandonStatement();
        }
    }

    private void report(Diagnostic error) {
        diagnostics.add(error);
        if (++errors == MAX_ERRORS) {
            diagnostics.add(
                    Diagnostic.note(Location.NONE, "stopping after " + MAX_ERRORS + " errors"));
            stopped = true;
        }
    }

    /// Reads a label, or else a statement and its end.
    private void statement() {
        int first = in.peek();
        if (first == '\n') {
            debug.readLineMarker();
            in.finishStatement();
            return;
        } else if (in.at >= in.end) {
            return;
        }
        in.statement = in.at;
        sink.contents().origin(new Statement(in.input, in.at));
        Word word = in.word();
        if (word == null) {
            if (Scanner.isDigit(first) && expressions.defineNumericLabel()) {
                return;
            } else if (first != '"') {
                throw in.expected("a label, an instruction or a directive");
            }
            word = in.symbol();
        }
        int next = in.peek();
        if (next == ':') {
            in.at++;
            label(word);
            return;
        } else if (next == '=') {
            if (in.text[++in.at] == '=') {
                in.at++;
                symbols.assignFormula(word);
            } else {
                symbols.assign(word);
            }
        } else {
            command(word, first == '.');
        }
        if (!in.takeRestart()) {
            in.finishStatement();
        }
    }

    /// A label that is refused does not spoil the statement after it.
    private void label(Word word) {
        try {
            symbols.label(word);
        } catch (RivetException error) {
            error.diagnostics().forEach(this::report);
        }
    }

    private void command(Word word, boolean isDirective) {
        Macro macro = macros.named(word);
        if (macro != null) {
            macros.invoke(macro);
        } else if (isDirective) {
            directive(word);
        } else {
            debug.beforeInstruction();
            instructions.assemble(word);
        }
    }

    private void directive(Word word) {
        if (word.directives != null) {
            word.directives.run(word.lowerCase());
            return;
        }
        for (Directives family : families) {
            if (family.run(word.lowerCase())) {
                word.directives = family;
                return;
            }
        }
        throw in.error(in.statement, "unknown directive '" + word.text + "'");
    }

    /// Messages, the end of the input, and directives that only shape a listing or stabs.
    private boolean control(String name) {
        switch (name) {
            case ".error", ".err", ".abort" -> {
                String message = in.atEnd() ? "'" + name + "' was reached" : in.text();
                stopped |= name.equals(".abort");
                throw in.error(in.statement, message);
            }
            case ".warning" ->
                    warn(in.statement, in.atEnd() ? "'.warning' was reached" : in.text());
            case ".print" -> {
                String message = in.text();
                diagnostics.add(Diagnostic.note(in.locate(in.statement, in.at), message));
            }
            case ".end" -> stopped = true;
            case ".list", ".nolist", ".eject", ".psize", ".title", ".sbttl", ".func", ".endfunc" ->
                    in.skipRest();
            default -> {
                return false;
            }
        }
        return true;
    }
}
