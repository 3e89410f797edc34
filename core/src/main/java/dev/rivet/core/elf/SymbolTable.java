package dev.rivet.core.elf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/// A file's symbols by index, the null symbol included. [#get] decodes a whole entry; the other
/// accessors read one field and allocate nothing.
public final class SymbolTable extends AbstractList<Symbol> implements RandomAccess {
    private final ElfFile file;
    private final byte[] bytes;
    private final boolean wide;
    private final Section table;
    private final Section names;
    private final int start;
    private final int stride;
    private final int count;
    private final int infoField;
    private final int sectionCount;
    private final @Nullable Section extendedIndices;

    SymbolTable(ElfFile file, @Nullable Section section) {
        this.file = file;
        bytes = file.bytes();
        wide = file.elfClass() == ElfClass.ELF64;
        table = section == null ? Section.NULL : section;
        names = section == null ? Section.NULL : file.section(section.link());
        start = (int) table.offset();
        stride = file.elfClass().symbolSize();
        count = (int) (table.size() / stride);
        infoField = wide ? 4 : 12;
        sectionCount = file.sections().size();
        extendedIndices =
                sectionCount < Elf.SHN_LORESERVE ? null : file.sectionOfType(Elf.SHT_SYMTAB_SHNDX);
        if (table.info() < 0 || table.info() > count) {
            throw file.damaged("the symbol table has more local symbols than entries");
        }
    }

    @Override
    public int size() {
        return count;
    }

    /// Local symbols come first; this is the index of the first that is not.
    public int firstGlobal() {
        return table.info();
    }

    @Override
    public Symbol get(int index) {
        if (index < 0 || index >= count) {
            throw file.damaged("there is no symbol " + Integer.toUnsignedString(index));
        }
        return new Symbol(
                name(index),
                value(index),
                symbolSize(index),
                binding(index),
                type(index),
                other(index),
                section(index));
    }

    /// The defined symbol of this name; a global one wins over a local one.
    public @Nullable Symbol find(String name) {
        byte[] wanted = (name + '\0').getBytes(UTF_8);
        long limit = names.size() - wanted.length;
        for (int i = count - 1; i > 0; i--) {
            long offset = Bytes.u32(bytes, start + i * stride);
            int at = (int) (names.offset() + offset);
            if (offset <= limit
                    && bytes[at] == wanted[0]
                    && Arrays.equals(bytes, at, at + wanted.length, wanted, 0, wanted.length)
                    && section(i) != Symbol.UNDEFINED) {
                return get(i);
            }
        }
        return null;
    }

    public String name(int index) {
        return file.string(names, Bytes.u32(bytes, start + index * stride));
    }

    /// Whether this is an assembler's temporary label, whose name starts with `.L`.
    public boolean isTemporary(int index) {
        long offset = Bytes.u32(bytes, start + index * stride);
        int at = (int) (names.offset() + offset);
        return offset + 1 < names.size() && bytes[at] == '.' && bytes[at + 1] == 'L';
    }

    public long value(int index) {
        int at = start + index * stride;
        return wide ? Bytes.i64(bytes, at + 8) : Bytes.u32(bytes, at + 4);
    }

    public long symbolSize(int index) {
        int at = start + index * stride;
        return wide ? Bytes.i64(bytes, at + 16) : Bytes.u32(bytes, at + 8);
    }

    public int binding(int index) {
        return bytes[start + index * stride + infoField] >> 4 & 0xf;
    }

    public int type(int index) {
        return bytes[start + index * stride + infoField] & 0xf;
    }

    public int other(int index) {
        return bytes[start + index * stride + infoField + 1] & 0xff;
    }

    /// A valid section index, or one of the three special values of [Symbol].
    public int section(int index) {
        int section = Bytes.u16(bytes, start + index * stride + infoField + 2);
        if (section == Elf.SHN_ABS) {
            return Symbol.ABSOLUTE;
        }
        if (section == Elf.SHN_COMMON) {
            return Symbol.COMMON;
        }
        if (section == Elf.SHN_XINDEX
                && extendedIndices != null
                && index < extendedIndices.size() / 4) {
            section = Bytes.i32(bytes, (int) extendedIndices.offset() + 4 * index);
        }
        if (section < 0 || section >= sectionCount) {
            throw file.damaged("symbol " + index + " lies in a section that does not exist");
        }
        return section;
    }
}
