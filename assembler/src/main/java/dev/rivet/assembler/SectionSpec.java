package dev.rivet.assembler;

import dev.rivet.core.elf.Elf;
import java.util.Map;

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

    /// What `.offset` and `.struct` switch to.
    public static final SectionSpec ABSOLUTE = of("*ABS*", Elf.SHT_NOBITS, 0);

    /// The section types that `.section` has names for.
    public static final Map<String, Integer> TYPES =
            Map.of(
                    "progbits",
                    Elf.SHT_PROGBITS,
                    "nobits",
                    Elf.SHT_NOBITS,
                    "note",
                    Elf.SHT_NOTE,
                    "init_array",
                    Elf.SHT_INIT_ARRAY,
                    "fini_array",
                    Elf.SHT_FINI_ARRAY,
                    "preinit_array",
                    Elf.SHT_PREINIT_ARRAY);

    static final String FLAG_LETTERS = "awxMSToRe";

    /// The flag for one of `.section`'s letters, or 0.
    public static long flag(char letter) {
        return switch (letter) {
            case 'a' -> Elf.SHF_ALLOC;
            case 'w' -> Elf.SHF_WRITE;
            case 'x' -> Elf.SHF_EXECINSTR;
            case 'M' -> Elf.SHF_MERGE;
            case 'S' -> Elf.SHF_STRINGS;
            case 'T' -> Elf.SHF_TLS;
            case 'o' -> Elf.SHF_LINK_ORDER;
            case 'R' -> Elf.SHF_GNU_RETAIN;
            case 'e' -> Elf.SHF_EXCLUDE;
            default -> 0;
        };
    }

    public static SectionSpec of(String name, int type, long flags) {
        return new SectionSpec(name, type, flags, 0, "", "", SHARED);
    }

    public SectionSpec withEntrySize(int size) {
        return new SectionSpec(name, type, flags, size, group, linkedTo, unique);
    }

    public SectionSpec inGroup(String signature) {
        return new SectionSpec(name, type, flags, entrySize, signature, linkedTo, unique);
    }

    /// Each numbered subsection becomes a section of the same name, and they go in order.
    public SectionSpec subsection(int number) {
        boolean unchanged = number == 0 && unique >= SHARED;
        return unchanged
                ? this
                : new SectionSpec(name, type, flags, entrySize, group, linkedTo, SHARED - number);
    }

    public int subsection() {
        return Math.max(0, SHARED - unique);
    }

    /// Two specifications with the same key mean the same section.
    public String key() {
        return group.isEmpty() && linkedTo.isEmpty() && unique == SHARED
                ? name
                : name + '\0' + group + '\0' + linkedTo + '\0' + unique;
    }
}
