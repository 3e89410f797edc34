package dev.rivet.conformance.relax;

import static dev.rivet.core.isa.Insn.*;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Registers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/// Walks an input section beside its copy in the output, to find what each site became.
///
/// Between sites, the bytes must be the same. At a site, the output must have one of the shapes
/// that the psABI allows for its relocation; what the shape computes is checked later. Where
/// several shapes fit, as when the instruction after a deleted one looks like it, the next few
/// sites decide.
final class Aligner {
    private static final int LOOKAHEAD = 4;
    private static final int NOP = ADDI.encode(0, 0, 0);
    private static final int[] LENGTHS = {8, 4, 2, 0};

    private final Piece piece;
    private final Image image;
    private final Report report;
    private final List<Site> sites;

    /// The input bytes that data relocations fill in.
    private final BitSet patched;

    Aligner(Piece piece, Image image, Report report) {
        this.piece = piece;
        this.image = image;
        this.report = report;
        this.sites = piece.code;
        this.patched = DataChecker.patchedBytes(piece.sites, piece.input);
    }

    void align() {
        if (piece.isLoaded() && piece.size > 0 && piece.address % piece.section.alignment() != 0) {
            report.fault(
                    piece.locate(0),
                    "the section needs alignment to "
                            + piece.section.alignment()
                            + " bytes, but is at 0x"
                            + Long.toHexString(piece.address));
        }
        if (piece.input.length == 0 || piece.output.length == 0) {
            piece.aligned = true;
        } else if (piece.start < 0 || piece.start + piece.size > piece.output.length) {
            report.undecided(piece.locate(0), "the map puts this section outside the image");
        } else {
            piece.sites.stream().filter(Site::isCode).forEach(sites::add);
            if (piece.section.has(Elf.SHF_EXECINSTR) && piece.size != piece.input.length) {
                addResolvedBranches();
            }
            piece.aligned = walk();
        }
    }

    private void addResolvedBranches() {
        NavigableMap<Long, Boolean> isData = Symbols.dataRegions(piece);
        var found = new ArrayList<Site>();
        for (int at = 0; at < piece.input.length; ) {
            Map.Entry<Long, Boolean> region = isData.floorEntry((long) at);
            if (region != null && region.getValue()) {
                Long end = isData.higherKey((long) at);
                at = end == null ? piece.input.length : end.intValue();
                continue;
            }
            int bits = piece.oldBits(at);
            Instruction decoded =
                    piece.codeAt(at) == null && !patched.get(at)
                            ? image.decoder.decode(bits)
                            : null;
            Field field = decoded == null ? null : decoded.insn().syntax().operand(Field.Role.IMM);
            if (decoded != null && field != null && field.kind() == Field.Kind.TARGET) {
                found.add(Site.resolvedBranch(at, branchType(field), at + decoded.imm()));
            }
            at += Instruction.length(bits);
        }
        sites.addAll(found);
        sites.sort((a, b) -> Integer.compare(a.offset, b.offset));
    }

    private static RelocationType branchType(Field field) {
        return switch (field) {
            case BRANCH -> RelocationType.BRANCH;
            case JUMP -> RelocationType.JAL;
            case CBRANCH -> RelocationType.RVC_BRANCH;
            default -> RelocationType.RVC_JUMP;
        };
    }

    private boolean walk() {
        int cursor = 0;
        for (int index = 0; ; index++) {
            int differs = firstDifference(index, cursor);
            if (differs >= 0) {
                return changed(index, differs, cursor + differs - gapStart(index));
            }
            cursor += gapEnd(index) - gapStart(index);
            if (index == sites.size()) {
                return cursor == piece.size || changed(index, piece.input.length, cursor);
            }
            Site site = sites.get(index);
            site.newOffset = cursor;
            site.newLength = choose(index, cursor, LOOKAHEAD);
            for (int depth = 1; site.newLength < 0 && depth >= -1; depth--) {
                site.newLength =
                        choose(index, cursor, depth); // To put the blame in the right place.
            }
            if (site.newLength < 0) {
                report.fault(
                        piece.locate(site.offset),
                        (site.type == RelocationType.ALIGN
                                        ? "the padding does not reach its boundary"
                                        : "this is no legal rewrite for " + site.type.elfName())
                                + piece.beforeAndAfter(
                                        site.offset,
                                        site.length(),
                                        cursor,
                                        Math.max(2, site.length())));
                return false;
            }
            cursor += site.newLength;
        }
    }

    private boolean changed(int index, int offset, int newOffset) {
        boolean afterPadding =
                index > 0
                        && sites.get(index - 1).type == RelocationType.ALIGN
                        && offset < gapStart(index) + 4;
        int back = piece.section.has(Elf.SHF_EXECINSTR) ? (offset - gapStart(index)) % 2 : 0;
        String what =
                offset == piece.input.length
                        ? "the section should end here, but has " + piece.size + " bytes"
                        : afterPadding
                                ? "what follows this alignment is not on its boundary"
                                : "bytes that have no relocation were changed or deleted";
        report.fault(
                piece.locate(offset - back),
                what + piece.beforeAndAfter(offset - back, 2, newOffset - back, 2));
        return false;
    }

    /// The bytes before a site, or before the end, that no site covers.
    private int gapStart(int index) {
        return index == 0 ? 0 : sites.get(index - 1).offset + sites.get(index - 1).length();
    }

    private int gapEnd(int index) {
        return index == sites.size() ? piece.input.length : sites.get(index).offset;
    }

