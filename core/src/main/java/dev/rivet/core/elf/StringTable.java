package dev.rivet.core.elf;

import java.util.HashMap;
import java.util.Map;

/// Builds the contents of an `SHT_STRTAB` section.
public final class StringTable {
    private final ByteBuilder bytes = new ByteBuilder().u8(0);
    private final Map<String, Integer> offsets = new HashMap<>();
    private String last = "";
    private int lastOffset;

    /// The offset of `text`, which is added unless this method has seen it before.
    public int intern(String text) {
        Integer known = offsets.get(text);
        if (known == null) {
            known = add(text);
            offsets.put(text, known);
        }
        return known;
    }

    /// Adds `text` without a look-up, for names that seldom repeat, or only in a row.
    public int add(String text) {
        if (text.isEmpty()) {
            return 0;
        }
        if (!text.equals(last)) {
            last = text;
            lastOffset = bytes.size();
            bytes.string(text);
        }
        return lastOffset;
    }

    public int size() {
        return bytes.size();
    }

    public byte[] toArray() {
        return bytes.toArray();
    }
}
