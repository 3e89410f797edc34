package dev.rivet.core.elf;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.io.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What objects, executables and shared objects have in common. Every section and segment that a
/// view hands out is known to lie inside its bytes.
public abstract sealed class ElfFile permits ObjectFile, Executable {

    final Headers headers;

    /// For each section, the index of the section that holds its relocations, or 0.
    private final int[] relocationSections;

    ElfFile(Headers headers) {
        this.headers = headers;
        relocationSections = new int[headers.sections.size()];
        for (Section section : headers.sections) {
            if (section.type() == Elf.SHT_RELA && !section.has(Elf.SHF_ALLOC)) {
                relocationSections[section(section.info()).index()] = section.index();
            }
        }
    }

    /// An [ObjectFile] or an [Executable], whichever `bytes` hold. The view takes them over.
    public static ElfFile parse(String name, byte[] bytes) {
        var headers = new Headers(name, bytes);
        return headers.type == Elf.ET_REL ? new ObjectFile(headers) : new Executable(headers);
    }

    /// The bytes of a file that may be as large as an ELF file may.
    public static byte[] load(Path path) {
        try {
            if (!Files.isRegularFile(path)) {
                return InputFiles.read(path);
            }
            long size = Files.size(path);
            if (size > ElfEncoder.MAX_FILE_SIZE) {
                throw new RivetException(
                        Location.of(path.toString()), "files of 2 GiB or more are not supported");
            }
            return InputFiles.read(path, (int) size);
        } catch (IOException e) {
            throw RivetException.of("cannot read", path, e);
        }
    }

    /// The name that diagnostics use, such as `main.o` or `libc.a(exit.o)`.
    public String name() {
        return headers.name;
    }

    /// The whole file, not a copy: callers must not change it.
    public byte[] bytes() {
        return headers.bytes;
    }

    public ElfClass elfClass() {
        return headers.elfClass;
    }

    public int xlen() {
        return headers.elfClass.xlen();
    }

    /// An `ET_` number.
    public int type() {
        return headers.type;
    }

    /// The `EF_RISCV_` flags.
    public int flags() {
        return headers.flags;
    }

    /// All sections by index, the null section included.
    public List<Section> sections() {
        return headers.sections;
    }

    /// The section at an index that was read from the file.
    public Section section(int index) {
        if (index < 0 || index >= headers.sections.size()) {
            throw damaged("there is no section " + Integer.toUnsignedString(index));
        }
        return headers.sections.get(index);
    }

    /// The first section of this name.
    public @Nullable Section section(String name) {
        for (Section section : headers.sections) {
            if (section.name().equals(name)) {
                return section;
            }
        }
        return null;
    }

    /// The first section of an `SHT_` type.
    public @Nullable Section sectionOfType(int type) {
        for (Section section : headers.sections) {
            if (section.type() == type) {
                return section;
            }
        }
        return null;
    }

    /// A copy of a section's contents, expanded if they are compressed; empty for `SHT_NOBITS`.
    public byte[] contents(Section section) {
        if (!section.hasContents()) {
            return new byte[0];
        }
        if (section.has(Elf.SHF_COMPRESSED)) {
            return CompressedSections.expand(this, section);
        }
        int start = (int) section.offset();
        return Arrays.copyOfRange(bytes(), start, start + (int) section.size());
    }

    /// A reader of a section's contents.
    public ByteCursor cursor(Section section) {
        return new ByteCursor(name() + ":(" + section.name() + ")", contents(section));
    }

    /// The string at `offset` in the string table `table`.
    public String string(Section table, long offset) {
        return headers.string(table, offset);
    }

    /// The table `.symtab`, which is empty in a stripped file.
    public SymbolTable symbols() {
        return new SymbolTable(this, sectionOfType(Elf.SHT_SYMTAB));
    }

    /// The relocations that patch `section`.
    public Relocations relocations(Section section) {
        int index = relocationSections[section.index()];
        return index == 0 ? Relocations.NONE : relocationsIn(section(index));
    }

    /// The entries of an `SHT_RELA` section.
    public Relocations relocationsIn(Section table) {
        return new Relocations(elfClass(), bytes(), table);
    }

    /// The contents of `.riscv.attributes`, or no attributes.
    public Attributes attributes() {
        Section section = sectionOfType(Elf.SHT_RISCV_ATTRIBUTES);
        return section == null ? Attributes.NONE : Attributes.parse(cursor(section));
    }

    /// The error for a file that breaks the format's rules.
    public RivetException damaged(String problem) {
        return headers.damaged(problem);
    }
}