    /// The input offset at which a gap first differs from the output at `cursor`, or -1.
    private int firstDifference(int index, int cursor) {
        int from = gapStart(index);
        int instruction = from;
        for (int at = from; at < gapEnd(index); at++) {
            int newOffset = cursor + at - from;
            if (at >= instruction + Instruction.length(piece.oldBits(instruction))) {
                instruction = at;
            }
            if (newOffset >= piece.size
                    || (piece.input[at] != piece.output[piece.start + newOffset]
                            && !patched.get(at))) {
                return piece.section.has(Elf.SHF_EXECINSTR) ? instruction : at;
            }
        }
        return -1;
    }

    /// The site's new length, such that `depth` further sites also fit; or -1. With a negative
    /// depth, only its own shape counts.
    private int choose(int index, int cursor, int depth) {
        Site site = sites.get(index);
        if (site.type == RelocationType.ALIGN) {
            long boundary = 2 * Long.highestOneBit(Math.max(1, site.addend));
            int length = site.addend == 0 ? 0 : (int) (-(piece.address + cursor) & (boundary - 1));
            return isPadding(cursor, length) && restFits(index + 1, cursor + length, depth)
                    ? length
                    : -1;
        }
        for (int length : LENGTHS) {
            if (length <= site.length()
                    && cursor + length <= piece.size
                    && hasShape(site, cursor, length)
                    && restFits(index + 1, cursor + length, depth)) {
                return length;
            }
        }
        return -1;
    }

    private boolean restFits(int index, int cursor, int depth) {
        if (depth < 0) {
            return true;
        } else if (firstDifference(index, cursor) >= 0) {
            return false;
        }
        int next = cursor + gapEnd(index) - gapStart(index);
        return index == sites.size()
                ? next == piece.size
                : depth == 0 || choose(index, next, depth - 1) >= 0;
    }

    private boolean isPadding(int cursor, int length) {
        int at = cursor;
        while (at < cursor + length && at < piece.size) {
            int bits = piece.newBits(at);
            if (bits == NOP || bits == C_NOP.encode()) {
                at += Instruction.length(bits);
            } else if (piece.output[piece.start + at] == 0 && (piece.address + at) % 2 == 1) {
                at++;
            } else {
                return false;
            }
        }
        return at == cursor + length;
    }

    private boolean hasShape(Site site, int cursor, int length) {
        int old = piece.oldBits(site.offset);
        if (length == 0) {
            return isDeletable(site.type);
        }
        int bits = piece.newBits(cursor);
        if (length == 8) {
            int oldJump = piece.oldBits(site.offset + 4);
            int jump = piece.newBits(cursor + 4);
            // GNU ld calls an undefined weak symbol through x0, and leaves the auipc.
            boolean absolute = Field.RS1.extract(jump) == 0;
            return (same(old, bits, Field.IMM20.mask())
                            || (LUI.encoding().matches(bits)
                                    && Field.RD.extract(bits) == Field.RD.extract(old)))
                    && same(oldJump, jump, Field.IMM12.mask() | (absolute ? Field.RS1.mask() : 0));
        } else if (Instruction.length(bits) != length) {
            return false;
        }
        int free =
                site.type == RelocationType.TPREL_ADD
                        ? 0
                        : site.field().mask() | (site.isLowPart() ? Field.RS1.mask() : 0);
        if (length == site.length() && same(old, bits, free)) {
            return true;
        }
        Instruction decoded = image.decoder.decode(bits);
        return decoded != null && isRewrite(site, decoded.expand());
    }

    private static boolean same(int a, int b, int freeBits) {
        return ((a ^ b) & ~freeBits) == 0;
    }

    private static boolean isDeletable(RelocationType type) {
        return switch (type) {
            case HI20,
                    PCREL_HI20,
                    GOT_HI20,
                    TLS_GOT_HI20,
                    TPREL_HI20,
                    TPREL_ADD,
                    TLSDESC_HI20,
                    TLSDESC_LOAD_LO12,
                    TLSDESC_ADD_LO12 ->
                    true;
            default -> false;
        };
    }

    private boolean isRewrite(Site site, Instruction now) {
        int rd = Field.RD.extract(piece.oldBits(site.offset + site.length() - 4));
        Insn insn = now.insn();
        boolean setsResult = now.rd() == Registers.A0;
        return switch (site.type) {
            case CALL, CALL_PLT, JAL ->
                    insn == CM_JT
                            ? rd == Registers.ZERO
                            : insn == CM_JALT
                                    ? rd == Registers.RA
                                    : now.rd() == rd
                                            && (insn == JAL || (insn == JALR && now.rs1() == 0));
            case HI20, PCREL_HI20, GOT_HI20, TLS_GOT_HI20, TPREL_HI20 ->
                    now.rd() == rd
                            && (insn == LUI || (insn == ADDI && now.rs1() == 0 && now.imm() == 0));
            // Only an instruction that computed an address, or loaded one from the GOT, becomes
            // addi.
            case PCREL_LO12_I, LO12_I -> insn == ADDI && now.rd() == rd;
            case TLSDESC_HI20, TLSDESC_LOAD_LO12 -> now.bits() == NOP;
            case TLSDESC_ADD_LO12 ->
                    now.bits() == NOP || (setsResult && (insn == LUI || insn == AUIPC));
            case TLSDESC_CALL ->
                    setsResult && (insn == ADDI || insn == (image.wordSize == 8 ? LD : LW));
            default -> false;
        };
    }
}
