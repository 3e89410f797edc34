package dev.rivet.conformance.relax;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/// What a check proved, found wrong, or could not judge.
public final class Report {
    private static final int MAX_SHOWN = 50;

    private final List<Diagnostic> faults = new ArrayList<>();
    private final List<Diagnostic> undecided = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Map<String, Integer> rewrites = new TreeMap<>();
    private long proved;

    public List<Diagnostic> faults() {
        return List.copyOf(faults);
    }

    public List<Diagnostic> undecided() {
        return List.copyOf(undecided);
    }

    /// How many rewrites of each kind were proved.
    public Map<String, Integer> rewrites() {
        return Collections.unmodifiableMap(rewrites);
    }

    /// 0 if all is proved, 1 if something is wrong, and otherwise 2.
    public int status() {
        return !faults.isEmpty() ? 1 : undecided.isEmpty() ? 0 : 2;
    }

    public String text() {
        var out = new StringBuilder();
        for (List<Diagnostic> list : List.of(faults, undecided)) {
            list.stream().limit(MAX_SHOWN).forEach(item -> out.append(item.render()));
            out.append(
                    list.size() > MAX_SHOWN ? "and " + (list.size() - MAX_SHOWN) + " more\n" : "");
        }
        rewrites.forEach((kind, count) -> out.append("%8d  %s\n".formatted(count, kind)));
        notes.forEach(note -> out.append(note).append('\n'));
        return out
                + "%d sites proved, %d wrong, %d undecided\n"
                        .formatted(proved, faults.size(), undecided.size());
    }

    void proved() {
        proved++;
    }

    void rewrote(String kind) {
        rewrites.merge(kind, 1, Integer::sum);
    }

    void fault(Location where, String message) {
        faults.add(Diagnostic.error(where, message));
    }

    void undecided(Location where, String message) {
        undecided.add(Diagnostic.warning(where, "cannot judge: " + message));
    }

    void note(String text) {
        notes.add(text);
    }
}
