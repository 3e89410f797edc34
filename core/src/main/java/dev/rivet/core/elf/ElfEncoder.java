package dev.rivet.core.elf;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.ArrayList;
import java.util.List;

/// Puts a file together from its sections and segments.
///
/// Sections take their indices in the order they are added. [#place] adds one whose position the
/// caller chose, and whose contents the caller writes into the result of [#finish]; [#append] adds
/// one after all that came before.
public final class ElfEncoder {
    /// A file is held in one array.
    public static final int MAX_FILE_SIZE = Integer.MAX_VALUE - 16;

    /// A larger alignment matters in memory only, and would pad the file for nothing.
    private static final int MAX_FILE_ALIGNMENT = 4096;

    private static final int ELFOSABI_GNU = 3;

    private record Contents(long offset, byte[] bytes) {}

    private final ElfClass elfClass;
    private final int word;
    private final List<Segment> segments;
    private final List<Section> sections = new ArrayList<>(List.of(Section.NULL));
    private final List<Contents> appended = new ArrayList<>();
    private boolean gnuExtensions;
    private long end;

    public ElfEncoder(ElfClass elfClass, List<Segment> segments) {
        this.elfClass = elfClass;
        this.segments = segments;
        word = elfClass.wordSize();
        end = elfClass.headerSize() + (long) segments.size() * elfClass.segmentHeaderSize();
    }

    /// Appends one entry of an `SHT_RELA` section to `table`.
    public static void relocation(
            ElfClass elfClass, ByteBuilder table, long offset, int type, int symbol, long addend) {
        int at = table.reserve(elfClass.relocationSize());
        byte[] bytes = table.array();
        if (elfClass == ElfClass.ELF64) {
            Bytes.put64(bytes, at, offset);
            Bytes.put32(bytes, at + 8, type);
            Bytes.put32(bytes, at + 12, symbol);
            Bytes.put64(bytes, at + 16, addend);
        } else {
            Bytes.put32(bytes, at, (int) offset);
            Bytes.put32(bytes, at + 4, symbol << 8 | type);
            Bytes.put32(bytes, at + 8, (int) addend);
        }
    }

    /// Marks the file as one that uses ifuncs, unique symbols or retained sections.
    public void useGnuExtensions() {
        gnuExtensions = true;
    }

    /// The index that the next section will get.
    public int nextIndex() {
        return sections.size();
    }

    public void place(Section header) {
        sections.add(header);
        if (header.hasContents()) {
            end = Math.max(end, header.offset() + header.size());
        }
    }

    /// Adds a section at the end of the file. The index and offset in `header` are not used, nor is
    /// its size unless it is `SHT_NOBITS`.
    public void append(Section header, byte[] contents) {
        long offset = Bytes.alignUp(end, Math.min(header.alignment(), MAX_FILE_ALIGNMENT));
        place(
                new Section(
                        nextIndex(),
                        header.name(),
                        header.type(),
                        header.flags(),
                        header.address(),
                        offset,
                        header.hasContents() ? contents.length : header.size(),
                        header.link(),
                        header.info(),
                        header.alignment(),
                        header.entrySize()));
        if (header.hasContents()) {
            appended.add(new Contents(offset, contents));
        }
    }

    /// Adds the relocations of the section `target`, which refer to the table `symbolTable`.
    public void appendRelocations(int target, int symbolTable, byte[] entries) {
        Section patched = sections.get(target);
        long flags = Elf.SHF_INFO_LINK | (patched.flags() & Elf.SHF_GROUP);
        int size = elfClass.relocationSize();
        String name = ".rela" + patched.name();
        append(
                new Section(0, name, Elf.SHT_RELA, flags, 0, 0, 0, symbolTable, target, word, size),
                entries);
    }

