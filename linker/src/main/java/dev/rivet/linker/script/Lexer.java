package dev.rivet.linker.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;

/// Cuts a script into words. Which characters make a word depends on what the parser expects: `*`
/// is part of a file pattern, but an operator in an expression.
final class Lexer {
    private static final String SYMBOL_CHARACTERS = "_.$";
    private static final String NAME_CHARACTERS = "_.$/\\~+-*?[]^!@";
    private static final int MAX_DEPTH = 200;

    private final SourceFile source;
    private final byte[] text;
    private int position;
    private int wordStart;
    private int depth;

    Lexer(SourceFile source) {
        this.source = source;
        text = source.bytes();
    }

    boolean atEnd() {
        return peek() < 0;
    }

    /// The next character that is not space or comment, or -1.
    int peek() {
        while (position < text.length) {
            int c = text[position] & 0xff;
            if (c == ' ' || (c >= '\t' && c <= '\r')) {
                position++;
            } else if (c == '#') {
                while (position < text.length && text[position] != '\n' && text[position] != '\r') {
                    position++;
                }
            } else if (c == '/' && lookingAt("/*")) {
                Place opening = ahead(2);
                position += 2;
                if (!skipPast("*/")) {
                    throw opening.error("this comment is never closed");
                }
            } else {
                return c;
            }
        }
        return -1;
    }

    private boolean skipPast(String end) {
        for (; position < text.length; position++) {
            if (lookingAt(end)) {
                position += end.length();
                return true;
            }
        }
        return false;
    }

    private boolean lookingAt(String expected) {
        for (int i = 0; i < expected.length(); i++) {
            if (position + i >= text.length || text[position + i] != expected.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /// Whether `punctuation` comes next.
    boolean sees(String punctuation) {
        return peek() == punctuation.charAt(0) && lookingAt(punctuation);
    }

    boolean accept(String punctuation) {
        boolean found = sees(punctuation);
        position += found ? punctuation.length() : 0;
        return found;
    }

    void expect(String punctuation) {
        if (!accept(punctuation)) {
            throw expected("'" + punctuation + "'");
        }
    }

    /// Takes `keyword` if it comes next as a whole word.
    boolean acceptKeyword(String keyword) {
        if (!sees(keyword) || isWordCharacter(position + keyword.length(), SYMBOL_CHARACTERS)) {
            return false;
        }
        wordStart = position;
        position += keyword.length();
        return true;
    }

    /// Whether a list goes on; takes `closing` if it does not.
    boolean until(String closing) {
        if (atEnd()) {
            throw expected("'" + closing + "'");
        }
        return !accept(closing);
    }

    boolean seesSymbol() {
        return peek() == '"' || isWordCharacter(position, SYMBOL_CHARACTERS);
    }

    /// A symbol, a keyword or a number.
    String symbol() {
        return word(SYMBOL_CHARACTERS, "a symbol or a number");
    }

    /// The name of a section or a region, or a pattern.
    String name() {
        return word(NAME_CHARACTERS, "a name");
    }

    /// A path or a pattern, which may hold the `:` of `archive:member`.
    String path() {
        return word(NAME_CHARACTERS + ":=", "a file name");
    }

    private String word(String extraCharacters, String what) {
        boolean quoted = peek() == '"';
        wordStart = position;
        if (quoted) {
            position++;
            if (!skipPast("\"")) {
                throw new Place(source, wordStart, 1).error("this string is never closed");
            }
            String contents = new String(text, wordStart + 1, position - wordStart - 2, UTF_8);
            if (contents.indexOf('\0') >= 0) {
                throw place().error("a string cannot hold a zero byte");
            }
            return contents;
        }
        while (isWordCharacter(position, extraCharacters) && !lookingAt("/*")) {
            position++;
        }
        if (position == wordStart) {
            throw expected(what);
        }
        return new String(text, wordStart, position - wordStart, UTF_8);
    }

    private boolean isWordCharacter(int at, String extraCharacters) {
        if (at >= text.length) {
            return false;
        }
        int c = text[at];
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9')
                || c < 0
                || extraCharacters.indexOf(c) >= 0;
    }

    boolean wasQuoted() {
        return text[wordStart] == '"';
    }

    /// A position to come back to with [#rewind].
    int mark() {
        return position;
    }

    void rewind(int mark) {
        position = mark;
    }

    /// The last word that was read.
    Place place() {
        return new Place(source, wordStart, position - wordStart);
    }

    /// The next `length` characters.
    Place ahead(int length) {
        return new Place(source, position, length);
    }

    /// Enters a level of nesting and returns its number. No script can exhaust the stack.
    int descend() {
        if (++depth > MAX_DEPTH) {
            throw ahead(1).error("this is nested more than " + MAX_DEPTH + " deep");
        }
        return depth;
    }

    void ascend() {
        depth--;
    }

    RivetException expected(String what) {
        String found = atEnd() ? ", but the script ends" : "";
        return ahead(1).error("expected " + what + found);
    }
}
