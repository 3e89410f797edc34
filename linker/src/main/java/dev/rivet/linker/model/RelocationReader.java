package dev.rivet.linker.model;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Relocations;
import java.util.Arrays;

/// Decodes and checks the relocations of one section.
public final class RelocationReader {
    private RelocationReader() {}

    static Relocation[] read(InputSection section) {
        Relocations table = section.file.elf.relocations(section.header);
        var all = new Relocation[table.size()];
        boolean sorted = true;
        for (int i = 0; i < all.length; i++) {
            RelocationType type = checkedType(section, table, i);
            LinkSymbol symbol = section.file.symbol(table.symbol(i));
            all[i] = new Relocation((int) table.offset(i), type, symbol, table.addend(i));
            sorted &= i == 0 || all[i - 1].offset <= all[i].offset;
        }
        if (!sorted) {
            Arrays.sort(all, (a, b) -> Integer.compare(a.offset, b.offset));
        }
        Relocation[] relocations = foldMarks(all);
        for (Relocation relocation : relocations) {
            if (namesHighPart(relocation.type)) {
                relocation.high = highPart(section, relocations, relocation);
            }
        }
        return relocations;
    }

    /// The type of entry `index`, whose field is known to lie inside the section.
    public static RelocationType checkedType(InputSection section, Relocations table, int index) {
        long offset = table.offset(index);
        RelocationType type = RelocationType.of(table.type(index));
        if (type == null || type == RelocationType.VENDOR || type.isRelaxationResult()) {
            throw new RivetException(
                    section.locate(offset), "unsupported relocation type " + table.type(index));
        }
        long size = type == RelocationType.ALIGN ? table.addend(index) : type.field().size();
        long length = section.header.hasContents() ? section.length() : 0;
        if (offset < 0 || size < 0 || size > length - offset) {
            throw new RivetException(
                    section.locate(offset), type.elfName() + " reaches outside its section");
        }
        return type;
    }

    /// Turns each `R_RISCV_RELAX` into a flag on the relocations at its offset.
    private static Relocation[] foldMarks(Relocation[] all) {
        int count = 0;
        int marked = -1;
        for (Relocation relocation : all) {
            if (relocation.type != RelocationType.RELAX) {
                relocation.relaxable = relocation.offset == marked;
                all[count++] = relocation;
            } else if (relocation.offset != marked) {
                marked = relocation.offset;
                for (int i = count - 1; i >= 0 && all[i].offset == marked; i--) {
                    all[i].relaxable = true;
                }
            }
        }
        return count == all.length ? all : Arrays.copyOf(all, count);
    }

    private static boolean namesHighPart(RelocationType type) {
        return switch (type) {
            case PCREL_LO12_I, PCREL_LO12_S, TLSDESC_LOAD_LO12, TLSDESC_ADD_LO12, TLSDESC_CALL ->
                    true;
            default -> false;
        };
    }

    private static boolean isHighPartOf(RelocationType high, RelocationType low) {
        boolean plain = low == RelocationType.PCREL_LO12_I || low == RelocationType.PCREL_LO12_S;
        return switch (high) {
            case PCREL_HI20, GOT_HI20, TLS_GOT_HI20, TLS_GD_HI20 -> plain;
            case TLSDESC_HI20 -> !plain;
            default -> false;
        };
    }

    private static Relocation highPart(InputSection section, Relocation[] sorted, Relocation low) {
        long offset = low.symbol.value;
        if (low.symbol.type == Elf.STT_SECTION) {
            offset += low.addend;
            low.addend = 0;
        }
        if (low.symbol.chunk == section) {
            for (int i = firstAt(sorted, offset);
                    i < sorted.length && sorted[i].offset == offset;
                    i++) {
                if (isHighPartOf(sorted[i].type, low.type)) {
                    return sorted[i];
                }
            }
        }
        throw new RivetException(
                section.locate(low.offset),
                low.type.elfName() + " names '" + low.symbol.name() + "', where no high part is",
                "its operand must be the label of an auipc in the same section");
    }

    /// The index of the first relocation at or after `offset`.
    static int firstAt(Relocation[] sorted, long offset) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle].offset < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
