package dev.rivet.linker.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// Finds the patterns that match a name without trying them all, since a generated script may have
/// one for every function.
///
/// Patterns are grouped by the plain text that they start with. Every such prefix of a name is also
/// a prefix of the last group that sorts at or before the name, so a search starts at that group
/// and goes on to ever shorter ones.
public final class GlobIndex<T> {
    private record Entry<T>(int order, Glob pattern, T value) implements Comparable<Entry<T>> {
        @Override
        public int compareTo(Entry<T> other) {
            return Integer.compare(order, other.order);
        }
    }

    private static final class Group<T> {
        final String prefix;
        final List<Entry<T>> entries = new ArrayList<>();

        /// The group of the longest other prefix that this one starts with.
        @Nullable Group<T> shorter;

        Group(String prefix) {
            this.prefix = prefix;
        }
    }

    private final TreeMap<String, Group<T>> groups = new TreeMap<>();
    private int size;
    private boolean linked = true;

    public void add(Glob pattern, T value) {
        groups.computeIfAbsent(pattern.prefix(), Group::new)
                .entries
                .add(new Entry<>(size++, pattern, value));
        linked = false;
    }

    /// The values of the patterns that match, in the order in which they were added.
    public List<T> matching(String name) {
        if (!linked) {
            linkGroups();
        }
        var found = new ArrayList<Entry<T>>();
        Map.Entry<String, Group<T>> floor = groups.floorEntry(name);
        for (Group<T> group = floor == null ? null : longestPrefix(floor.getValue(), name);
                group != null;
                group = group.shorter) {
            for (Entry<T> entry : group.entries) {
                if (entry.pattern.matches(name)) {
                    found.add(entry);
                }
            }
        }
        found.sort(null);
        var values = new ArrayList<T>(found.size());
        for (Entry<T> entry : found) {
            values.add(entry.value);
        }
        return values;
    }

    private void linkGroups() {
        Group<T> previous = null;
        for (Group<T> group : groups.values()) {
            group.shorter = longestPrefix(previous, group.prefix);
            previous = group;
        }
        linked = true;
    }

    private @Nullable Group<T> longestPrefix(@Nullable Group<T> from, String text) {
        Group<T> group = from;
        while (group != null && !text.startsWith(group.prefix)) {
            group = group.shorter;
        }
        return group;
    }
}
