package dev.rivet.cli.flags;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/// GNU ar's command line, whose grammar is not picocli's: `KEYS [POSITION] ARCHIVE [FILE...]`.
public final class ArArguments {
    private static final String OPERATIONS = "dmpqrtx";

    /// `D` is what rivet always does. `u` asks to skip older files, but members have no dates.
    private static final String MODIFIERS = "abcDiPsSTuv";

    /// One of the operations' keys, or `s` to write only the index.
    public final char operation;

    /// The member that `a` and `b` refer to, or empty.
    public final String position;

    public final Path archive;
    public final List<String> files;

    private final Deque<String> words;
    private String keys = "";

    public ArArguments(List<String> arguments) {
        words = new ArrayDeque<>(arguments);
        readKeys();
        String operations = operations();
        if (operations.length() > 1 || (operations.isEmpty() && !has('s'))) {
            throw usage("give exactly one of the operations d, m, p, q, r, s, t and x");
        }
        operation = operations.isEmpty() ? 's' : operations.charAt(0);
        position = has('a') || has('b') || has('i') ? next("a member to give the position") : "";
        archive = Path.of(next("an archive"));
        files = List.copyOf(words);
    }

    public boolean has(char key) {
        return keys.indexOf(key) >= 0;
    }

    /// Keys may be spread over words that start with a dash.
    private void readKeys() {
        while (!words.isEmpty()
                && (words.getFirst().startsWith("-") || (operations().isEmpty() && !has('s')))) {
            String word = words.remove();
            if (word.equals("--plugin")) {
                next("a plugin");
            } else if (!word.startsWith("--plugin=")) {
                addKeys(word.equals("--thin") ? "T" : word.substring(word.startsWith("-") ? 1 : 0));
            }
        }
    }

    private void addKeys(String letters) {
        for (int i = 0; i < letters.length(); i++) {
            if ((OPERATIONS + MODIFIERS).indexOf(letters.charAt(i)) < 0) {
                throw usage("unknown or unsupported key '" + letters.charAt(i) + "'");
            }
        }
        keys += letters;
    }

    private String operations() {
        var found = new StringBuilder();
        for (int i = 0; i < OPERATIONS.length(); i++) {
            if (has(OPERATIONS.charAt(i))) {
                found.append(OPERATIONS.charAt(i));
            }
        }
        return found.toString();
    }

    private String next(String what) {
        if (words.isEmpty()) {
            throw usage("expected " + what);
        }
        return words.remove();
    }

    private static RivetException usage(String message) {
        return new RivetException(Location.NONE, message, "'rivet ar --help' lists the keys");
    }
}
