package dev.rivet.linker.model;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Relocations;
import java.util.Arrays;
import java.util.HashSet;

/// Steps through the relocations of one section, and checks that each field lies inside it.
public final class RelocationReader {
    private static final int BATCH = 1024;
    private static final Relocation[] NONE = new Relocation[0];

    /// The present entry.
    public RelocationType type = RelocationType.NONE;

    public int offset;
    public int symbol;
    public long addend;

    private final InputSection section;
    private final Relocations table;
    private final long length;
    private final long[] batch;
    private int decoded;
    private int at;
    private int end;

    public RelocationReader(InputSection section) {
        this.section = section;
        table = section.file.elf.relocations(section.header);
        length = section.header.hasContents() ? section.length() : 0;
        batch = new long[3 * Math.min(BATCH, table.size())];
    }

    /// Moves to the next entry, if there is one.
    public boolean next() {
        if (at == end && !refill()) {
            return false;
        }
        long place = batch[at];
        long info = batch[at + 1];
        addend = batch[at + 2];
        at += 3;
        RelocationType known = RelocationType.of((int) info);
        if (known == null || !known.isInput()) {
            throw new RivetException(
                    section.locate(place), "unsupported relocation type " + (int) info);
        }
        long size = known == RelocationType.ALIGN ? addend : known.field().size();
        if ((place | size) < 0 || size > length - place) {
            throw new RivetException(
                    section.locate(place), known.elfName() + " reaches outside its section");
        }
        type = known;
        offset = (int) place;
        symbol = (int) (info >>> 32);
        return true;
    }

    private boolean refill() {
        int count = decoded == table.size() ? 0 : table.decode(decoded, batch);
        decoded += count;
        at = 0;
        end = 3 * count;
        return count > 0;
    }

    /// All the relocations in order of offset, with marks and high parts attached.
    static Relocation[] read(InputSection section) {
        var reader = new RelocationReader(section);
        Relocation[] relocations = reader.table.size() == 0 ? NONE : reader.readSorted();
        for (Relocation relocation : relocations) {
            if (namesHighPart(relocation.type)) {
                relocation.high = highPart(section, relocations, relocation);
            }
        }
        return relocations;
    }

    /// Each `R_RISCV_RELAX` becomes a flag on the relocations at its offset.
    private Relocation[] readSorted() {
        var all = new Relocation[table.size()];
        var strayMarks = new HashSet<Integer>();
        int count = 0;
        int previous = -1;
        boolean sorted = true;
        while (next()) {
            if (type != RelocationType.RELAX) {
                all[count++] = new Relocation(offset, type, section.file.symbol(symbol), addend);
                sorted &= previous <= offset;
                previous = offset;
            } else if (offset == previous) {
                all[count - 1].relaxable = true;
            } else {
                strayMarks.add(offset);
            }
        }
        Relocation[] relocations = Arrays.copyOf(all, count);
        if (!sorted) {
            Arrays.sort(relocations, (a, b) -> Integer.compare(a.offset, b.offset));
        }
        for (int i = 0; i < count && !strayMarks.isEmpty(); i++) {
            relocations[i].relaxable |= strayMarks.contains(relocations[i].offset);
        }
        return relocations;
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
