package dev.rivet.core.elf;

/// A section header.
///
/// @param offset where the contents lie in the file
/// @param alignment a power of two, 1 where the file says 0
public record Section(
        int index,
        String name,
        int type,
        long flags,
        long address,
        long offset,
        long size,
        int link,
        int info,
        long alignment,
        long entrySize) {
    static final Section NULL = new Section(0, "", Elf.SHT_NULL, 0, 0, 0, 0, 0, 0, 1, 0);

    /// Whether any of the `SHF_` bits in `mask` is set.
    public boolean has(long mask) {
        return (flags & mask) != 0;
    }

    /// Whether the section takes room in the file.
    public boolean hasContents() {
        return type != Elf.SHT_NOBITS && type != Elf.SHT_NULL;
    }
}
