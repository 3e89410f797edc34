package dev.rivet.core.archive;

import dev.rivet.core.archive.ArchiveWriter.Entry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The members of an archive while `ar` changes them.
public final class ArchiveEditor {
    private final List<Entry> entries = new ArrayList<>();

    /// Starts with the members of `archive`, or with none.
    public ArchiveEditor(@Nullable Archive archive) {
        if (archive != null) {
            for (Archive.Member member : archive.members()) {
                entries.add(new Entry(member.name(), archive.contents(member)));
            }
        }
    }

    public List<Entry> entries() {
        return List.copyOf(entries);
    }

    /// The position of the first member with this name, or -1.
    public int indexOf(String name) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).name().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    public int size() {
        return entries.size();
    }

    public void insert(int position, List<Entry> added) {
        entries.addAll(position, added);
    }

    /// Puts each file in the place of an old member of its name, and returns those that found none.
    /// Two files of one name, from different folders, both stay.
    public List<Entry> replace(List<Entry> files) {
        var old = new HashMap<String, Deque<Integer>>();
        for (int i = 0; i < entries.size(); i++) {
            old.computeIfAbsent(entries.get(i).name(), _ -> new ArrayDeque<>()).add(i);
        }
        var added = new ArrayList<Entry>();
        for (Entry file : files) {
            Integer position = old.getOrDefault(file.name(), new ArrayDeque<>()).poll();
            if (position == null) {
                added.add(file);
            } else {
                entries.set(position, file);
            }
        }
        return added;
    }

    public Entry remove(int position) {
        return entries.remove(position);
    }
}
