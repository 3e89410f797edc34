package dev.rivet.linker.output;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.StringTable;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.elf.SymbolTableBuilder;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.Discard;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// Builds `.symtab`: the local symbols of each object in turn, and then the global ones.
final class SymbolWriter {
    final StringTable names = new StringTable();
    final SymbolTableBuilder table;
    private final Link link;
    private final Discard discard;
    private final Map<InputFile, List<LinkSymbol>> locals = new ConcurrentHashMap<>();

    SymbolWriter(Link link) {
        this.link = link;
        discard = link.options.get(LinkOptions.DISCARD);
        table = new SymbolTableBuilder(link.elfClass, names);
    }

    /// `alsoNeeded` are symbols that emitted relocations refer to, whatever their kind.
    void build(Collection<LinkSymbol> alsoNeeded) {
        if (discard != Discard.ALL) {
            link.forEach(link.files, this::findLocals);
            for (InputFile file : link.files) {
                requireNonNull(locals.get(file)).forEach(symbol -> add(symbol, Elf.STB_LOCAL));
            }
        }
        for (LinkSymbol symbol : alsoNeeded) {
            if (symbol.binding == Elf.STB_LOCAL && symbol.outputIndex == 0) {
                add(symbol, Elf.STB_LOCAL);
            }
        }
        var globals = new ArrayList<LinkSymbol>();
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.referenced && isPresent(symbol)) {
                if (symbol.isDefined() && symbol.isHidden()) {
                    add(symbol, Elf.STB_LOCAL);
                } else {
                    globals.add(symbol);
                }
            }
        }
        for (LinkSymbol symbol : globals) {
            add(symbol, symbol.binding == Elf.STB_LOCAL ? Elf.STB_GLOBAL : symbol.binding);
        }
    }

    private void findLocals(InputFile file) {
        var found = new ArrayList<LinkSymbol>();
        locals.put(file, found);
        SymbolTable own = file.table;
        for (int i = 1; i < own.firstGlobal(); i++) {
            if ((discard == Discard.NONE || !own.isTemporary(i))
                    && own.type(i) != Elf.STT_SECTION) {
                LinkSymbol symbol = file.symbol(i);
                if (isPresent(symbol) && (symbol.chunk != null || own.section(i) < 0)) {
                    found.add(symbol);
                }
            }
        }
    }

    private static boolean isPresent(LinkSymbol symbol) {
        return symbol.chunk == null || symbol.chunk.live;
    }

    private void add(LinkSymbol symbol, int binding) {
        symbol.outputIndex = table.add(link.toElf(symbol, symbol.name(), binding));
    }
}
