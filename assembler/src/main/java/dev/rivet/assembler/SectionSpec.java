package dev.rivet.assembler;

import dev.rivet.core.elf.Elf;

/// Names a section, and says what it is like the first time.
///
/// @param type an `SHT_` number
/// @param flags `SHF_` bits
/// @param group the signature of its comdat group, or empty
/// @param linkedTo for `SHF_LINK_ORDER`, a symbol in the other section; or empty
/// @param unique tells apart sections of one name, or [#SHARED]
public record SectionSpec(
        String name,
        int type,
        long flags,
        int entrySize,
        String group,
        String linkedTo,
        int unique) {
    public static final int SHARED = -1;

    public static final SectionSpec TEXT =
            of(".text", Elf.SHT_PROGBITS, Elf.SHF_ALLOC | Elf.SHF_EXECINSTR);

    public static SectionSpec of(String name, int type, long flags) {
        return new SectionSpec(name, type, flags, 0, "", "", SHARED);
    }

    public SectionSpec withEntrySize(int size) {
        return new SectionSpec(name, type, flags, size, group, linkedTo, unique);
    }

    public SectionSpec inGroup(String signature) {
        return new SectionSpec(name, type, flags, entrySize, signature, linkedTo, unique);
    }

    /// Two specifications with the same key mean the same section.
    public String key() {
        return group.isEmpty() && linkedTo.isEmpty() && unique == SHARED
                ? name
                : name + '\0' + group + '\0' + linkedTo + '\0' + unique;
    }
}
