package dev.rivet.linker.model;

import org.jspecify.annotations.Nullable;

/// Something that takes an address in the output.
public abstract class Chunk {
    public final String name;
    public int type;
    public long flags;
    public long alignment;
    public long entrySize;

    /// Null until the script has placed the chunk, and for one that was dropped.
    public @Nullable OutputSection output;

    /// For a chunk that is not loaded, its offset in the output section.
    public long address;

    /// False once a group, the garbage collector or a script has dropped the chunk.
    public boolean live = true;

    protected Chunk(String name, int type, long flags, long alignment) {
        this.name = name;
        this.type = type;
        this.flags = flags;
        this.alignment = alignment;
    }

    public abstract long size();

    /// Stores the chunk's bytes at `at`. The relocations of input sections are applied later.
    public abstract void write(byte[] image, int at);

    /// The address of what lay at `offset` before the linker edited the chunk.
    public long addressOf(long offset) {
        return address + offset;
    }

    /// The output section that holds what lay at `offset`.
    public @Nullable OutputSection outputOf(long offset) {
        return output;
    }

    /// The object that the chunk came from, or null if it is the linker's own.
    public @Nullable InputFile origin() {
        return null;
    }

    /// Whether any of the `SHF_` bits in `mask` is set.
    public final boolean has(long mask) {
        return (flags & mask) != 0;
    }

    /// The chunk as messages and the map name it.
    public String describe() {
        return "<internal>:(" + name + ")";
    }

    /// Whether this is one of the linker's own tables, and the link has no use for it.
    public boolean isUnused() {
        return false;
    }

    /// The alignment to place the chunk at. `forced` is a script's `SUBALIGN`, or 0.
    public long placementAlignment(long forced) {
        return isUnused() ? 1 : forced != 0 ? forced : alignment;
    }
}
