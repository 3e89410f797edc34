package dev.rivet.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// An immutable set of attributes. Adding one shares the rest, so it costs the same for any size.
public final class Attributes {
    public static final Attributes NONE = new Attributes(null, null, 0);

    /// One attribute.
    ///
    /// @param name its keyword, or a string attribute's key
    /// @param text what stands between its parentheses, the number after `align`, or a string
    ///   attribute's value; else empty
    /// @param type the argument of `byval`, `sret` and their like
    public record Entry(Attribute kind, String name, String text, @Nullable Type type) {}

    private final @Nullable Entry last;
    private final @Nullable Attributes rest;

    /// One bit for each [Attribute] present.
    private final long kinds;

    private Attributes(@Nullable Entry last, @Nullable Attributes rest, long kinds) {
        this.last = last;
        this.rest = rest;
        this.kinds = kinds;
    }

    public static Attributes of(Attribute kind) {
        return NONE.with(kind);
    }

    public Attributes with(Entry entry) {
        return new Attributes(entry, this, kinds | 1L << entry.kind().ordinal());
    }

    public Attributes with(Attribute kind) {
        return has(kind) ? this : with(new Entry(kind, kind.keyword(), "", null));
    }

    public Attributes with(Attribute kind, long number) {
        return with(new Entry(kind, kind.keyword(), Long.toString(number), null));
    }

    public Attributes withAll(Attributes other) {
        if (isEmpty()) {
            return other;
        }
        Attributes all = this;
        for (Entry entry : other.entries()) {
            all = all.with(entry);
        }
        return all;
    }

    public Attributes without(Attribute kind) {
        Attributes kept = has(kind) ? NONE : this;
        for (Entry entry : has(kind) ? entries() : List.<Entry>of()) {
            kept = entry.kind() == kind ? kept : kept.with(entry);
        }
        return kept;
    }

    public boolean isEmpty() {
        return kinds == 0;
    }

    public boolean has(Attribute kind) {
        return (kinds >>> kind.ordinal() & 1) != 0;
    }

    /// The argument of `kind` as text, as in `argmem: read`; empty if absent.
    public String text(Attribute kind) {
        Entry entry = find(kind, null);
        return entry == null ? "" : entry.text();
    }

    /// The argument of `align`, `alignstack` or `dereferenceable`; 0 if absent.
    public long number(Attribute kind) {
        String text = text(kind);
        return text.isEmpty() ? 0 : Long.parseUnsignedLong(text);
    }

    /// The argument of `byval`, `sret`, `elementtype` and their like.
    public @Nullable Type type(Attribute kind) {
        Entry entry = find(kind, null);
        return entry == null ? null : entry.type();
    }

    /// The value of a string attribute: empty if it has none, and null if it is absent.
    public @Nullable String string(String key) {
        Entry entry = find(Attribute.STRING, key);
        return entry == null ? null : entry.text();
    }

    /// All the attributes, in the order they were added.
    public List<Entry> entries() {
        var entries = new ArrayList<Entry>();
        for (Attributes set = this; set != null && set.last != null; set = set.rest) {
            entries.add(set.last);
        }
        return entries.reversed();
    }

    private @Nullable Entry find(Attribute kind, @Nullable String name) {
        for (Attributes set = this; set != null && set.has(kind); set = set.rest) {
            Entry entry = set.last;
            if (entry != null
                    && entry.kind() == kind
                    && (name == null || name.equals(entry.name()))) {
                return entry;
            }
        }
        return null;
    }
}
