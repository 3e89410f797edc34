package dev.rivet.conformance.relax;

import static dev.rivet.core.isa.Insn.*;
import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Registers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/// Works out what the output computes at each site of a piece, and holds that to the relocation.
final class CodeChecker {
    /// The bias of offsets in a module's thread-local block (psABI, "Thread Local Storage").
    static final long DTP_OFFSET = 0x800;

    private static final int PAGE = 1 << 12;

    private final Piece piece;
    private final Image image;
    private final Symbols symbols;
    private final Report report;

    /// The parts of each TLS descriptor sequence, by the first.
    private final Map<Site, List<Site>> descriptors = new HashMap<>();

    CodeChecker(Piece piece, Image image, Symbols symbols, Report report) {
        this.piece = piece;
        this.image = image;
        this.symbols = symbols;
        this.report = report;
    }

    void check() {
        for (Site site : piece.code) {
            Site high = site.namesHighPart() ? highPart(site) : site;
            if (high != null && high.type == RelocationType.TLSDESC_HI20) {
                descriptors.computeIfAbsent(high, _ -> new ArrayList<>()).add(site);
            }
        }
        for (Site site : piece.code) {
            Site high = site.namesHighPart() ? highPart(site) : site;
            if (high == null) {
                report.undecided(piece.locate(site.offset), "its high part is not in this section");
            } else if (site.type == RelocationType.ALIGN) {
                report.proved();
                report.rewrote("alignment");
            } else {
                judge(site, high, symbols.referent(piece, high));
            }
        }
    }

    @Nullable Site highPart(Site low) {
        SymbolTable table = piece.file.symbols();
        return table.section(low.symbol) == piece.section.index()
                ? piece.codeAt(table.value(low.symbol))
                : null;
    }

    private void judge(Site site, Site high, Referent referent) {
        Referent.Kind kind = referent.kind();
        if (kind == Referent.Kind.UNKNOWN || kind == Referent.Kind.DISCARDED) {
            report.undecided(
                    piece.locate(site.offset),
                    "neither the map nor the image says where " + referent + " is");
        } else if (kind != Referent.Kind.SPOILED) {
            String problem = permission(site, high);
            problem = problem.isEmpty() ? meaning(site, high, referent) : problem;
            if (problem.isEmpty()) {
                report.proved();
                count(site, high);
            } else {
                report.fault(
                        piece.locate(site.offset),
                        site.type.elfName()
                                + " for "
                                + referent
                                + ": "
                                + problem
                                + piece.beforeAndAfter(site));
            }
        }
    }

    private void count(Site site, Site high) {
        Instruction now = piece.now(site);
        String family = high.type.elfName().substring("R_RISCV_".length()).replace("_PLT", "");
        if (site.isDeleted()) {
            report.rewrote(family + " deleted");
        } else if (site.newLength < site.length() && now != null) {
            report.rewrote(
                    family
                            + " to "
                            + requireNonNull(image.decoder.decode(piece.newBits(site.newOffset)))
                                    .insn()
                                    .mnemonic());
        } else if (site.isLowPart() && !piece.keepsBase(site)) {
            report.rewrote(
                    family
                            + " through "
                            + RegisterClass.X.name(
                                    Field.RS1.extract(piece.newBits(site.newOffset))));
        } else if (Instruction.length(piece.oldBits(site.offset)) == 4 && changesOpcode(site)) {
            report.rewrote(family + " to " + requireNonNull(now).insn().mnemonic());
        }
    }

    /// Why the site was not the linker's to shorten, or an empty string.
    private String permission(Site site, Site high) {
        if (site.newLength == site.length()) {
            return "";
        } else if (!site.relaxable
                && !(high.type == RelocationType.TLSDESC_HI20 && high.relaxable)) {
            return "it was shortened, though it lacks R_RISCV_RELAX";
        } else if (site.newLength == 2 && (piece.file.flags() & Elf.EF_RISCV_RVC) == 0) {
            return "it was compressed, though its object does not use compressed instructions";
        }
        return "";
    }

    /// How the site fails to do what it did, or an empty string.
    private String meaning(Site site, Site high, Referent referent) {
        return switch (site.type) {
            case BRANCH, RVC_BRANCH, RVC_JUMP ->
                    expect(
                            referent,
                            pc(site) + site.field().extract(piece.newBits(site.newOffset)));
            case JAL, CALL, CALL_PLT -> jump(site, referent);
            case HI20, RVC_LUI -> site.isDeleted() ? "" : upperPart(site, referent, 0);
            case TPREL_HI20 ->
                    site.isDeleted() ? "" : upperPart(site, referent, image.threadPointer());
            case LO12_I, LO12_S -> absoluteLow(site, referent);
            case GPREL_I, GPREL_S -> throughFixedBase(site, Registers.GP, referent);
            case TPREL_LO12_I, TPREL_LO12_S -> threadLow(site, referent);
            case PCREL_LO12_I, PCREL_LO12_S -> relativeLow(site, high, referent);
            case TLSDESC_CALL -> descriptor(requireNonNull(descriptors.get(high)), referent);
            default -> ""; // A high part is judged with each of its low parts.
        };
    }

