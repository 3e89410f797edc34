package dev.rivet.core.elf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// Decodes and checks a file's header, section headers and program headers.
final class Headers {
    private static final int IDENT_SIZE = 16;
    private static final int EI_CLASS = 4;
    private static final int EI_DATA = 5;

    final String name;
    final byte[] bytes;
    final ElfClass elfClass;
    final int type;
    final int flags;
    final long entry;
    final long segmentsOffset;
    final List<Section> sections;
    final List<Segment> segments;

    private final int word;

    Headers(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        elfClass = identify();
        word = elfClass.wordSize();
        type = Bytes.u16(bytes, IDENT_SIZE);
        if (type != Elf.ET_REL && type != Elf.ET_EXEC && type != Elf.ET_DYN) {
            throw refusal("ELF type " + type + " is not an object, executable or shared object");
        }
        entry = word(24);
        segmentsOffset = word(24 + word);
        int rest = 24 + 3 * word;
        flags = Bytes.i32(bytes, rest);
        segments = readSegments(Bytes.u16(bytes, rest + 6), Bytes.u16(bytes, rest + 8));
        sections =
                readSections(
                        word(24 + 2 * word),
                        Bytes.u16(bytes, rest + 10),
                        Bytes.u16(bytes, rest + 12),
                        Bytes.u16(bytes, rest + 14));
    }

    private ElfClass identify() {
        if (!Elf.hasMagic(bytes)) {
            throw refusal("not an ELF file");
        }
        requireInside(0, IDENT_SIZE + 4, "the header");
        if (bytes[EI_DATA] != 1) {
            throw refusal("only little-endian ELF is supported");
        }
        int machine = Bytes.u16(bytes, IDENT_SIZE + 2);
        if (machine != Elf.EM_RISCV) {
            throw refusal("not a RISC-V file (its ELF machine number is " + machine + ")");
        }
        if (bytes[EI_CLASS] != 1 && bytes[EI_CLASS] != 2) {
            throw damaged("its class is neither ELF32 nor ELF64");
        }
        ElfClass found = ElfClass.ofXlen(32 * bytes[EI_CLASS]);
        requireInside(0, found.headerSize(), "the header");
        return found;
    }

    private List<Segment> readSegments(int entrySize, int count) {
        if (count == 0) {
            return List.of();
        }
        if (entrySize != elfClass.segmentHeaderSize()) {
            throw damaged("program headers have the wrong size");
        }
        requireInside(segmentsOffset, (long) count * entrySize, "the program header table");
        var list = new ArrayList<Segment>(count);
        for (int i = 0; i < count; i++) {
            Segment segment = readSegment((int) segmentsOffset + i * entrySize);
            if (segment.fileSize() != 0) {
                requireInside(segment.offset(), segment.fileSize(), "segment " + i);
            }
            if (segment.type() == Elf.PT_LOAD
                    && Long.compareUnsigned(segment.fileSize(), segment.memorySize()) > 0) {
                throw damaged("segment " + i + " is larger in the file than in memory");
            }
            list.add(segment);
        }
        return Collections.unmodifiableList(list);
    }

    private Segment readSegment(int at) {
        boolean wide = elfClass == ElfClass.ELF64;
        return new Segment(
                Bytes.i32(bytes, at),
                Bytes.i32(bytes, at + (wide ? 4 : 24)),
                word(at + word),
                word(at + 2 * word),
                word(at + 3 * word),
                word(at + 4 * word),
                word(at + 5 * word),
                word(at + (wide ? 48 : 28)));
    }

    private List<Section> readSections(long offset, int entrySize, int shortCount, int shortNames) {
        if (offset == 0) {
            return List.of();
        }
        if (entrySize != elfClass.sectionHeaderSize()) {
            throw damaged("section headers have the wrong size");
        }
        requireInside(offset, entrySize, "the section header table");
        int table = (int) offset;
        // Numbers too large for the file header are kept in section 0 (gABI, Sections).
        Section first = readSection(0, table, "");
        long count = shortCount != 0 ? shortCount : first.size();
        int namesIndex = shortNames == Elf.SHN_XINDEX ? first.link() : shortNames;
        requireInside(offset, count, "the section header table");
        requireInside(offset, count * entrySize, "the section header table");
        if (namesIndex < 0 || namesIndex >= count) {
            throw damaged("the table of section names is missing");
        }
        Section names = readSection(namesIndex, table + namesIndex * entrySize, "");
        var list = new ArrayList<Section>((int) count);
        list.add(Section.NULL);
        for (int i = 1; i < count; i++) {
            int at = table + i * entrySize;
            list.add(
                    readSection(i, at, namesIndex == 0 ? "" : string(names, Bytes.u32(bytes, at))));
        }
        return Collections.unmodifiableList(list);
    }

    private Section readSection(int index, int at, String sectionName) {
        long alignment = word(at + 16 + 4 * word);
        var section =
                new Section(
                        index,
                        sectionName,
                        Bytes.i32(bytes, at + 4),
                        word(at + 8),
                        word(at + 8 + word),
                        word(at + 8 + 2 * word),
                        word(at + 8 + 3 * word),
                        Bytes.i32(bytes, at + 8 + 4 * word),
                        Bytes.i32(bytes, at + 12 + 4 * word),
                        alignment == 0 ? 1 : alignment,
                        word(at + 16 + 5 * word));
        if ((alignment & (alignment - 1)) != 0 || alignment < 0) {
            throw damaged("the alignment of section " + index + " is not a power of two");
        }
        if (section.hasContents() && !isInside(section.offset(), section.size())) {
            throw damaged("section " + index + " runs past the end of the file");
        }
        return section;
    }

    String string(Section table, long offset) {
        if (table.type() != Elf.SHT_STRTAB || offset < 0 || offset >= table.size()) {
            throw damaged("a name lies outside its string table");
        }
        int start = (int) (table.offset() + offset);
        int limit = (int) (table.offset() + table.size());
        int end = start;
        while (end < limit && bytes[end] != 0) {
            end++;
        }
        return new String(bytes, start, end - start, UTF_8);
    }

    private long word(int at) {
        return word == 8 ? Bytes.i64(bytes, at) : Bytes.u32(bytes, at);
    }

    private boolean isInside(long offset, long size) {
        return offset >= 0 && size >= 0 && size <= bytes.length - offset;
    }

    private void requireInside(long offset, long size, String what) {
        if (!isInside(offset, size)) {
            throw damaged(what + " runs past the end of the file");
        }
    }

    RivetException damaged(String problem) {
        return refusal("damaged ELF file: " + problem);
    }

    RivetException refusal(String message) {
        return new RivetException(Location.of(name), message);
    }
}
