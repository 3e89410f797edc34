package dev.rivet.assembler.parse;

import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.assembler.Expr;
import dev.rivet.assembler.object.LineTable;
import dev.rivet.assembler.object.ObjectSink;
import java.util.HexFormat;

/// `.file` and `.loc`, a preprocessor's line markers, and the lines that `-g` records.
final class DebugDirectives implements Directives {
    private static final int MAX_FILE_NUMBER = 1 << 20;

    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;
    private final LineTable lines;
    private boolean describesSource;
    private boolean isStatement = true;

    DebugDirectives(
            Scanner in, Expressions expressions, ObjectSink sink, AssemblerOptions options) {
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
        this.lines = sink.lines();
        this.describesSource = options.debug();
        lines.version(options.dwarfVersion());
    }

    @Override
    public boolean run(String name) {
        if (name.equals(".file")) {
            file();
        } else if (name.equals(".loc")) {
            location();
        } else {
            return false;
        }
        return true;
    }

    /// With `-g`, each instruction is a row, unless the text brings line numbers of its own.
    void beforeInstruction() {
        if (describesSource) {
            Input.Line line = in.input.line(in.statement);
            lines.addAssemblyLine(line.file(), line.number());
        }
    }

    /// At a comment: if it is `# 12 "a.S"`, the next line is line 12 of that file.
    void readLineMarker() {
        int start = in.at;
        byte[] text = in.text;
        if (text[start] != '#'
                || (start > 0 && text[start - 1] != '\n')
                || text[start + 1] != ' ') {
            return;
        }
        int digits = start + 2;
        int quote = digits;
        while (Scanner.isDigit(text[quote]) && quote < digits + 9) {
            quote++;
        }
        int end = quote;
        while (text[end] != '\n') {
            end++;
        }
        String rest = in.substring(quote, end);
        if (quote > digits && rest.startsWith(" \"") && rest.lastIndexOf('"') > 1) {
            String file = rest.substring(2, rest.lastIndexOf('"'));
            int number = Integer.parseInt(in.substring(digits, quote));
            // gcc ends inline assembly with a marker that names no file.
            in.input.mark(
                    end + 1, file.isEmpty() ? null : new Input.Line(file, Math.max(1, number)));
        }
    }

    /// `.file "name"`, or `.file number ["folder"] "name" [md5 value]`.
    private void file() {
        if (in.peek() == '"') {
            sink.file(in.text());
            return;
        }
        int number = (int) expressions.constant(0, MAX_FILE_NUMBER);
        String first = in.text();
        boolean hasFolder = in.peek() == '"';
        String name = hasFolder ? in.text() : first;
        String digest = in.accept("md5") ? digest() : "";
        if (in.accept("source")) {
            in.string();
        }
        if (describesSource) {
            describesSource = false;
            lines.forgetAssemblyLines();
        }
        if (!lines.defineFile(number, new LineTable.File(hasFolder ? first : "", name, digest))) {
            throw in.error(in.statement, "file number " + number + " names another file already");
        }
    }

    private String digest() {
        int start = in.position();
        String text = in.looseName();
        String digits = text.startsWith("0x") ? text.substring(2) : "";
        if (digits.isEmpty()
                || digits.length() > 32
                || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw in.error(start, "expected a 128-bit hexadecimal number");
        }
        return "0".repeat(32 - digits.length()) + digits;
    }

    /// `.loc file line [column] [flag...]`.
    private void location() {
        int start = in.position();
        int file = number();
        if (!lines.hasFile(file)) {
            throw in.error(start, "no '.file' has the number " + file);
        }
        int line = number();
        int column = Scanner.isDigit(in.peek()) ? number() : 0;
        int flags = 0;
        int isa = 0;
        int discriminator = 0;
        while (!in.atEnd()) {
            start = in.position();
            switch (in.symbol().text) {
                case "basic_block" -> flags |= LineTable.BASIC_BLOCK;
                case "prologue_end" -> flags |= LineTable.PROLOGUE_END;
                case "epilogue_begin" -> flags |= LineTable.EPILOGUE_BEGIN;
                case "is_stmt" -> isStatement = expressions.constant(0, 1) == 1;
                case "isa" -> isa = number();
                case "discriminator" -> discriminator = number();
                case "view" -> view();
                default -> throw in.error(start, "unknown '.loc' option");
            }
        }
        flags |= isStatement ? LineTable.IS_STATEMENT : 0;
        lines.add(new LineTable.Position(file, line, column, flags, isa, discriminator));
    }

    private int number() {
        return (int) expressions.constant(0, Integer.MAX_VALUE);
    }

    /// A view's symbol counts the earlier rows at the same address.
    private void view() {
        Word symbol = in.word();
        if (symbol == null) {
            expressions.constant();
        } else {
            sink.assign(symbol.text, Expr.of(lines.rowsHere()));
        }
    }
}
