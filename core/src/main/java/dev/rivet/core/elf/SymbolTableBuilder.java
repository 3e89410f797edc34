package dev.rivet.core.elf;

import org.jspecify.annotations.Nullable;

/// Builds the contents of a symbol table. Add all local symbols before any other.
public final class SymbolTableBuilder {
    private final ElfClass elfClass;
    private final StringTable names;
    private final ByteBuilder entries = new ByteBuilder();
    private @Nullable ByteBuilder extendedIndices;
    private int count = 1;
    private int firstGlobal = 1;

    public SymbolTableBuilder(ElfClass elfClass, StringTable names) {
        this.elfClass = elfClass;
        this.names = names;
        entries.reserve(elfClass.symbolSize());
    }

    /// Returns the new symbol's index.
    public int add(Symbol symbol) {
        return add(symbol, names.add(symbol.name()));
    }

    /// Adds a symbol whose name is already in the string table, at `nameOffset`.
    public int add(Symbol symbol, int nameOffset) {
        int at = entries.reserve(elfClass.symbolSize());
        byte[] bytes = entries.array();
        int info;
        Bytes.put32(bytes, at, nameOffset);
        if (elfClass == ElfClass.ELF64) {
            info = at + 4;
            Bytes.put64(bytes, at + 8, symbol.value());
            Bytes.put64(bytes, at + 16, symbol.size());
        } else {
            info = at + 12;
            Bytes.put32(bytes, at + 4, (int) symbol.value());
            Bytes.put32(bytes, at + 8, (int) symbol.size());
        }
        bytes[info] = (byte) (symbol.binding() << 4 | symbol.type());
        bytes[info + 1] = (byte) symbol.other();
        Bytes.put16(bytes, info + 2, shortIndex(symbol.section()));
        if (symbol.binding() == Elf.STB_LOCAL) {
            firstGlobal = count + 1;
        }
        return count++;
    }

    private int shortIndex(int section) {
        if (section < Elf.SHN_LORESERVE) {
            return switch (section) {
                case Symbol.ABSOLUTE -> Elf.SHN_ABS;
                case Symbol.COMMON -> Elf.SHN_COMMON;
                default -> section;
            };
        }
        if (extendedIndices == null) {
            extendedIndices = new ByteBuilder();
        }
        extendedIndices.reserve(4 * count - extendedIndices.size());
        extendedIndices.u32(section);
        return Elf.SHN_XINDEX;
    }

    public int firstGlobal() {
        return firstGlobal;
    }

    public byte[] toArray() {
        return entries.toArray();
    }

    /// The contents of `.symtab_shndx`, if a symbol's section index needs more than 16 bits.
    byte @Nullable [] extendedIndices() {
        if (extendedIndices == null) {
            return null;
        }
        extendedIndices.reserve(4 * count - extendedIndices.size());
        return extendedIndices.toArray();
    }
}
