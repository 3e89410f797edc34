package dev.rivet.conformance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/// Shows a program's output to people: short, and with nothing in it that could drive a terminal.
public final class Outputs {
    /// A diff looks at no more than this, from just before the first difference.
    private static final int WINDOW_BYTES = 8192;

    private static final int CONTEXT = 2;
    private static final int MAX_LINES = 30;
    private static final int MAX_WIDTH = 200;

    private Outputs() {}

    /// A unified diff of two outputs that differ.
    public static String diff(
            String expectedName, byte[] expected, String actualName, byte[] actual) {
        int difference = Arrays.mismatch(expected, actual);
        int start = difference;
        for (int lines = 0; start > 0 && difference - start < MAX_WIDTH / 2; start--) {
            if (expected[start - 1] == '\n' && ++lines > CONTEXT) {
                break;
            }
        }
        long line = 1;
        for (int i = 0; i < difference; i++) {
            line += expected[i] == '\n' ? 1 : 0;
        }
        List<String> before = window(expected, start);
        List<String> after = window(actual, start);
        List<String> diff =
                UnifiedDiffUtils.generateUnifiedDiff(
                        expectedName, actualName, before, DiffUtils.diff(before, after), CONTEXT);
        String heading = "first difference at line " + line + ", byte " + difference + "\n";
        return heading + shorten(diff.stream().map(l -> l.startsWith("@@") ? "@@" : l).toList());
    }

    /// The end of what a program wrote, under a heading; empty if it wrote nothing.
    public static String tail(String heading, byte[] output) {
        List<String> lines = window(output, Math.max(0, output.length - WINDOW_BYTES));
        List<String> last = lines.subList(Math.max(0, lines.size() - MAX_LINES), lines.size());
        return last.isEmpty() ? "" : heading + ":\n" + shorten(last).indent(2);
    }

    /// The text with its control characters spelled out, but for newline and tab.
    public static String visible(String text) {
        var out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\t' || !(Character.isISOControl(c) || c >= '\ufffe')) {
                out.append(c);
            } else {
                out.append(c == '\r' ? "\\r" : "\\x%02x".formatted((int) c));
            }
        }
        return out.toString();
    }

    private static List<String> window(byte[] bytes, int start) {
        int end = Math.min(bytes.length, start + WINDOW_BYTES);
        String text = new String(bytes, start, end - start, UTF_8);
        if (end == bytes.length && !text.isEmpty() && !text.endsWith("\n")) {
            text += " (no newline at the end)";
        }
        return visible(text).lines().toList();
    }

    private static String shorten(List<String> lines) {
        return lines.stream()
                .limit(MAX_LINES)
                .map(line -> StringUtils.abbreviate(line, MAX_WIDTH))
                .collect(Collectors.joining("\n", "", lines.size() > MAX_LINES ? "\n...\n" : "\n"));
    }
}
