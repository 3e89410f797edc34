package dev.rivet.core.diag;

import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// Finds what a mistyped name may have meant.
public final class Suggestions {
    private Suggestions() {}

    /// The first name, in alphabetical order, that is one edit away; or null.
    public static @Nullable String nearest(String name, Set<String> known) {
        for (String other : new TreeSet<>(known)) {
            if (differByOneEdit(name, other)) {
                return other;
            }
        }
        return null;
    }

    /// One character added, dropped or changed, or two neighbours swapped.
    public static boolean differByOneEdit(String a, String b) {
        int shorter = Math.min(a.length(), b.length());
        if (Math.abs(a.length() - b.length()) > 1 || shorter < 3) {
            return false;
        }
        int head = 0;
        while (head < shorter && a.charAt(head) == b.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && a.charAt(a.length() - 1 - tail) == b.charAt(b.length() - 1 - tail)) {
            tail++;
        }
        int differing = Math.max(a.length(), b.length()) - head - tail;
        return differing <= 1
                || (differing == 2
                        && a.length() == b.length()
                        && a.charAt(head) == b.charAt(head + 1)
                        && a.charAt(head + 1) == b.charAt(head));
    }
}
