package dev.rivet.driver;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/// Turns what clang prints into diagnostics.
final class ClangMessages {
    private static final Pattern MESSAGE =
            Pattern.compile(
                    "(?:(.*?):(\\d+):(\\d+): |.*?: )?(?:fatal )?(error|warning|note): (.*)");

    private static final int MAX_MESSAGES = 40;

    private ClangMessages() {}

    static List<Diagnostic> parse(String log, Input input) {
        var messages = new ArrayList<Diagnostic>();
        List<String> source = input.source().text().lines().toList();
        for (String line : log.lines().toList()) {
            Matcher message = MESSAGE.matcher(line);
            if (message.matches() && messages.size() < MAX_MESSAGES) {
                var severity =
                        Diagnostic.Severity.valueOf(message.group(4).toUpperCase(Locale.ROOT));
                messages.add(
                        new Diagnostic(
                                severity,
                                locate(message, input, source),
                                message.group(5),
                                "",
                                ""));
            }
        }
        return messages;
    }

    private static Location locate(Matcher message, Input input, List<String> source) {
        String file = message.group(1);
        if (file == null) {
            return Location.of(input.name());
        }
        int line = NumberUtils.toInt(message.group(2));
        int column = NumberUtils.toInt(message.group(3));
        return file.equals(input.name()) && line >= 1 && line <= source.size() && column >= 1
                ? new Location(file, line, column, 1, source.get(line - 1))
                : Location.of(file + ":" + line + ":" + column);
    }
}
