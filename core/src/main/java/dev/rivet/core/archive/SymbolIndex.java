package dev.rivet.core.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// Which member of an archive defines each symbol.
///
/// The file holds a count, that many big-endian header offsets, and then that many names.
public final class SymbolIndex {
    private final List<String> names;
    private final int[] keys;

    private SymbolIndex(List<String> names, int[] keys) {
        this.names = Collections.unmodifiableList(names);
        this.keys = keys;
    }

    static SymbolIndex parse(String archive, byte[] bytes, int width) {
        long count = bytes.length < width ? -1 : bigEndian(bytes, 0, width);
        if (count < 0 || count >= bytes.length / width) {
            throw truncated(archive);
        }
        int[] keys = new int[(int) count];
        var names = new ArrayList<String>(keys.length);
        int at = (keys.length + 1) * width;
        for (int i = 0; i < keys.length; i++) {
            keys[i] = Math.clamp(bigEndian(bytes, (i + 1) * width, width), 0, Integer.MAX_VALUE);
            int start = at;
            while (at < bytes.length && bytes[at] != 0) {
                at++;
            }
            if (at == bytes.length) {
                throw truncated(archive);
            }
            names.add(new String(bytes, start, at++ - start, UTF_8));
        }
        return new SymbolIndex(names, keys);
    }

    private static long bigEndian(byte[] bytes, int at, int width) {
        long value = 0;
        for (int i = 0; i < width; i++) {
            value = value << 8 | (bytes[at + i] & 0xff);
        }
        return value;
    }

    private static RivetException truncated(String archive) {
        return new RivetException(
                Location.of(archive), "damaged archive: the symbol index is cut short");
    }

    /// The symbols, in the archive's order.
    public List<String> names() {
        return names;
    }

    /// The key of the member that defines the symbol at `position` in [#names].
    public int key(int position) {
        return keys[position];
    }

    /// Collects the definitions of members.
    static final class Builder {
        private final List<String> names = new ArrayList<>();
        private final List<Integer> keys = new ArrayList<>();

        /// A member that is not ELF defines nothing.
        void add(int key, String memberName, byte[] contents) {
            if (!Elf.hasMagic(contents)) {
                return;
            }
            SymbolTable symbols = ObjectFile.read(memberName, contents).symbols();
            for (int i = symbols.firstGlobal(); i < symbols.size(); i++) {
                if (symbols.section(i) != Symbol.UNDEFINED) {
                    names.add(symbols.name(i));
                    keys.add(key);
                }
            }
        }

        SymbolIndex build(String archive) {
            return parse(archive, encode(0), Integer.BYTES);
        }

        /// The contents of the index member, with `base` added to every key.
        byte[] encode(int base) {
            var out = new ByteBuilder().u32(Integer.reverseBytes(keys.size()));
            for (int key : keys) {
                out.u32(Integer.reverseBytes(base + key));
            }
            for (String name : names) {
                out.string(name);
            }
            return out.align(2).toArray();
        }
    }
}