    /// Adds `.symtab` at the next index, and then the tables that it refers to.
    public void appendSymbols(SymbolTableBuilder symbols, StringTable names) {
        int index = nextIndex();
        int size = elfClass.symbolSize();
        int globals = symbols.firstGlobal();
        append(
                new Section(
                        0, ".symtab", Elf.SHT_SYMTAB, 0, 0, 0, 0, index + 1, globals, word, size),
                symbols.toArray());
        appendStrings(".strtab", names);
        byte[] extended = symbols.extendedIndices();
        if (extended != null) {
            int type = Elf.SHT_SYMTAB_SHNDX;
            append(new Section(0, ".symtab_shndx", type, 0, 0, 0, 0, index, 0, 4, 4), extended);
        }
    }

    private void appendStrings(String name, StringTable strings) {
        append(new Section(0, name, Elf.SHT_STRTAB, 0, 0, 0, 0, 0, 0, 1, 0), strings.toArray());
    }

    /// The file's bytes, with zeros in place of the sections that were added by [#place].
    public byte[] finish(String name, int type, int flags, long entry) {
        var names = new StringTable();
        for (Section section : sections) {
            names.intern(section.name());
        }
        names.intern(".shstrtab");
        appendStrings(".shstrtab", names);
        long table = Bytes.alignUp(end, word);
        long size = table + (long) sections.size() * elfClass.sectionHeaderSize();
        if (size < 0 || size > MAX_FILE_SIZE) {
            throw new RivetException(Location.of(name), "the file would pass the limit of 2 GiB");
        }
        byte[] file = new byte[(int) size];
        var headers = new ByteBuilder();
        writeHeader(headers, type, flags, entry, table);
        for (Segment segment : segments) {
            writeSegment(headers, segment);
        }
        System.arraycopy(headers.array(), 0, file, 0, headers.size());
        for (Contents contents : appended) {
            System.arraycopy(contents.bytes, 0, file, (int) contents.offset, contents.bytes.length);
        }
        ByteBuilder sectionHeaders = sectionHeaders(names);
        System.arraycopy(sectionHeaders.array(), 0, file, (int) table, sectionHeaders.size());
        return file;
    }

    private void writeHeader(ByteBuilder out, int type, int flags, long entry, long table) {
        int count = sections.size();
        out.u32(Elf.MAGIC).u8(word / 4).u8(1).u8(1).u8(gnuExtensions ? ELFOSABI_GNU : 0).align(16);
        out.u16(type).u16(Elf.EM_RISCV).u32(1).number(word, entry);
        out.number(word, segments.isEmpty() ? 0 : elfClass.headerSize()).number(word, table);
        out.u32(flags).u16(elfClass.headerSize());
        out.u16(segments.isEmpty() ? 0 : elfClass.segmentHeaderSize()).u16(segments.size());
        out.u16(elfClass.sectionHeaderSize()).u16(count < Elf.SHN_LORESERVE ? count : 0);
        out.u16(count - 1 < Elf.SHN_LORESERVE ? count - 1 : Elf.SHN_XINDEX);
    }

    private void writeSegment(ByteBuilder out, Segment segment) {
        out.u32(segment.type());
        if (elfClass == ElfClass.ELF64) {
            out.u32(segment.flags());
        }
        out.number(word, segment.offset()).number(word, segment.address());
        out.number(word, segment.physicalAddress());
        out.number(word, segment.fileSize()).number(word, segment.memorySize());
        if (elfClass == ElfClass.ELF32) {
            out.u32(segment.flags());
        }
        out.number(word, segment.alignment());
    }

    private ByteBuilder sectionHeaders(StringTable names) {
        int count = sections.size();
        // Numbers too large for the file header are kept in section 0 (gABI, Sections).
        int longCount = count < Elf.SHN_LORESERVE ? 0 : count;
        int longNames = count - 1 < Elf.SHN_LORESERVE ? 0 : count - 1;
        sections.set(0, new Section(0, "", Elf.SHT_NULL, 0, 0, 0, longCount, longNames, 0, 0, 0));
        var out = new ByteBuilder();
        for (Section section : sections) {
            out.u32(names.intern(section.name())).u32(section.type());
            out.number(word, section.flags()).number(word, section.address());
            out.number(word, section.offset()).number(word, section.size());
            out.u32(section.link()).u32(section.info());
            out.number(word, section.alignment()).number(word, section.entrySize());
        }
        return out;
    }
}
