package dev.rivet.linker.model;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Group;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.SymbolTable;
import org.jspecify.annotations.Nullable;

/// An object that takes part in the link.
public final class InputFile {
    public static final long DISCARDED = Long.MIN_VALUE;

    public final ObjectFile elf;
    public final SymbolTable table;

    /// The archive that the object came from.
    public final @Nullable Archive archive;

    /// By index; null for sections that are not copied, such as symbol tables.
    public final @Nullable InputSection[] sections;

    /// By index. The resolver fills in the global symbols; local ones are made on demand.
    public final @Nullable LinkSymbol[] symbols;

    /// What the object's flags and attributes allow relaxation to emit.
    public boolean compressed;

    public boolean tableJumps;

    /// The final address of each local label that has no [LinkSymbol]; 0 for other symbols.
    private long @Nullable [] labelAddresses;

    public InputFile(ObjectFile elf, @Nullable Archive archive) {
        this.elf = elf;
        this.archive = archive;
        table = elf.symbols();
        sections = new InputSection[elf.sections().size()];
        symbols = new LinkSymbol[Math.max(1, table.size())];
        symbols[0] = LinkSymbol.label("", null, 0);
    }

    public String name() {
        return elf.name();
    }

    /// The object's own name, without that of its archive.
    public String memberName() {
        return archive == null
                ? name()
                : name().substring(archive.name().length() + 1, name().length() - 1);
    }

    /// The symbol at an index that was read from the file.
    public LinkSymbol symbol(int index) {
        LinkSymbol symbol = symbols[checked(index)];
        if (symbol == null) {
            symbol = new LinkSymbol(this, index);
            symbol.binding = Elf.STB_LOCAL;
            symbol.type = table.type(index);
            symbol.other = table.other(index);
            symbol.size = table.symbolSize(index);
            symbol.define(sectionOf(index), table.value(index));
            symbols[index] = symbol;
        }
        return symbol;
    }

    /// The address of a symbol plus `addend` once the layout is final, or [#DISCARDED]. Debugging
    /// information has a label for nearly every instruction, so no [LinkSymbol] is made for those.
    public long finalAddress(int index, long addend) {
        if (labelAddresses == null) {
            labelAddresses = findLabelAddresses();
        }
        long known = index >= 0 && index < labelAddresses.length ? labelAddresses[index] : 0;
        if (known == 0) {
            LinkSymbol symbol = symbol(index);
            return symbol.chunk == null || symbol.chunk.live
                    ? symbol.addressPlus(addend)
                    : DISCARDED;
        }
        return known == DISCARDED ? DISCARDED : known + addend;
    }

    /// In the table's order, which is mostly that of the code, this misses the cache far less often
    /// than in the order of the relocations.
    private long[] findLabelAddresses() {
        long[] addresses = new long[table.firstGlobal()];
        for (int i = 1; i < addresses.length; i++) {
            addresses[i] = labelAddress(i);
        }
        return addresses;
    }

    private long labelAddress(int index) {
        InputSection home =
                symbols[index] == null && table.type(index) != Elf.STT_SECTION
                        ? sectionOf(index)
                        : null;
        return home == null ? 0 : home.live ? home.addressOf(table.value(index)) : DISCARDED;
    }

    /// Returns `index`, if there is such a symbol.
    public int checked(int index) {
        if (index < 0 || index >= symbols.length) {
            throw elf.damaged("there is no symbol " + Integer.toUnsignedString(index));
        }
        return index;
    }

    /// The section in which this file defines the symbol at `index`.
    public @Nullable InputSection sectionOf(int index) {
        int section = table.section(index);
        return section > 0 ? sections[section] : null;
    }

    public String signatureOf(Group group) {
        int index = checked(group.signature());
        return index > 0 && table.type(index) != Elf.STT_SECTION
                ? table.name(index)
                : symbol(index).name();
    }

    /// Does now what later passes, which run on one thread, would do on demand.
    public void decodeAhead() {
        for (InputSection section : sections) {
            if (section != null && section.live && section.has(Elf.SHF_ALLOC)) {
                section.decode();
            }
        }
    }
}
