package dev.rivet.linker.model;

import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Section;
import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// An `SHF_MERGE` section: strings or fixed-size constants, of which the output keeps one copy.
public final class MergeSection extends InputSection {
    private int[] offsets = new int[0];
    private Constant[] constants = new Constant[0];

    public MergeSection(InputFile file, Section header) {
        super(file, header);
    }

    /// Whether a section can be cut up and merged.
    public static boolean accepts(ObjectFile file, Section header) {
        return header.has(Elf.SHF_MERGE)
                && !header.has(Elf.SHF_WRITE | Elf.SHF_EXECINSTR | Elf.SHF_TLS)
                && header.hasContents()
                && header.size() > 0
                && header.entrySize() > 0
                && header.entrySize() <= Short.MAX_VALUE
                && file.relocations(header).size() == 0;
    }

    /// Cuts the contents into constants. Sections may do this in parallel.
    public void split() {
        int total = (int) length();
        if (total % entrySize != 0) {
            throw file.elf.damaged("the size of " + name + " is not a multiple of its entry size");
        }
        var list = new ArrayList<Constant>();
        for (int offset = 0; offset < total; ) {
            int size = has(Elf.SHF_STRINGS) ? stringSize(offset) : (int) entrySize;
            // A constant is only as aligned as its offset in the section made it.
            long aligned = Long.lowestOneBit(alignment | offset);
            list.add(new Constant(data(), start() + offset, size, aligned));
            offset += size;
            if (has(Elf.SHF_STRINGS) && alignment > entrySize) {
                offset = skipPadding(offset);
            }
        }
        constants = list.toArray(constants);
        offsets = new int[constants.length];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = constants[i].start - start();
        }
    }

    /// The zeros that align the next string are no strings of their own.
    private int skipPadding(int from) {
        int end = (int) Math.min(length(), Bytes.alignUp(from, alignment));
        for (int i = from; i < end; i++) {
            if (data()[start() + i] != 0) {
                return from;
            }
        }
        return end;
    }

    private int stringSize(int offset) {
        byte[] bytes = data();
        int unit = (int) entrySize;
        int first = start() + offset;
        int end = start() + (int) length();
        for (int at = first; at < end; at += unit) {
            if (bytes[at] == 0 && (unit == 1 || Bytes.get(bytes, at, unit) == 0)) {
                return at + unit - first;
            }
        }
        throw file.elf.damaged("the last string of " + name + " has no terminator");
    }

    /// Replaces each constant by the pool's copy.
    public void joinPool(ConstantPool pool) {
        output = pool.output;
        for (int i = 0; i < constants.length; i++) {
            constants[i] = pool.intern(constants[i]);
        }
    }

    public int constantCount() {
        return constants.length;
    }

    public int offsetOfConstant(int index) {
        return offsets[index];
    }

    public Constant constant(int index) {
        return constants[index];
    }

    public Constant constantAt(long offset) {
        return constants[indexAt(offset)];
    }

    public long offsetInConstant(long offset) {
        return offset - offsets[indexAt(offset)];
    }

    private int indexAt(long offset) {
        int found = Arrays.binarySearch(offsets, Math.clamp(offset, 0, Integer.MAX_VALUE));
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public long addressOf(long offset) {
        if (constants.length == 0) {
            return 0; // the section was dropped before it was split
        }
        int index = indexAt(offset);
        Constant constant = constants[index];
        long inside = offset - offsets[index];
        if (inside >= constant.size && offset < length()) {
            inside = constant.size - entrySize; // padding reads as an empty string
        }
        return constant.address() + inside;
    }

    @Override
    public @Nullable OutputSection outputOf(long offset) {
        return constants.length == 0 ? null : constantAt(offset).pool().output;
    }
}
