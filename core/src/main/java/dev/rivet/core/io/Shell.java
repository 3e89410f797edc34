package dev.rivet.core.io;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// Writes commands that a user can paste into a POSIX shell, whatever their words hold.
public final class Shell {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

    private Shell() {}

    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    public static String join(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }
}
