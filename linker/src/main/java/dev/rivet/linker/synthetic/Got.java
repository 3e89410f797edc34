package dev.rivet.linker.synthetic;

import dev.rivet.core.elf.ElfClass;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/// The global offset table. Each method gives the label of a symbol's slots, adding them if new.
final class Got {
    /// The module number of the executable.
    private static final int MAIN_MODULE = 1;

    final Generated table;
    private final Link link;
    private final DynamicRelocations dynamic;
    private final List<LongSupplier> words = new ArrayList<>();
    private final Map<LinkSymbol, LinkSymbol> addresses = new HashMap<>();
    private final Map<LinkSymbol, LinkSymbol> offsets = new HashMap<>();
    private final Map<LinkSymbol, LinkSymbol> indices = new HashMap<>();
    private final Map<LinkSymbol, LinkSymbol> descriptors = new HashMap<>();

    Got(Link link, DynamicRelocations dynamic) {
        this.link = link;
        this.dynamic = dynamic;
        table = Tables.words(link, ".got", words);
    }

    /// Adds a word, and returns its offset.
    long add(LongSupplier value) {
        words.add(value);
        return table.grow(link.wordSize());
    }

    LinkSymbol address(LinkSymbol symbol) {
        return addresses.computeIfAbsent(symbol, this::addAddress);
    }

    /// For initial-exec access: the variable's offset from `tp`.
    LinkSymbol threadOffset(LinkSymbol symbol) {
        return offsets.computeIfAbsent(symbol, this::addThreadOffset);
    }

    /// The argument of `__tls_get_addr`: a module and an offset in it.
    LinkSymbol threadIndex(LinkSymbol symbol) {
        return indices.computeIfAbsent(symbol, this::addThreadIndex);
    }

    LinkSymbol descriptor(LinkSymbol symbol) {
        return descriptors.computeIfAbsent(symbol, this::addDescriptor);
    }

    boolean usesStaticTls() {
        return !offsets.isEmpty();
    }

    private LinkSymbol addAddress(LinkSymbol symbol) {
        long slot = add(symbol.preemptible ? () -> 0 : symbol::address);
        if (symbol.preemptible) {
            dynamic.add(
                    table,
                    slot,
                    byClass(RelocationType.ABS32, RelocationType.ABS64),
                    symbol,
                    () -> 0);
        } else if (link.isPositionIndependent() && !symbol.isAbsolute()) {
            dynamic.add(table, slot, RelocationType.RELATIVE, null, symbol::address);
        }
        return label(slot);
    }

    private LinkSymbol addThreadOffset(LinkSymbol symbol) {
        boolean known = !symbol.preemptible && !link.isShared();
        long slot = add(known ? () -> offsetInModule(symbol) : () -> 0);
        if (!known) {
            bindThreadLocal(
                    slot, byClass(RelocationType.TLS_TPREL32, RelocationType.TLS_TPREL64), symbol);
        }
        return label(slot);
    }

    private LinkSymbol addThreadIndex(LinkSymbol symbol) {
        boolean known = !symbol.preemptible && !link.isShared();
        long slot = add(known ? () -> MAIN_MODULE : () -> 0);
        long second =
                add(symbol.preemptible ? () -> 0 : () -> offsetInModule(symbol) - Link.DTV_OFFSET);
        if (!known) {
            RelocationType type = byClass(RelocationType.TLS_DTPMOD32, RelocationType.TLS_DTPMOD64);
            dynamic.add(table, slot, type, symbol.preemptible ? symbol : null, () -> 0);
        }
        if (symbol.preemptible) {
            bindThreadLocal(
                    second,
                    byClass(RelocationType.TLS_DTPREL32, RelocationType.TLS_DTPREL64),
                    symbol);
        }
        return label(slot);
    }

    private LinkSymbol addDescriptor(LinkSymbol symbol) {
        long slot = add(() -> 0);
        add(() -> 0);
        bindThreadLocal(slot, RelocationType.TLSDESC, symbol);
        return label(slot);
    }

    private void bindThreadLocal(long slot, RelocationType type, LinkSymbol symbol) {
        if (symbol.preemptible) {
            dynamic.add(table, slot, type, symbol, () -> 0);
        } else {
            dynamic.add(table, slot, type, null, () -> offsetInModule(symbol));
        }
    }

    private long offsetInModule(LinkSymbol symbol) {
        return symbol.address() - link.tlsBase(symbol);
    }

    private RelocationType byClass(RelocationType narrow, RelocationType wide) {
        return link.elfClass == ElfClass.ELF32 ? narrow : wide;
    }

    private LinkSymbol label(long slot) {
        return LinkSymbol.label(table.name, table, slot);
    }
}
