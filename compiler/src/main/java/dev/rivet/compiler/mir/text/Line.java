package dev.rivet.compiler.mir.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The words of one line of machine IR. Reading a word takes it away, so that whatever is left at
/// the end was not understood. Methods throw [IllegalArgumentException] for a bad line.
final class Line {
    private final List<String> words;

    Line(String text) {
        String code = text.contains(";") ? text.substring(0, text.indexOf(';')) : text;
        words =
                new ArrayList<>(
                        code.isBlank() ? List.of() : List.of(code.strip().split("\\s+", -1)));
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /// The word at `index`, which stays; empty if there is none.
    String peek(int index) {
        return index < words.size() ? words.get(index) : "";
    }

    String next() {
        if (words.isEmpty()) {
            throw new IllegalArgumentException("the line ends too soon");
        }
        return words.removeFirst();
    }

    boolean flag(String key) {
        return words.remove(key);
    }

    /// The value of `key=value`.
    @Nullable String option(String key) {
        for (int k = 0; k < words.size(); k++) {
            if (words.get(k).startsWith(key + "=")) {
                return words.remove(k).substring(key.length() + 1);
            }
        }
        return null;
    }

    String option(String key, String otherwise) {
        String value = option(key);
        return value == null ? otherwise : value;
    }

    long number(String key, long otherwise) {
        return Long.parseLong(option(key, Long.toString(otherwise)));
    }

    int integer(String key, int otherwise) {
        return Integer.parseInt(option(key, Integer.toString(otherwise)));
    }

    void finish() {
        if (!words.isEmpty()) {
            throw new IllegalArgumentException("unexpected '" + words.getFirst() + "'");
        }
    }
}
