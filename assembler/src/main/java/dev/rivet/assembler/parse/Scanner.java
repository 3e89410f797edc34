package dev.rivet.assembler.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.isa.RegisterClass;
import org.jspecify.annotations.Nullable;

/// A position in an [Input], and the small pieces that can be read there. Every method first skips
/// blanks and block comments, and none reads past the end of the statement.
final class Scanner {
    private static final boolean[] NAME_BYTES = nameBytes();

    /// The bytes that are neither blank, nor may start a comment or end a statement early.
    private static final boolean[] SIGNIFICANT = significantBytes();

    final Words words = new Words();
    Input input = new Input(SourceFile.of("", ""));
    byte[] text = input.bytes;
    int at;

    /// Where the text to be read ends, and where the current statement starts.
    int end;

    int statement;

    private boolean restarting;

    private static boolean[] nameBytes() {
        boolean[] table = new boolean[256];
        for (int c = 0; c < table.length; c++) {
            table[c] =
                    c >= 0x80 || Character.isLetterOrDigit(c) || c == '_' || c == '.' || c == '$';
        }
        return table;
    }

    private static boolean[] significantBytes() {
        boolean[] table = new boolean[256];
        for (int c = 0; c < table.length; c++) {
            table[c] = !isBlank(c) && c != '#' && c != ';' && c != '/';
        }
        return table;
    }

