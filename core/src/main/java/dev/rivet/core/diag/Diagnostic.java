package dev.rivet.core.diag;

import java.util.Locale;

/// One message to the user: where, what, and what to try.
///
/// @param label a few words printed beside the underline, or empty
/// @param hint what to try, or empty
public record Diagnostic(
        Severity severity, Location location, String message, String label, String hint) {
    /// A longer source line is cut to this many characters around the column.
    private static final int EXCERPT_WIDTH = 160;

    /// Only an error stops the work.
    public enum Severity {
        ERROR,
        WARNING,
        NOTE
    }

    public static Diagnostic error(Location location, String message) {
        return new Diagnostic(Severity.ERROR, location, message, "", "");
    }

    public static Diagnostic warning(Location location, String message) {
        return new Diagnostic(Severity.WARNING, location, message, "", "");
    }

    public static Diagnostic note(Location location, String message) {
        return new Diagnostic(Severity.NOTE, location, message, "", "");
    }

    public Diagnostic at(Location location) {
        return new Diagnostic(severity, location, message, label, hint);
    }

    public Diagnostic withLabel(String label) {
        return new Diagnostic(severity, location, message, label, hint);
    }

    public Diagnostic withHint(String hint) {
        return new Diagnostic(severity, location, message, label, hint);
    }

    /// The message as the command line prints it, ending in a newline.
    public String render() {
        var out = new StringBuilder(location.file().isEmpty() ? "rivet" : location.toString());
        out.append(": ").append(severity.name().toLowerCase(Locale.ROOT)).append(": ");
        out.append(message).append('\n');
        if (location.line() > 0) {
            appendExcerpt(out);
        }
        if (!hint.isEmpty()) {
            out.append("hint: ").append(hint).append('\n');
        }
        return withoutControls(out);
    }

    private void appendExcerpt(StringBuilder out) {
        String line = location.sourceLine().replace('\t', ' ');
        int column = Math.min(location.column() - 1, line.length());
        int from = line.length() <= EXCERPT_WIDTH ? 0 : Math.max(0, column - EXCERPT_WIDTH / 2);
        int to = Math.min(line.length(), from + EXCERPT_WIDTH);
        String number = Integer.toString(location.line());
        String margin = " ".repeat(Math.max(5, number.length()));
        out.append(margin, number.length(), margin.length()).append(number).append(" | ");
        out.append(line, from, to).append('\n');
        out.append(margin).append(" | ").repeat(' ', column - from).append('^');
        out.repeat('~', Math.max(0, Math.min(location.width(), to - column) - 1));
        out.append(label.isEmpty() ? "" : " " + label).append('\n');
    }

    /// Names and lines come from the input, and must not drive the user's terminal.
    private static String withoutControls(StringBuilder text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i)) && text.charAt(i) != '\n') {
                text.setCharAt(i, '?');
            }
        }
        return text.toString();
    }
}
