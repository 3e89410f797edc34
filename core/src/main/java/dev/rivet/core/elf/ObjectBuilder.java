package dev.rivet.core.elf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Makes an [ObjectFile] from sections, symbols, relocations and groups, added in any order.
///
/// Sections and symbols are known by the handles that this class returns, which count from 1. A
/// [Symbol] gives its section as a handle. The builder sorts local symbols first, and makes the
/// symbol, string, relocation and group sections.
public final class ObjectBuilder {
    private static final class Part {
        final Section header;
        final byte[] contents;
        int linked;
        boolean grouped;
        int relocationIndex;

        /// Three numbers for each relocation: offset, symbol and type, addend.
        long[] relocations = new long[0];

        int used;

        Part(Section header, byte[] contents) {
            this.header = header;
            this.contents = contents;
        }
    }

    private final ElfClass elfClass;
    private final int flags;
    private final List<Part> parts = new ArrayList<>();
    private final List<Symbol> symbols = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();
    private int debugCompression;
    private int @Nullable [] significantSymbols;

    /// Starts an object with these `EF_RISCV_` flags.
    public ObjectBuilder(int xlen, int flags) {
        this.elfClass = ElfClass.ofXlen(xlen);
        this.flags = flags;
    }

    /// Adds a section that takes over `contents`.
    public int addSection(
            String name, int type, long flags, long alignment, long entrySize, byte[] contents) {
        var header = new Section(0, name, type, flags, 0, 0, 0, 0, 0, alignment, entrySize);
        parts.add(new Part(header, contents));
        return parts.size();
    }

    /// Adds an `SHT_NOBITS` section.
    public int addZeroSection(String name, long flags, long alignment, long size) {
        var header = new Section(0, name, Elf.SHT_NOBITS, flags, 0, 0, size, 0, 0, alignment, 0);
        parts.add(new Part(header, new byte[0]));
        return parts.size();
    }

    public void addAttributes(Attributes attributes) {
        addSection(Attributes.SECTION_NAME, Elf.SHT_RISCV_ATTRIBUTES, 0, 1, 0, attributes.encode());
    }

    /// Sets the `sh_link` of an `SHF_LINK_ORDER` section.
    public void link(int section, int target) {
        parts.get(section - 1).linked = target;
    }

    public int addSymbol(Symbol symbol) {
        symbols.add(symbol);
        return symbols.size();
    }

    /// Adds a relocation against `symbol`, or against none if that is 0.
    public void addRelocation(
            int section, long offset, RelocationType type, int symbol, long addend) {
        Part part = parts.get(section - 1);
        if (part.used == part.relocations.length) {
            part.relocations = Arrays.copyOf(part.relocations, Math.max(24, 2 * part.used));
        }
        part.relocations[part.used++] = offset;
        part.relocations[part.used++] = (long) symbol << 32 | type.number();
        part.relocations[part.used++] = addend;
    }

    /// Adds a group, whose signature and members are handles. The members get `SHF_GROUP`.
    public void addGroup(Group group) {
        groups.add(group);
    }

    /// Adds `.llvm_addrsig`, which says that only these symbols' addresses are ever compared.
    public void setSignificantSymbols(int[] handles) {
        significantSymbols = handles.clone();
    }

    /// Stores the `.debug_` sections in an `ELFCOMPRESS_` format; 0 leaves them as they are.
    public void compressDebugSections(int format) {
        debugCompression = format;
    }