    private long pc(Site site) {
        return piece.address + site.newOffset;
    }

    private String expect(Referent referent, long address) {
        return symbols.reaches(referent, address)
                ? ""
                : "it reaches 0x" + Long.toHexString(image.wrap(address));
    }

    private String jump(Site site, Referent referent) {
        Instruction now = requireNonNull(piece.now(site));
        if (now.insn() == CM_JT || now.insn() == CM_JALT) {
            OptionalLong table = symbols.base("__jvt_base$");
            if (!image.declaresTableJumps(piece.file)) {
                return "it became a table jump, though its object does not use Zcmt";
            } else if (table.isEmpty() || table.getAsLong() % 64 != 0) {
                return "it jumps through a table that no input sets up, or that is misaligned";
            }
            return symbols.holds(table.getAsLong() + (long) now.imm() * image.wordSize, referent)
                    ? ""
                    : "its entry in the jump table holds another address";
        }
        long address = now.insn() == JALR ? now.imm() : pc(site) + now.imm();
        if (site.newLength == 8) {
            int second = piece.newBits(site.newOffset + 4);
            address =
                    Field.IMM12.extract(second)
                            + (Field.RS1.extract(second) == 0 ? 0 : upper(site));
        }
        return expect(referent, address);
    }

    /// The value that a site's `lui`, `auipc` or `c.li` gives.
    private long upper(Site site) {
        Instruction now = requireNonNull(piece.now(site));
        return now.insn() == ADDI ? 0 : (now.insn() == AUIPC ? pc(site) : 0) + (now.imm() << 12);
    }

    /// A high part is right if some 12-bit low part completes it.
    private String upperPart(Site site, Referent referent, long base) {
        long page = base + upper(site);
        long rest = referent.value() - page;
        if (referent.kind() == Referent.Kind.EXACT
                && Field.IMM12.fits(image.wordSize == 4 ? (int) rest : rest)) {
            return "";
        }
        for (int low = -PAGE / 2; low < PAGE / 2; low++) {
            if (symbols.reaches(referent, page + low)) {
                return "";
            }
        }
        return "its upper bits give 0x" + Long.toHexString(image.wrap(page));
    }

    private boolean changesOpcode(Site site) {
        int opcodeAndFunction =
                site.field() == Field.IMM20 || site.type == RelocationType.JAL || site.length() == 8
                        ? 0x7f
                        : 0x707f;
        int bits =
                site.newLength == 2
                        ? requireNonNull(piece.now(site)).bits()
                        : piece.newBits(site.newOffset);
        return ((piece.oldBits(site.offset) ^ bits) & opcodeAndFunction) != 0;
    }

    private int lowBits(Site site) {
        return site.newLength == 2
                ? requireNonNull(piece.now(site)).bits()
                : piece.newBits(site.newOffset);
    }

    private int low(Site site) {
        return site.field().extract(lowBits(site));
    }

    private String absoluteLow(Site site, Referent referent) {
        if (changesOpcode(site)) {
            return "the operation was changed";
        } else if (!piece.keepsBase(site)) {
            return throughFixedBase(site, Field.RS1.extract(lowBits(site)), referent);
        } else if (referent.kind() == Referent.Kind.EXACT
                && (referent.value() - low(site)) % PAGE == 0) {
            return "";
        }
        for (Section section : image.loadedSections()) {
            long first = ((section.address() + referent.addend()) & -PAGE) - PAGE + low(site);
            for (long address = first;
                    address < first + section.size() + 3 * PAGE;
                    address += PAGE) {
                if (symbols.reaches(referent, address)) {
                    return "";
                }
            }
        }
        return "its low bits are wrong";
    }

    private String throughFixedBase(Site site, int base, Referent referent) {
        if (base == Registers.ZERO) {
            boolean moves =
                    image.file.isPositionIndependent()
                            && referent.address() != 0
                            && image.sectionAt(referent.address()) != null;
            return moves
                    ? "it uses an absolute address in position-independent output"
                    : expect(referent, low(site));
        } else if (base != Registers.GP) {
            return "its base register was changed";
        }
        OptionalLong gp = symbols.base("__global_pointer$");
        if (gp.isEmpty()) {
            return "it uses gp, which no input sets up as the global pointer";
        } else if (symbols.reservesX3()) {
            return "it uses gp, though an input's attributes give x3 another job";
        } else if (site.field() == Field.IMM12
                && ADDI.encoding().matches(lowBits(site))
                && Field.RD.extract(lowBits(site)) == Registers.GP) {
            return "the code that sets gp now reads gp";
        }
        return expect(referent, gp.getAsLong() + low(site));
    }

