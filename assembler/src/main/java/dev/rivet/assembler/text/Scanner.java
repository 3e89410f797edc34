package dev.rivet.assembler.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.assembler.object.Origin;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ByteBuilder;
import org.jspecify.annotations.Nullable;

/// A position in a file, or in the text that a macro expanded to.
final class Scanner {
    /// What [#peek] gives at the end of a statement.
    static final char END = '\n';

    final SourceFile source;
    final byte[] text;
    int at;

    /// The statement that expanded to this text, or null in a file.
    private final @Nullable Origin caller;

    Scanner(SourceFile source, @Nullable Origin caller) {
        this.source = source;
        this.text = source.bytes();
        this.caller = caller;
    }

    static boolean isNamePart(int c) {
        return (c >= 'a' && c <= 'z')
                || isDigit(c)
                || c == '.'
                || c == '_'
                || (c >= 'A' && c <= 'Z')
                || c == '$'
                || c >= 0x80;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /// The byte at `index`, or a newline beyond the text.
    char charAt(int index) {
        return index < text.length ? (char) (text[index] & 0xff) : '\n';
    }

    /// Skips spaces and comments, and returns the next character of this statement.
    char peek() {
        while (true) {
            char c = charAt(at);
            if (c == ' ' || c == '\t' || c == '\r' || c == '\f') {
                at++;
            } else if (c == '/' && charAt(at + 1) == '*') {
                skipBlockComment();
            } else {
                return c == ';' || c == '#' || (c == '/' && charAt(at + 1) == '/') ? END : c;
            }
        }
    }

    /// Where the next token starts.
    int position() {
        peek();
        return at;
    }

    boolean atEnd() {
        return peek() == END;
    }

    boolean accept(char c) {
        boolean found = peek() == c;
        at += found ? 1 : 0;
        return found;
    }

    void expect(char c) {
        if (!accept(c)) {
            throw unexpected("'" + c + "'");
        }
    }

    /// Takes the next word if it is this one.
    boolean acceptWord(String word) {
        int start = at;
        if (word().equals(word)) {
            return true;
        }
        at = start;
        return false;
    }

    /// A run of letters, digits, dots and the like; possibly empty.
    String word() {
        int start = position();
        while (isNamePart(charAt(at))) {
            at++;
        }
        return slice(start, at);
    }

    /// A symbol's name, plain or quoted.
    String name() {
        String name = peek() == '"' ? new String(string(), UTF_8) : isDigit(peek()) ? "" : word();
        if (name.isEmpty()) {
            throw unexpected("a name");
        }
        return name;
    }

    /// Quoted text, or else all up to a comma or a space.
    String looseWord() {
        if (peek() == '"') {
            return new String(string(), UTF_8);
        }
        int start = at;
        while (charAt(at) > ' ' && ",;#".indexOf(charAt(at)) < 0) {
            at++;
        }
        return slice(start, at);
    }

    byte[] string() {
        int start = position();
        expect('"');
        var bytes = new ByteBuilder();
        while (charAt(at) != '"') {
            if (charAt(at) == '\n') {
                throw error(start, "this string does not end");
            }
            bytes.u8(character());
        }
        at++;
        return bytes.toArray();
    }

    /// One byte of a string, or an escape.
    int character() {
        char c = charAt(at++);
        if (c != '\\' || charAt(at) == '\n') {
            return c;
        }
        c = charAt(at++);
        boolean hexadecimal = c == 'x' || c == 'X';
        if (hexadecimal || (c >= '0' && c <= '7')) {
            int radix = hexadecimal ? 16 : 8;
            int value = hexadecimal ? 0 : c - '0';
            for (int digits = 1;
                    (hexadecimal || digits < 3) && Character.digit(charAt(at), radix) >= 0;
                    digits++) {
                value = value * radix + Character.digit(charAt(at++), radix);
            }
            return value & 0xff;
        }
        int named = "bfnrtv".indexOf(c);
        return named < 0 ? c : "\b\f\n\r\t\13".charAt(named);
    }

    /// Passes over the rest of the statement, and returns where its last token ended.
    int skipRest() {
        int end = at;
        while (!atEnd()) {
            skipToken();
            end = at;
        }
        return end;
    }

    /// Passes over a string, a character constant or one byte.
    void skipToken() {
        char c = charAt(at++);
        if (c == '"') {
            while (charAt(at) != '"' && charAt(at) != '\n') {
                character();
            }
            at += charAt(at) == '"' ? 1 : 0;
        } else if (c == '\'' && charAt(at) != '\n') {
            character();
            at += charAt(at) == '\'' ? 1 : 0;
        }
    }

    /// From the end of a statement, moves to the start of the next.
    void nextStatement() {
        if (charAt(at) != ';') {
            while (charAt(at) != '\n') {
                at++;
            }
        }
        at++;
    }

    boolean isExhausted() {
        return at >= text.length;
    }

    String slice(int start, int end) {
        return new String(text, start, end - start, UTF_8);
    }

    /// An expansion's text is shown with the line number of the statement that caused it.
    Location locate(int start, int end) {
        Location own = source.locate(start, end - start);
        if (caller == null) {
            return own;
        }
        Location outer = caller.locate();
        return new Location(
                outer.file(), outer.line(), own.column(), own.width(), own.sourceLine());
    }

    Origin origin(int start, int end) {
        return () -> locate(start, end);
    }

    /// An error about the text from `start` to here.
    RivetException error(int start, String message) {
        return error(start, message, "");
    }

    RivetException error(int start, String message, String hint) {
        return new RivetException(diagnostic(start, message).withHint(hint));
    }

    Diagnostic diagnostic(int start, String message) {
        int end = at;
        while (end > start && charAt(end - 1) <= ' ') {
            end--;
        }
        return Diagnostic.error(locate(start, Math.max(end, start + 1)), message);
    }

    RivetException unexpected(String expected) {
        int start = position();
        if (atEnd()) {
            return error(start, "expected " + expected + " before the end of the line");
        }
        if (word().isEmpty()) {
            skipToken();
        }
        return error(start, "expected " + expected + ", not '" + slice(start, at) + "'");
    }

    private void skipBlockComment() {
        int start = at;
        for (at += 2; charAt(at) != '*' || charAt(at + 1) != '/'; at++) {
            if (isExhausted()) {
                throw error(start, "this comment does not end");
            }
        }
        at += 2;
    }
}
