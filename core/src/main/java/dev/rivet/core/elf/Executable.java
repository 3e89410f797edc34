package dev.rivet.core.elf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A linked file: an executable, a position-independent executable or a shared object.
public final class Executable extends ElfFile {
    Executable(Headers headers) {
        super(headers);
        if (headers.type == Elf.ET_REL) {
            throw headers.refusal("expected a linked file, but this is a relocatable object");
        }
    }

    /// A view that takes over `bytes`.
    public static Executable read(String name, byte[] bytes) {
        return new Executable(new Headers(name, bytes));
    }

    public static Executable read(Path path) {
        return read(path.toString(), load(path));
    }

    public long entry() {
        return headers.entry;
    }

    /// Whether the loader chooses the base address.
    public boolean isPositionIndependent() {
        return type() == Elf.ET_DYN;
    }

    public List<Segment> segments() {
        return headers.segments;
    }

    /// Where the program headers lie in the file, from which a loader derives `AT_PHDR`.
    public long segmentsOffset() {
        return headers.segmentsOffset;
    }

    /// The first segment of a `PT_` type.
    public @Nullable Segment segment(int type) {
        for (Segment segment : segments()) {
            if (segment.type() == type) {
                return segment;
            }
        }
        return null;
    }

    /// The path of the dynamic loader, if the program asks for one.
    public @Nullable String interpreter() {
        Segment segment = segment(Elf.PT_INTERP);
        if (segment == null || segment.fileSize() == 0) {
            return null;
        }
        int start = (int) segment.offset();
        return new ByteCursor(name(), bytes(), start, start + (int) segment.fileSize()).string();
    }

    /// The strings of the dynamic section's entries with this `DT_` tag.
    public List<String> dynamicStrings(int tag) {
        var strings = new ArrayList<String>();
        Section dynamic = sectionOfType(Elf.SHT_DYNAMIC);
        if (dynamic == null) {
            return strings;
        }
        int word = elfClass().wordSize();
        for (ByteCursor entries = cursor(dynamic); entries.hasMore(); ) {
            long found = entries.number(word);
            long value = entries.number(word);
            if (found == tag) {
                strings.add(string(section(dynamic.link()), value));
            }
        }
        return strings;
    }

    /// Where the loader puts a section, which in firmware may differ from where it runs.
    public long loadAddress(Section section) {
        for (Segment segment : segments()) {
            long offset = section.address() - segment.address();
            if (segment.type() == Elf.PT_LOAD
                    && section.has(Elf.SHF_ALLOC)
                    && Long.compareUnsigned(offset, segment.memorySize()) < 0
                    && (!section.hasContents() || section.offset() == segment.offset() + offset)) {
                return segment.physicalAddress() + offset;
            }
        }
        return section.address();
    }

    /// The table `.dynsym`, which is empty in a static executable.
    public SymbolTable dynamicSymbols() {
        return new SymbolTable(this, sectionOfType(Elf.SHT_DYNSYM));
    }
}
