package dev.rivet.linker.synthetic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.StringTable;
import dev.rivet.core.elf.SymbolTableBuilder;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.HashStyle;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import java.util.ArrayList;
import java.util.List;

/// `.dynsym`, with its strings and its hash tables.
final class DynamicSymbols {
    private static final int SYMBOLS_PER_BUCKET = 4;
    private static final int BLOOM_BITS_PER_SYMBOL = 12;
    private static final int BLOOM_SHIFT = 26;

    private record Hashed(LinkSymbol symbol, int hash, int bucket) {}

    final Generated table;
    final Generated strings;
    final Generated sysvHash;
    final Generated gnuHash;
    final StringTable names = new StringTable();
    final SymbolVersions versions;
    private final Link link;
    private final List<LinkSymbol> symbols = new ArrayList<>();

    DynamicSymbols(Link link) {
        this.link = link;
        int word = link.wordSize();
        sysvHash = link.generate(".hash", Elf.SHT_HASH, Elf.SHF_ALLOC, 4, 4);
        gnuHash = link.generate(".gnu.hash", Elf.SHT_GNU_HASH, Elf.SHF_ALLOC, word, 0);
        table =
                link.generate(
                        ".dynsym", Elf.SHT_DYNSYM, Elf.SHF_ALLOC, word, link.elfClass.symbolSize());
        strings = link.generate(".dynstr", Elf.SHT_STRTAB, Elf.SHF_ALLOC, 1, 0);
        table.linked = strings;
        table.info = 1;
        sysvHash.linked = table;
        gnuHash.linked = table;
        versions = new SymbolVersions(link, this);
    }

    void fill() {
        // The GNU table covers a tail of the symbols: those to which other modules may bind.
        var offered = new ArrayList<LinkSymbol>();
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.exported && (symbol.chunk == null || symbol.chunk.live)) {
                (symbol.isDefined() || symbol.chunk != null ? offered : symbols).add(symbol);
            }
        }
        byte[] gnu = sortAndHash(offered);
        for (int i = 0; i < symbols.size(); i++) {
            symbols.get(i).dynamicIndex = i + 1;
            names.intern(symbols.get(i).baseName());
        }
        HashStyle style = link.options.get(LinkOptions.HASH_STYLE);
        if (style != HashStyle.SYSV) {
            gnuHash.setContents(gnu);
        }
        if (style != HashStyle.GNU) {
            sysvHash.setContents(sysvTable());
        }
        versions.fill(symbols);
        strings.setContents(names.toArray());
        table.grow((symbols.size() + 1) * table.entrySize);
        table.fillWith(this::encode);
    }

    /// Appends `offered` to the symbols in order of bucket, and returns the GNU hash table.
    private byte[] sortAndHash(List<LinkSymbol> offered) {
        int first = symbols.size() + 1;
        int[] buckets = new int[offered.size() / SYMBOLS_PER_BUCKET + 1];
        int bits = link.elfClass.xlen();
        long[] bloom =
                new long
                        [2
                                * Integer.highestOneBit(
                                        offered.size() * BLOOM_BITS_PER_SYMBOL / bits | 1)];
        var hashed = new ArrayList<Hashed>();
        for (LinkSymbol symbol : offered) {
            int hash = gnuHash(symbol.baseName());
            hashed.add(new Hashed(symbol, hash, Integer.remainderUnsigned(hash, buckets.length)));
            bloom[Integer.divideUnsigned(hash, bits) & (bloom.length - 1)] |=
                    1L << (hash & (bits - 1)) | 1L << ((hash >>> BLOOM_SHIFT) & (bits - 1));
        }
        hashed.sort((a, b) -> Integer.compare(a.bucket, b.bucket));
        var chains = new ByteBuilder();
        for (int i = 0; i < hashed.size(); i++) {
            Hashed entry = hashed.get(i);
            symbols.add(entry.symbol);
            buckets[entry.bucket] = buckets[entry.bucket] == 0 ? first + i : buckets[entry.bucket];
            boolean last = i + 1 == hashed.size() || hashed.get(i + 1).bucket != entry.bucket;
            chains.u32(last ? entry.hash | 1 : entry.hash & ~1);
        }
        var out =
                new ByteBuilder().u32(buckets.length).u32(first).u32(bloom.length).u32(BLOOM_SHIFT);
        for (long word : bloom) {
            out.number(link.wordSize(), word);
        }
        return append(out, buckets).bytes(chains.toArray()).toArray();
    }

    private byte[] sysvTable() {
        int[] buckets = new int[symbols.size() / 2 + 1];
        int[] chains = new int[symbols.size() + 1];
        for (LinkSymbol symbol : symbols) {
            int bucket = sysvHash(symbol.baseName()) % buckets.length;
            chains[symbol.dynamicIndex] = buckets[bucket];
            buckets[bucket] = symbol.dynamicIndex;
        }
        return append(
                        append(new ByteBuilder().u32(buckets.length).u32(chains.length), buckets),
                        chains)
                .toArray();
    }

    private static ByteBuilder append(ByteBuilder out, int[] words) {
        for (int word : words) {
            out.u32(word);
        }
        return out;
    }

    private static int gnuHash(String name) {
        int hash = 5381;
        for (byte character : name.getBytes(UTF_8)) {
            hash = hash * 33 + (character & 0xff);
        }
        return hash;
    }

    /// gABI, Hash Table.
    static int sysvHash(String name) {
        int hash = 0;
        for (byte character : name.getBytes(UTF_8)) {
            hash = (hash << 4) + (character & 0xff);
            hash = (hash ^ (hash >>> 24 & 0xf0)) & 0x0fffffff;
        }
        return hash;
    }

    private byte[] encode() {
        var builder = new SymbolTableBuilder(link.elfClass, names);
        for (LinkSymbol symbol : symbols) {
            String name = symbol.baseName();
            builder.add(link.toElf(symbol, name, symbol.binding), names.intern(name));
        }
        return builder.toArray();
    }
}
