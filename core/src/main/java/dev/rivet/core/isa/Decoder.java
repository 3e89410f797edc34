package dev.rivet.core.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/// Turns bits into instructions, for one ISA. Threads may share a decoder.
public final class Decoder {
    private static final int OPCODE_COUNT = 128;
    private static final int FUNCT3_COUNT = 8;
    private static final List<List<Insn>> BY_OPCODE = groupByOpcode();

    private final Isa isa;

    /// By major opcode and funct3, the rows that may match, most specific first.
    private final AtomicReferenceArray<Insn @Nullable []> candidates =
            new AtomicReferenceArray<>(OPCODE_COUNT * FUNCT3_COUNT);

    public Decoder(Isa isa) {
        this.isa = isa;
    }

    private static List<List<Insn>> groupByOpcode() {
        var groups = new ArrayList<List<Insn>>(OPCODE_COUNT);
        for (int i = 0; i < OPCODE_COUNT; i++) {
            groups.add(new ArrayList<>());
        }
        for (Insn insn : Insn.ALL) {
            groups.get(insn.majorOpcode()).add(insn);
        }
        return groups;
    }

    public Isa isa() {
        return isa;
    }

    /// The instruction that starts with these bits, or null if it is reserved or not in the ISA.
    /// The upper half is ignored when the lower half is a compressed instruction.
    public @Nullable Instruction decode(int word) {
        int bits = trim(word);
        for (Insn insn : candidates(bits)) {
            if (insn.encoding().matches(bits) && insn.isAvailable(isa) && insn.allows(bits, isa)) {
                return Instruction.of(insn, bits);
            }
        }
        return null;
    }

    /// For bits that [#decode] refuses, the row that they would be with more extensions, or null.
    /// `insn.requirement().missing(isa)` names those extensions.
    public @Nullable Insn unavailable(int word) {
        int bits = trim(word);
        for (Insn insn : candidates(bits)) {
            if (insn.encoding().matches(bits) && !insn.isAvailable(isa) && insn.allows(bits, isa)) {
                return insn;
            }
        }
        return null;
    }

    private static int trim(int word) {
        return Instruction.length(word) == 2 ? word & 0xffff : word;
    }

    private Insn[] candidates(int bits) {
        boolean compressed = Instruction.length(bits) == 2;
        int opcode = bits & (compressed ? 3 : OPCODE_COUNT - 1);
        int funct3Shift = compressed ? 13 : 12;
        int index = opcode * FUNCT3_COUNT + (bits >> funct3Shift & 7);
        Insn[] rows = candidates.get(index);
        if (rows == null) {
            rows = select(BY_OPCODE.get(opcode), bits, 7 << funct3Shift);
            candidates.set(index, rows);
        }
        return rows;
    }

    private Insn[] select(List<Insn> group, int bits, int funct3Mask) {
        var rows = new ArrayList<Insn>();
        for (Insn insn : group) {
            Encoding encoding = insn.encoding();
            if (((encoding.match() ^ bits) & encoding.mask() & funct3Mask) == 0
                    && insn.requirement().allowsXlen(isa.xlen())) {
                rows.add(insn);
            }
        }
        rows.sort((a, b) -> fixedBitCount(b) - fixedBitCount(a));
        return rows.toArray(new Insn[0]);
    }

    private static int fixedBitCount(Insn insn) {
        return Integer.bitCount(insn.encoding().mask());
    }
}
