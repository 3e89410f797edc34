package dev.rivet.linker.model;

import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// A chunk that the linker makes. Its size is fixed before its contents can be known.
public final class Generated extends Chunk {
    private long size;
    private Supplier<byte[]> contents = () -> new byte[0];

    /// What its header's `sh_link` names, and its `sh_info`.
    public @Nullable Chunk linked;

    public int info;

    /// For the room of a common symbol, the object that asked for it.
    public @Nullable InputFile origin;

    Generated(String name, int type, long flags, long alignment, long entrySize) {
        super(name, type, flags, alignment);
        this.entrySize = entrySize;
    }

    /// Says how the bytes are made once the layout is final.
    public void fillWith(Supplier<byte[]> producer) {
        contents = producer;
    }

    public void setContents(byte[] bytes) {
        size = bytes.length;
        contents = () -> bytes;
    }

    /// Makes room for `bytes` more, and returns their offset.
    public long grow(long bytes) {
        size += bytes;
        return size - bytes;
    }

    /// Makes room for an object with its own alignment, and returns its offset.
    public long allocate(long bytes, long objectAlignment) {
        alignment = Math.max(alignment, objectAlignment);
        size = Bytes.alignUp(size, objectAlignment);
        return grow(bytes);
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void write(byte[] image, int at) {
        if (size > 0 && type != Elf.SHT_NOBITS) {
            System.arraycopy(contents.get(), 0, image, at, (int) size);
        }
    }

    @Override
    public @Nullable InputFile origin() {
        return origin;
    }

    @Override
    public boolean isUnused() {
        return size == 0;
    }
}
