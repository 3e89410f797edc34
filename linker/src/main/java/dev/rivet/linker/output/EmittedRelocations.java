package dev.rivet.linker.output;

import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfEncoder;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.model.Relocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// `--emit-relocs`: the relocations as they were applied, after relaxation.
final class EmittedRelocations {
    private record Entry(long address, RelocationType type, LinkSymbol symbol, long addend) {}

    private final Link link;
    private final Map<OutputSection, List<Entry>> entries = new LinkedHashMap<>();
    private final Map<OutputSection, LinkSymbol> sectionSymbols = new HashMap<>();
    private final Set<LinkSymbol> symbols = new LinkedHashSet<>();

    EmittedRelocations(Link link) {
        this.link = link;
    }

    void collect(OutputSection output) {
        for (Chunk chunk : output.members()) {
            if (chunk instanceof InputSection section) {
                for (Relocation relocation : section.relocations()) {
                    Chunk home = relocation.symbol.chunk;
                    if (relocation.position != Relocation.DROPPED
                            && relocation.type != RelocationType.NONE
                            && relocation.type != RelocationType.ALIGN
                            && (home == null || home.live)) {
                        add(output, section.address + relocation.position, relocation);
                    }
                }
            }
        }
    }

    private void add(OutputSection output, long address, Relocation relocation) {
        LinkSymbol symbol = relocation.symbol;
        long addend = relocation.addend;
        OutputSection home =
                symbol.chunk == null ? null : symbol.chunk.outputOf(symbol.value + addend);
        if (symbol.type == Elf.STT_SECTION && home != null) {
            addend = symbol.addressPlus(addend) - home.address;
            symbol = sectionSymbols.computeIfAbsent(home, EmittedRelocations::sectionSymbol);
        }
        symbols.add(symbol);
        entries.computeIfAbsent(output, _ -> new ArrayList<>())
                .add(new Entry(address, relocation.type, symbol, addend));
    }

    private static LinkSymbol sectionSymbol(OutputSection section) {
        LinkSymbol symbol = LinkSymbol.label("", section, 0);
        symbol.type = Elf.STT_SECTION;
        return symbol;
    }

    Set<LinkSymbol> symbols() {
        return symbols;
    }

    /// Adds the tables, which the symbol table must follow at once.
    void appendTo(ElfEncoder encoder) {
        int symbolTable = encoder.nextIndex() + entries.size();
        entries.forEach(
                (output, list) -> {
                    var out = new ByteBuilder();
                    for (Entry entry : list) {
                        ElfEncoder.relocation(
                                link.elfClass,
                                out,
                                entry.address,
                                entry.type.number(),
                                entry.symbol.outputIndex,
                                entry.addend);
                    }
                    encoder.appendRelocations(output.index, symbolTable, out.toArray());
                });
    }
}