    static boolean isNameByte(int c) {
        return NAME_BYTES[c & 0xff];
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isBlank(int c) {
        return c == ' ' || c == '\t' || c == '\r' || c == '\f';
    }

    void moveTo(Input next, int from, int to) {
        input = next;
        text = next.bytes;
        at = from;
        end = to;
    }

    /// The next byte, or a newline at the end of a statement.
    int peek() {
        int c = text[at];
        return SIGNIFICANT[c & 0xff] ? c : peekFurther();
    }

    private int peekFurther() {
        byte[] bytes = text;
        while (true) {
            int next = at;
            int c = bytes[next];
            while (c == ' ' || c == '\t' || c == '\r' || c == '\f') {
                c = bytes[++next];
            }
            at = next;
            if (c != '/') {
                return c == '#' || c == ';' ? '\n' : c;
            } else if (bytes[next + 1] != '*') {
                return bytes[next + 1] == '/' ? '\n' : c;
            }
            skipBlockComment();
        }
    }

    private void skipBlockComment() {
        int start = at;
        for (at += 2; at + 1 < text.length; at++) {
            if (text[at] == '*' && text[at + 1] == '/') {
                at += 2;
                return;
            }
        }
        at = text.length - 1;
        throw error(start, start + 2, "this comment has no '*/'");
    }

    /// The offset of the next byte.
    int position() {
        peek();
        return at;
    }

    boolean atEnd() {
        return peek() == '\n';
    }

    boolean accept(char c) {
        if (peek() != c) {
            return false;
        }
        at++;
        return true;
    }

    /// Takes the name if it is next.
    boolean accept(String name) {
        int start = at;
        Word word = word();
        if (word != null && word.text.equals(name)) {
            return true;
        }
        at = start;
        return false;
    }

    void expect(char c) {
        if (!accept(c)) {
            throw expected("'" + c + "'");
        }
    }

    /// Passes the end of the statement, which must be next.
    void finishStatement() {
        if (!atEnd()) {
            throw expected("the end of the statement");
        }
        byte[] bytes = text;
        int next = at;
        if (bytes[next] != ';') {
            while (bytes[next] != '\n') {
                next++;
            }
        }
        at = next + 1;
    }

    /// After an error: passes whatever is left of the statement.
    void abandonStatement() {
        try {
            skipRest();
            finishStatement();
        } catch (RivetException _) {
            at = text.length; // An unfinished comment hides everything after it.
        }
    }

    /// From the end of a statement that is being passed over, moves beyond the next one's labels
    /// and first word. Gives that word in lower case if it is a directive, and otherwise an empty
    /// string.
    String nextDirective() {
        finishStatement();
        if (at >= end) {
            at--;
            return "";
        }
        while (true) {
            statement = position();
            int start = at;
            while (isNameByte(text[at])
                    || "\\@".indexOf(text[at]) >= 0
                    || (text[at] == '(' && text[at + 1] == ')')) {
                at += text[at] == '(' ? 2 : 1;
            }
            int stop = at;
            if (stop == start || !accept(':')) {
                return text[start] == '.' ? words.of(text, start, stop).lowerCase() : "";
            }
        }
    }

    /// Makes the statement that [#nextDirective] found the next one to be read.
    void restartAtStatement() {
        at = statement;
        restarting = true;
    }

    boolean takeRestart() {
        boolean was = restarting;
        restarting = false;
        return was;
    }

    /// Moves to the end of the statement, and gives what was passed.
    String rest() {
        int start = position();
        skipRest();
        return substring(start, at).strip();
    }

    void skipRest() {
        while (!atEnd()) {
            skipItem();
        }
    }

    /// Passes a string, a character constant or else one byte.
    void skipItem() {
        int c = text[at++];
        if (c == '"') {
            while (text[at] != '"' && text[at] != '\n') {
                at += text[at] == '\\' && text[at + 1] != '\n' ? 2 : 1;
            }
            at += text[at] == '"' ? 1 : 0;
        } else if (c == '\'' && text[at] != '\n') {
            at += text[at] == '\\' && text[at + 1] != '\n' ? 2 : 1;
            at += text[at] == '\'' ? 1 : 0;
        }
    }

    String substring(int from, int to) {
        return new String(text, from, to - from, UTF_8);
    }

    /// The next name, or null if there is none.
    @Nullable Word word() {
        int c = peek();
        if (!NAME_BYTES[c & 0xff] || isDigit(c)) {
            return null;
        }
        byte[] bytes = text;
        int start = at;
        int next = start;
        int hash = 0;
        do {
            hash = 31 * hash + c;
            c = bytes[++next];
        } while (NAME_BYTES[c & 0xff]);
        at = next;
        return words.of(bytes, start, next, hash);
    }

    /// A symbol's name, which may be in quotes.
    Word symbol() {
        if (peek() == '"') {
            byte[] name = string();
            return words.of(name, 0, name.length);
        }
        Word word = word();
        if (word == null) {
            throw expected("a name");
        }
        return word;
    }

    /// A string, or everything up to a comma or a blank, as a section's name may be.
    String looseName() {
        if (peek() == '"') {
            return text();
        }
        int start = at;
        int next = at;
        for (int c = text[next];
                (SIGNIFICANT[c & 0xff] || c == '/') && c != ',' && c != '\n';
                c = text[next]) {
            next++;
        }
        at = next;
        if (at == start) {
            throw expected("a name");
        }
        return substring(start, at);
    }

    /// The next register of that class, or -1 without moving.
    int register(RegisterClass registers) {
        int start = at;
        Word word = word();
        int number = word == null ? -1 : word.register(registers);
        if (number < 0) {
            at = start;
        }
        return number;
    }

    String text() {
        return new String(string(), UTF_8);
    }

    byte[] string() {
        int start = position();
        if (!accept('"')) {
            throw expected("a string in double quotes");
        }
        int plain = at;
        while (text[plain] != '"' && text[plain] != '\\' && text[plain] != '\n') {
            plain++;
        }
        var out = new ByteBuilder().bytes(text, at, plain - at);
        at = plain;
        while (text[at] != '"') {
            if (text[at] == '\n') {
                throw error(start, at, "this string has no closing quote");
            }
            out.u8(character());
        }
        at++;
        return out.toArray();
    }

    /// One byte of a string or a character constant, which may be an escape.
    int character() {
        int c = text[at++] & 0xff;
        if (c != '\\' || text[at] == '\n') {
            return c;
        }
        c = text[at++] & 0xff;
        int simple = "btnvfr".indexOf(c);
        if (simple >= 0) {
            return '\b' + simple;
        } else if (c == 'x' || c == 'X') {
            return escapedNumber(16, Integer.MAX_VALUE);
        } else if (c >= '0' && c <= '7') {
            at--;
            return escapedNumber(8, 3);
        }
        return c;
    }

    private int escapedNumber(int radix, int maxDigits) {
        int value = 0;
        for (int i = 0; i < maxDigits && Character.digit(text[at], radix) >= 0; i++) {
            value = value * radix + Character.digit(text[at++], radix);
        }
        return value & 0xff;
    }

    /// Where the token that starts at `start` ends, for underlining.
    int tokenEnd(int start) {
        int next = start;
        while (isNameByte(text[next])) {
            next++;
        }
        return Math.max(next, start + 1);
    }

    RivetException expected(String what) {
        int start = position();
        return error(start, tokenEnd(start), "expected " + what);
    }

    /// An error about the text from `start` up to here.
    RivetException error(int start, String message) {
        return error(start, at, message);
    }

    RivetException error(int start, int stop, String message) {
        return new RivetException(locate(start, stop), message);
    }

    Location locate(int start, int stop) {
        int last = stop;
        while (last > start && isBlank(text[last - 1])) {
            last--;
        }
        return input.locate(start, last - start);
    }
}
