package dev.rivet.core.elf;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/// The file attributes of `.riscv.attributes` (psABI, Attributes). An odd tag holds text, and an
/// even tag a number.
public final class Attributes {
    public static final int STACK_ALIGN = 4;
    public static final int ARCH = 5;
    public static final int UNALIGNED_ACCESS = 6;
    public static final int PRIV_SPEC = 8;
    public static final int PRIV_SPEC_MINOR = 10;
    public static final int PRIV_SPEC_REVISION = 12;
    public static final int ATOMIC_ABI = 14;
    public static final int X3_REG_USAGE = 16;

    public static final String SECTION_NAME = ".riscv.attributes";
    public static final Attributes NONE = new Attributes(new TreeMap<>());

    private static final int FORMAT_VERSION = 'A';
    private static final int TAG_FILE = 1;
    private static final String VENDOR = "riscv";

    /// Each value is a `String` or a `Long`, as its tag demands.
    private final NavigableMap<Integer, Object> values;

    private Attributes(NavigableMap<Integer, Object> values) {
        this.values = values;
    }

    public static boolean holdsText(int tag) {
        return (tag & 1) != 0;
    }

    public Attributes with(int tag, long number) {
        return withValue(tag, number);
    }

    public Attributes with(int tag, String text) {
        return withValue(tag, text);
    }

    private Attributes withValue(int tag, Object value) {
        if (holdsText(tag) != value instanceof String) {
            throw new IllegalArgumentException("attribute " + tag + " cannot hold " + value);
        }
        var copy = new TreeMap<>(values);
        copy.put(tag, value);
        return new Attributes(copy);
    }

    public SortedSet<Integer> tags() {
        return Collections.unmodifiableSortedSet(values.navigableKeySet());
    }

    /// The number under `tag`; an absent attribute counts as 0.
    public long number(int tag) {
        return values.get(tag) instanceof Long number ? number : 0;
    }

    public @Nullable String text(int tag) {
        return values.get(tag) instanceof String text ? text : null;
    }

    /// The ISA string, such as `rv64i2p1_m2p0`.
    public @Nullable String arch() {
        return text(ARCH);
    }

    static Attributes parse(ByteCursor section) {
        var values = new TreeMap<Integer, Object>();
        if (section.hasMore() && section.u8() != FORMAT_VERSION) {
            throw section.damaged("unknown version of the attribute format");
        }
        while (section.hasMore()) {
            ByteCursor vendor = section.slice(section.u32() - 4);
            if (vendor.string().equals(VENDOR)) {
                parseVendor(vendor, values);
            }
        }
        return new Attributes(values);
    }

    private static void parseVendor(ByteCursor vendor, SortedMap<Integer, Object> values) {
        while (vendor.hasMore()) {
            int start = vendor.position();
            long scope = vendor.uleb128();
            long length = vendor.u32();
            ByteCursor pairs = vendor.slice(length - (vendor.position() - start));
            while (scope == TAG_FILE && pairs.hasMore()) {
                int tag = (int) pairs.uleb128();
                values.put(tag, holdsText(tag) ? pairs.string() : (Object) pairs.uleb128());
            }
        }
    }

    /// The contents of the section.
    public byte[] encode() {
        var pairs = new ByteBuilder();
        for (var entry : values.entrySet()) {
            pairs.uleb128(entry.getKey());
            if (entry.getValue() instanceof Long number) {
                pairs.uleb128(number);
            } else {
                pairs.string((String) entry.getValue());
            }
        }
        var file = new ByteBuilder().string(VENDOR).u8(TAG_FILE).u32(5 + pairs.size());
        file.bytes(pairs.toArray());
        var section = new ByteBuilder().u8(FORMAT_VERSION).u32(4 + file.size());
        return section.bytes(file.toArray()).toArray();
    }
}
