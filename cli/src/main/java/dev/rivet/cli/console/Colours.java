package dev.rivet.cli.console;

import dev.rivet.core.diag.Diagnostic;
import java.util.Locale;

/// Colours a diagnostic's severity and hint for a terminal.
final class Colours {
    private static final String RED = "31";
    private static final String GREEN = "32";
    private static final String MAGENTA = "35";
    private static final String CYAN = "36";

    private Colours() {}

    /// Follows the conventions of `NO_COLOR` and `TERM=dumb`.
    static boolean areWanted() {
        return System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"));
    }

    static String render(Diagnostic diagnostic) {
        String severity = diagnostic.severity().name().toLowerCase(Locale.ROOT) + ":";
        String colour =
                switch (diagnostic.severity()) {
                    case ERROR -> RED;
                    case WARNING -> MAGENTA;
                    case NOTE -> CYAN;
                };
        return diagnostic
                .render()
                .replaceFirst(" " + severity, " " + paint(severity, colour))
                .replace("\nhint:", "\n" + paint("hint:", GREEN));
    }

    private static String paint(String text, String colour) {
        return "\033[1;" + colour + "m" + text + "\033[0m";
    }
}
