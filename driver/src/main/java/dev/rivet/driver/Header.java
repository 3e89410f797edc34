package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// The `key: value` lines among a source file's leading comments, such as `# options:
/// -march=rv32imac -mabi=ilp32`.
public final class Header {
    private static final String COMMENT_MARKS = ";#/*";

    /// One word of a line's value. Single or double quotes keep spaces in a word.
    public record Word(String key, String text, int offset) {}

    private final SourceFile source;
    private final List<Word> words = new ArrayList<>();

    public Header(SourceFile source) {
        this.source = source;
        byte[] bytes = source.bytes();
        for (int start = 0, end; start < bytes.length; start = end + 1) {
            end = start;
            while (end < bytes.length && bytes[end] != '\n') {
                end++;
            }
            if (!readLine(start, end)) {
                break;
            }
        }
    }

    /// The words of every line with this key.
    public List<Word> words(String key) {
        var found = new ArrayList<Word>();
        for (Word word : words) {
            if (word.key().equals(key)) {
                found.add(word);
            }
        }
        return found;
    }

    /// What follows a prefix such as `-march=` in the `options` lines.
    public Optional<String> option(String prefix) {
        for (Word word : words("options").reversed()) {
            if (word.text().startsWith(prefix)) {
                return Optional.of(word.text().substring(prefix.length()));
            }
        }
        return Optional.empty();
    }

    public Location locate(Word word) {
        return source.locate(word.offset(), word.text().length());
    }

    /// Returns false at the first line that is neither blank nor a comment.
    private boolean readLine(int start, int end) {
        byte[] bytes = source.bytes();
        int first = skipSpace(start, end);
        int at = first;
        while (at < end && COMMENT_MARKS.indexOf(bytes[at]) >= 0) {
            at++;
        }
        if (at == first) {
            return at == end;
        }
        int key = skipSpace(at, end);
        at = key;
        while (at < end && Character.isLetter(bytes[at])) {
            at++;
        }
        if (at < end && bytes[at] == ':') {
            readWords(text(key, at), at + 1, end);
        }
        return true;
    }

    private void readWords(String key, int start, int end) {
        byte[] bytes = source.bytes();
        for (int at = skipSpace(start, end); at < end; at = skipSpace(at + 1, end)) {
            byte quote = bytes[at];
            boolean quoted = quote == '"' || quote == '\'';
            int first = quoted ? ++at : at;
            while (at < end && (quoted ? bytes[at] != quote : !isSpace(bytes[at]))) {
                at++;
            }
            String text = text(first, at);
            if (quoted || !text.equals("*/")) {
                words.add(new Word(key, text, first));
            }
        }
    }

    private int skipSpace(int start, int end) {
        int at = start;
        while (at < end && isSpace(source.bytes()[at])) {
            at++;
        }
        return at;
    }

    private static boolean isSpace(byte b) {
        return b == ' ' || b == '\t' || b == '\r';
    }

    private String text(int start, int end) {
        return new String(source.bytes(), start, end - start, UTF_8);
    }
}