    /// The object, which diagnostics will call `name`.
    public ObjectFile build(String name) {
        var encoder = new ElfEncoder(elfClass, List.of());
        var names = new StringTable();
        var table = new SymbolTableBuilder(elfClass, names);
        int[] symbolIndex = new int[symbols.size() + 1];
        addSymbols(table, symbolIndex, true, encoder);
        addSymbols(table, symbolIndex, false, encoder);

        // A group must precede its members (gABI, Section Groups).
        int next = 1 + groups.size() + parts.size();
        for (Part part : parts) {
            part.relocationIndex = part.used == 0 ? 0 : next++;
        }
        int symbolTable = next;
        for (Group group : groups) {
            appendGroup(encoder, group, symbolTable, symbolIndex[group.signature()]);
        }
        for (Part part : parts) {
            appendSection(encoder, part);
        }
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).used > 0) {
                byte[] entries = encodeRelocations(parts.get(i), symbolIndex);
                encoder.appendRelocations(sectionIndex(i + 1), symbolTable, entries);
            }
        }
        encoder.appendSymbols(table, names);
        if (significantSymbols != null) {
            appendSignificant(encoder, significantSymbols, symbolTable, symbolIndex);
        }
        return ObjectFile.read(name, encoder.finish(name, Elf.ET_REL, flags, 0));
    }

    private int sectionIndex(int handle) {
        return handle <= 0 ? handle : handle + groups.size();
    }

    private void addSymbols(
            SymbolTableBuilder table, int[] symbolIndex, boolean local, ElfEncoder encoder) {
        for (int i = 0; i < symbols.size(); i++) {
            if ((symbols.get(i).binding() == Elf.STB_LOCAL) == local) {
                symbolIndex[i + 1] = addSymbol(table, symbols.get(i), encoder);
            }
        }
    }

    private int addSymbol(SymbolTableBuilder table, Symbol s, ElfEncoder encoder) {
        if (s.type() == Elf.STT_GNU_IFUNC || s.binding() == Elf.STB_GNU_UNIQUE) {
            encoder.useGnuExtensions();
        }
        int section = sectionIndex(s.section());
        return table.add(
                new Symbol(
                        s.name(), s.value(), s.size(), s.binding(), s.type(), s.other(), section));
    }

    private void appendGroup(ElfEncoder encoder, Group group, int symbolTable, int signature) {
        var words = new ByteBuilder().u32(group.comdat() ? Elf.GRP_COMDAT : 0);
        for (int member : group.members()) {
            Part part = parts.get(member - 1);
            part.grouped = true;
            words.u32(sectionIndex(member));
            if (part.relocationIndex != 0) {
                words.u32(part.relocationIndex);
            }
        }
        encoder.append(
                new Section(0, ".group", Elf.SHT_GROUP, 0, 0, 0, 0, symbolTable, signature, 4, 4),
                words.toArray());
    }

    private void appendSection(ElfEncoder encoder, Part part) {
        Section s = part.header;
        if (s.has(Elf.SHF_GNU_RETAIN)) {
            encoder.useGnuExtensions();
        }
        boolean packed =
                debugCompression != 0
                        && s.name().startsWith(".debug_")
                        && s.hasContents()
                        && !s.has(Elf.SHF_ALLOC);
        encoder.append(
                new Section(
                        0,
                        s.name(),
                        s.type(),
                        s.flags()
                                | (part.grouped ? Elf.SHF_GROUP : 0)
                                | (packed ? Elf.SHF_COMPRESSED : 0),
                        0,
                        0,
                        s.size(),
                        sectionIndex(part.linked),
                        0,
                        packed ? elfClass.wordSize() : s.alignment(),
                        s.entrySize()),
                packed
                        ? CompressedSections.compress(
                                elfClass, debugCompression, part.contents, s.alignment())
                        : part.contents);
    }

    private byte[] encodeRelocations(Part part, int[] symbolIndex) {
        var table = new ByteBuilder();
        long[] numbers = part.relocations;
        for (int i = 0; i < part.used; i += 3) {
            int symbol = symbolIndex[(int) (numbers[i + 1] >> 32)];
            int type = (int) numbers[i + 1];
            ElfEncoder.relocation(elfClass, table, numbers[i], type, symbol, numbers[i + 2]);
        }
        return table.toArray();
    }

    private static void appendSignificant(
            ElfEncoder encoder, int[] handles, int symbolTable, int[] symbolIndex) {
        var indices = new ByteBuilder();
        for (int handle : handles) {
            indices.uleb128(symbolIndex[handle]);
        }
        int type = Elf.SHT_LLVM_ADDRSIG;
        encoder.append(
                new Section(
                        0, ".llvm_addrsig", type, Elf.SHF_EXCLUDE, 0, 0, 0, symbolTable, 0, 1, 0),
                indices.toArray());
    }
}
