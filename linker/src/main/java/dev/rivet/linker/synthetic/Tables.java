package dev.rivet.linker.synthetic;

import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/// The chunks that the linker adds. They are made before the script places chunks, and get their
/// sizes when the relocations have been scanned; those that stay empty leave no trace.
public final class Tables {
    final DynamicRelocations dynamic;
    final DynamicRelocations jumpSlots;
    final Got got;
    final Plt plt;
    final Plt ifuncs;

    /// Room for copies of variables from shared objects.
    final Generated copies;

    final Generated constantCopies;

    /// Whether the loader must write to a read-only section.
    boolean patchesText;

    public final FrameIndex frames;
    public final BuildId buildId;
    private final Link link;
    private final @Nullable DynamicSection dynamicSection;

    public Tables(Link link) {
        this.link = link;
        dynamic = new DynamicRelocations(link, ".rela.dyn");
        jumpSlots = new DynamicRelocations(link, ".rela.plt");
        got = new Got(link, dynamic);
        plt = new Plt(link, jumpSlots, true);
        ifuncs =
                new Plt(
                        link,
                        link.isDynamic() ? dynamic : new DynamicRelocations(link, ".rela.iplt"),
                        false);
        long data = Elf.SHF_ALLOC | Elf.SHF_WRITE;
        copies = link.generate(".dynbss", Elf.SHT_NOBITS, data, 1, 0);
        constantCopies = link.generate(".data.rel.ro", Elf.SHT_NOBITS, data, 1, 0);
        frames = new FrameIndex(link);
        buildId = new BuildId(link);
        dynamicSection = link.isDynamic() ? new DynamicSection(link, this) : null;
        if (!link.attributes.tags().isEmpty()) {
            link.generate(Attributes.SECTION_NAME, Elf.SHT_RISCV_ATTRIBUTES, 0, 1, 0)
                    .setContents(link.attributes.encode());
        }
        boolean named = defineHidden("_GLOBAL_OFFSET_TABLE_", got.table);
        if (dynamicSection != null) {
            defineHidden("_DYNAMIC", dynamicSection.table);
            got.add(() -> dynamicSection.table.address);
        } else if (named) {
            got.add(() -> 0);
        }
    }

    /// A writable chunk that holds the values of `words`.
    static Generated words(Link link, String name, List<LongSupplier> words) {
        int size = link.wordSize();
        Generated table =
                link.generate(name, Elf.SHT_PROGBITS, Elf.SHF_ALLOC | Elf.SHF_WRITE, size, size);
        table.fillWith(
                () -> {
                    var out = new ByteBuilder();
                    words.forEach(word -> out.number(size, word.getAsLong()));
                    return out.toArray();
                });
        return table;
    }

    private boolean defineHidden(String name, Chunk chunk) {
        LinkSymbol symbol = link.wanted(name);
        if (symbol != null) {
            symbol.provide(chunk, 0);
            symbol.restrictVisibility(Elf.STV_HIDDEN);
        }
        return symbol != null;
    }

    /// Scans the relocations, and gives every table its size.
    public void fill() {
        new RelocationScanner(link, this).scan();
        if (dynamicSection != null) {
            dynamicSection.fill();
        }
        for (Generated table :
                List.of(
                        got.table,
                        plt.code,
                        plt.slots,
                        ifuncs.code,
                        ifuncs.slots,
                        dynamic.table,
                        jumpSlots.table)) {
            if (!table.live && table.size() > 0) {
                link.error(
                        Location.NONE,
                        "the script discards " + table.name + ", which is needed",
                        "");
            }
        }
    }
}
