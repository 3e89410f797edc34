package dev.rivet.cli.flags;

import dev.rivet.cli.console.Console;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/// Expands `@FILE` by the rules of the GNU tools, which gcc and rustc rely on when they write such
/// files. Unlike in picocli, a backslash escapes anywhere, and `#` starts no comment.
public final class ResponseFiles {
    private static final int MAX_FILES = 1000;

    private ResponseFiles() {}

    public static List<String> expand(List<String> arguments, Console console) {
        var pending = new ArrayDeque<>(arguments);
        var words = new ArrayList<String>();
        for (int files = 0; !pending.isEmpty(); ) {
            String word = pending.removeFirst();
            if (!word.startsWith("@") || word.length() == 1) {
                words.add(word);
            } else if (++files > MAX_FILES) {
                throw new RivetException(
                        Location.of(word.substring(1)), "response files name each other in a loop");
            } else {
                for (String inner : split(console.source(word.substring(1))).reversed()) {
                    pending.addFirst(inner);
                }
            }
        }
        return words;
    }

    private static List<String> split(SourceFile file) {
        String text = file.text();
        if (text.indexOf('\0') >= 0) {
            throw new RivetException(Location.of(file.name()), "a response file must be text");
        }
        var words = new ArrayList<String>();
        var word = new StringBuilder();
        boolean started = false;
        char quote = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            if (i == text.length() || (quote == 0 && Character.isWhitespace(c))) {
                if (started) {
                    words.add(word.toString());
                }
                word.setLength(0);
                started = false;
                continue;
            }
            started = true;
            if (c == '\\' && i + 1 < text.length()) {
                word.append(text.charAt(++i));
            } else if (c == quote || (quote == 0 && (c == '\'' || c == '"'))) {
                quote = quote == 0 ? c : 0;
            } else {
                word.append(c);
            }
        }
        return words;
    }
}