    private String threadLow(Site site, Referent referent) {
        long offset = referent.value() - image.threadPointer();
        if (piece.keepsBase(site) || isAbsentThreadLocal(referent)) {
            return (offset - low(site)) % PAGE == 0 || isAbsentThreadLocal(referent)
                    ? ""
                    : "its low bits are wrong";
        }
        return Field.RS1.extract(lowBits(site)) == Registers.TP
                ? expect(referent, image.threadPointer() + low(site))
                : "its base register was changed";
    }

    /// An undefined weak thread-local symbol has no defined offset: code must not reach it.
    private static boolean isAbsentThreadLocal(Referent referent) {
        return referent.kind() == Referent.Kind.EXACT && referent.address() == 0;
    }

    private String relativeLow(Site site, Site high, Referent referent) {
        boolean keepsBase = piece.keepsBase(site);
        if (keepsBase && high.isDeleted()) {
            return "it still needs the auipc at 0x"
                    + Long.toHexString(high.offset)
                    + ", which was deleted";
        }
        int base = Field.RS1.extract(lowBits(site));
        long value = (keepsBase ? upper(high) : 0) + low(site);
        boolean direct = changesOpcode(site);
        int old = piece.oldBits(site.offset);
        boolean loadedSlot =
                (image.wordSize == 8 ? LD : LW).encoding().matches(old)
                        && (high.type == RelocationType.GOT_HI20
                                || high.type == RelocationType.TLS_GOT_HI20);
        if (direct && !loadedSlot) {
            return "the operation was changed";
        } else if (high.type == RelocationType.PCREL_HI20
                || (direct && high.type == RelocationType.GOT_HI20)) {
            return keepsBase ? expect(referent, value) : throughFixedBase(site, base, referent);
        } else if (!keepsBase && (!direct || base != Registers.ZERO)) {
            return "its base register was changed";
        } else if (direct) {
            return isAbsentThreadLocal(referent)
                    ? ""
                    : expect(referent, image.threadPointer() + value);
        }
        long slot = image.wrap(value);
        boolean holds =
                switch (high.type) {
                    case GOT_HI20 -> symbols.holds(slot, referent);
                    case TLS_GOT_HI20 -> holdsOffset(slot, referent, 0);
                    default ->
                            holdsOffset(slot + image.wordSize, referent, DTP_OFFSET)
                                    || symbols.isLoadedWith(slot, referent);
                };
        return holds
                ? ""
                : "the GOT slot that it reaches, at 0x"
                        + Long.toHexString(slot)
                        + ", is for something else";
    }

    private boolean holdsOffset(long slot, Referent referent, long bias) {
        Image.Dynamic dynamic = image.dynamicAt(slot);
        OptionalLong word =
                dynamic == null
                        ? image.read(slot, image.wordSize)
                        : OptionalLong.of(dynamic.addend());
        if (dynamic != null && !dynamic.symbol().isEmpty()) {
            return dynamic.symbol().equals(referent.name());
        }
        long offset = word.orElse(0) + (dynamic == null ? bias : 0);
        return word.isPresent()
                && (isAbsentThreadLocal(referent)
                        || symbols.reaches(referent, image.threadPointer() + offset));
    }

    /// Runs what is left of the four instructions. They must call the descriptor, or leave the
    /// symbol's offset from the thread pointer in a0.
    private String descriptor(List<Site> parts, Referent referent) {
        OptionalLong value = OptionalLong.empty();
        long descriptor = 0;
        for (Site part : parts) {
            Instruction now = piece.now(part);
            if (now == null || now.rd() == Registers.ZERO) {
                continue;
            } else if (now.insn() == LUI || now.insn() == AUIPC) {
                value = OptionalLong.of(upper(part));
                continue;
            } else if (now.insn() == JALR) {
                boolean whole =
                        parts.stream().allMatch(each -> !each.isDeleted() && !changesOpcode(each));
                return whole && holdsOffset(image.wrap(descriptor), referent, 0)
                        ? ""
                        : "it calls a descriptor that is not this symbol's";
            } else if (now.rs1() != Registers.ZERO && value.isEmpty()) {
                return "it reads a register that nothing sets any more";
            }
            long sum = (now.rs1() == Registers.ZERO ? 0 : value.getAsLong()) + now.imm();
            if (part.type == RelocationType.TLSDESC_CALL) {
                boolean right =
                        now.insn() == ADDI
                                ? isAbsentThreadLocal(referent)
                                        || symbols.reaches(referent, image.threadPointer() + sum)
                                : holdsOffset(image.wrap(sum), referent, 0);
                return right ? "" : "it gives another offset from the thread pointer";
            } else if (descriptor != 0 && descriptor != sum) {
                return "its two low parts disagree";
            }
            descriptor = sum;
        }
        return "nothing is left of it";
    }
}
