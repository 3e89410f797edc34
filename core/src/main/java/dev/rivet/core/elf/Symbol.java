package dev.rivet.core.elf;

/// One entry of a symbol table.
///
/// @param value an offset in an object, an address in an executable, or a common's alignment
/// @param binding an `STB_` number
/// @param type an `STT_` number
/// @param other the `STV_` visibility and the `STO_` flags
/// @param section a section's index, [#UNDEFINED], [#ABSOLUTE] or [#COMMON]
public record Symbol(
        String name, long value, long size, int binding, int type, int other, int section) {
    public static final int UNDEFINED = 0;

    // Negative, because a large file has real sections at the reserved indices.
    public static final int ABSOLUTE = -1;
    public static final int COMMON = -2;

    public boolean isDefined() {
        return section != UNDEFINED;
    }

    public int visibility() {
        return other & Elf.STV_MASK;
    }
}
