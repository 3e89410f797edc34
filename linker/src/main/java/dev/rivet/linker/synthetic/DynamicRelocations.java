package dev.rivet.linker.synthetic;

import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfEncoder;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/// A table of relocations for the dynamic loader, or for a static program's start-up code.
final class DynamicRelocations {
    private record Entry(
            Chunk chunk,
            long offset,
            RelocationType type,
            @Nullable LinkSymbol symbol,
            LongSupplier addend) {}

    final Generated table;
    private final Link link;
    private final List<Entry> relative = new ArrayList<>();
    private final List<Entry> others = new ArrayList<>();

    /// Resolvers run last, because they may use what the other relocations set.
    private final List<Entry> indirect = new ArrayList<>();

    DynamicRelocations(Link link, String name) {
        this.link = link;
        int size = link.elfClass.relocationSize();
        table = link.generate(name, Elf.SHT_RELA, Elf.SHF_ALLOC, link.wordSize(), size);
        table.fillWith(this::encode);
    }

    /// Adds a relocation against `symbol`, or against none.
    void add(
            Chunk chunk,
            long offset,
            RelocationType type,
            @Nullable LinkSymbol symbol,
            LongSupplier addend) {
        List<Entry> list =
                switch (type) {
                    case RELATIVE -> relative;
                    case IRELATIVE -> indirect;
                    default -> others;
                };
        list.add(new Entry(chunk, offset, type, symbol, addend));
        table.grow(table.entrySize);
        if (symbol != null) {
            symbol.exported = true;
        }
    }

    int relativeCount() {
        return relative.size();
    }

    private byte[] encode() {
        var out = new ByteBuilder();
        for (List<Entry> list : List.of(relative, others, indirect)) {
            for (Entry entry : list) {
                ElfEncoder.relocation(
                        link.elfClass,
                        out,
                        entry.chunk.addressOf(entry.offset),
                        entry.type.number(),
                        entry.symbol == null ? 0 : entry.symbol.dynamicIndex,
                        entry.addend.getAsLong());
            }
        }
        return out.toArray();
    }
}
