package dev.rivet.linker.model;

import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.CompressedSections;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Section;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A section of an input object.
public class InputSection extends Chunk {
    public final InputFile file;
    public final Section header;

    /// How relaxation moved the section's bytes, if it has any site that may change size.
    public @Nullable Shrinkage shrinkage;

    /// The identical section that stands in for this one.
    public @Nullable InputSection foldedInto;

    /// The sections of this one's group, which live and die together.
    public List<InputSection> group = List.of();

    /// Whether a script's `KEEP` matches.
    public boolean kept;

    // The contents start as a range of the file, which other links may share.
    private byte[] data;
    private int start;
    private long length;
    private Relocation @Nullable [] relocations;

    public InputSection(InputFile file, Section header) {
        super(header.name(), header.type(), header.flags(), header.alignment());
        this.file = file;
        this.header = header;
        entrySize = header.entrySize();
        data = file.elf.bytes();
        start = (int) header.offset();
        length = header.size();
        if (header.has(Elf.SHF_COMPRESSED)) {
            alignment = CompressedSections.alignment(file.elf, header);
            flags &= ~Elf.SHF_COMPRESSED;
            data = file.elf.contents(header);
            start = 0;
            length = data.length;
        }
    }

    @Override
    public long size() {
        return shrinkage == null ? length : shrinkage.size();
    }

    @Override
    public final InputFile origin() {
        return file;
    }

    /// The array that holds the contents, from [#start] on. Callers must not change it.
    public final byte[] data() {
        return data;
    }

    public final int start() {
        return start;
    }

    /// The size of the contents as they are stored now.
    public final long length() {
        return length;
    }

    public final int instructionAt(int offset) {
        return Bytes.i32(data, start + offset);
    }

    /// Overwrites `size` bytes, in a private copy of the contents.
    public final void patch(int offset, int size, int bits) {
        if (data == file.elf.bytes()) {
            replaceContents(Arrays.copyOfRange(data, start, start + (int) length));
        }
        Bytes.put(data, offset, size, bits);
    }

    public final void replaceContents(byte[] contents) {
        data = contents;
        start = 0;
        length = contents.length;
    }

    /// The relocations in order of offset, decoded on first use.
    public final Relocation[] relocations() {
        if (relocations == null) {
            relocations = RelocationReader.read(this);
        }
        return relocations;
    }

    @Override
    public long addressOf(long offset) {
        if (foldedInto != null) {
            return foldedInto.addressOf(offset);
        }
        return address + (shrinkage == null ? offset : shrinkage.positionOf(offset));
    }

    @Override
    public @Nullable OutputSection outputOf(long offset) {
        return foldedInto == null ? output : foldedInto.output;
    }

    @Override
    public void write(byte[] image, int at) {
        if (header.hasContents()) {
            System.arraycopy(data, start, image, at, (int) length);
        }
    }

    @Override
    public final String describe() {
        return file.name() + ":(" + name + ")";
    }

    /// The place `offset` bytes into the section as the object holds it.
    public final Location locate(long offset) {
        return Location.of(file.name() + ":(" + name + "+" + Link.hex(offset) + ")");
    }

    /// Padding inside relaxed code counts from the section's start, which must stay aligned.
    @Override
    public long placementAlignment(long forced) {
        return forced == 0 || shrinkage != null ? Math.max(forced, alignment) : forced;
    }

    void decode() {
        relocations = relocations();
    }
}
