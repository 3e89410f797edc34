package dev.rivet.conformance.relax;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Registers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Checks that nothing reads the result of a deleted instruction.
///
/// From each one, it follows every path through the input's code until the register is written
/// again, and follows copies of the register too. A low part that now uses another base is no
/// reader. A path ends at a return or a tail call; a call keeps only the saved registers.
final class Liveness {
    /// A value that is followed this far counts as having escaped.
    private static final int MAX_STEPS = 20_000;

    /// sp, gp, tp and s0 to s11.
    private static final int PRESERVED = 0x0ffc031c;

    /// @param registers a bit for each register that holds the deleted value
    /// @param certain whether the path has crossed no call, which might not return
    private record State(int offset, int registers, boolean certain) {}

    private final Piece piece;
    private final Image image;
    private final Report report;

    /// The symbols for which some low part of the object still needs a high part.
    private final Set<Integer> stillPaired;

    private final Deque<State> pending = new ArrayDeque<>();
    private boolean escaped;

    Liveness(Piece piece, Set<Integer> stillPaired, Image image, Report report) {
        this.stillPaired = stillPaired;
        this.piece = piece;
        this.image = image;
        this.report = report;
    }

    /// Adds the symbols whose absolute low parts in `piece` still add to a high part.
    static void findPaired(Piece piece, Set<Integer> symbols) {
        for (Site site : piece.code) {
            if (site.isLowPart() && !site.namesHighPart() && piece.keepsBase(site)) {
                symbols.add(site.symbol);
            }
        }
    }

    void check() {
        for (Site site : piece.code) {
            // The parts of a descriptor call are judged together, by what they leave in a0.
            if (site.isDeleted()
                    && site.type != RelocationType.ALIGN
                    && !site.type.name().startsWith("TLSDESC")) {
                follow(site);
            }
        }
    }

    private void follow(Site deleted) {
        Set<State> seen = new HashSet<>();
        escaped = false;
        pending.clear();
        pending.push(
                new State(
                        deleted.offset + 4,
                        1 << Field.RD.extract(piece.oldBits(deleted.offset)),
                        true));
        while (!pending.isEmpty()) {
            State state = pending.pop();
            if (seen.size() > MAX_STEPS) {
                escaped = true;
                break;
            } else if ((state.registers & ~1) != 0
                    && state.offset >= 0
                    && state.offset < piece.input.length
                    && seen.add(state)
                    && !step(deleted, state)) {
                reportReader(deleted, state.offset);
                return;
            }
        }
        if (escaped && stillPaired.contains(deleted.symbol)) {
            report.undecided(
                    piece.locate(deleted.offset),
                    "the deleted high part of '"
                            + name(deleted)
                            + "' could not be followed, and some access to that symbol still needs one");
        }
    }

    private void reportReader(Site deleted, int reader) {
        int newOffset = (int) (piece.addressOf(reader) - piece.address);
        report.fault(
                piece.locate(deleted.offset),
                "the "
                        + deleted.type.elfName()
                        + " instruction for '"
                        + name(deleted)
                        + "' was deleted, but offset 0x"
                        + Integer.toHexString(reader)
                        + " still reads its result"
                        + piece.beforeAndAfter(deleted)
                        + "\n  and there:"
                        + piece.beforeAndAfter(reader, 2, newOffset, 2));
    }

    private String name(Site site) {
        return piece.file.symbols().name(site.symbol);
    }

    /// Queues what follows the instruction, and says whether it does without the deleted value.
    private boolean step(Site deleted, State state) {
        Instruction decoded = image.decoder.decode(piece.oldBits(state.offset));
        if (decoded == null) {
            escaped = true;
            return true;
        }
        Instruction now = decoded.expand();
        Site site = piece.codeAt(state.offset);
        int read = registers(now, Field::isRead) & state.registers;
        int registers = state.registers & ~registers(now, Field::isWritten);
        if (site != null && site.isLowPart() && !piece.keepsBase(site)) {
            read &= registers(now, field -> field.isRead() && field != Field.RS1);
        }
        if (read != 0 && (site == null || !site.isDeleted())) {
            if (site == null && isCopy(now)) {
                registers |= 1 << now.rd();
            } else if (site == null && isSpill(now, read)) {
                escaped = true;
            } else if (state.certain || (site != null && site.symbol == deleted.symbol)) {
                return false;
            } else {
                escaped = true;
            }
        }
        queueSuccessors(
                now,
                site,
                new State(state.offset + decoded.length(), registers, state.certain),
                state.offset);
        return true;
    }

    private int registers(Instruction instruction, Predicate<Field> use) {
        int set = 0;
        for (Field field : instruction.insn().operands()) {
            if (field.registerClass(image.isa) == RegisterClass.X && use.test(field)) {
                set |= (field.isPair(image.isa) ? 3 : 1) << field.extract(instruction.bits());
            }
        }
        return set;
    }

    private static boolean isCopy(Instruction now) {
        return (now.insn() == Insn.ADDI && now.imm() == 0)
                || (now.insn() == Insn.ADD && (now.rs1() == 0 || now.rs2() == 0));
    }

    private static boolean isSpill(Instruction now, int read) {
        boolean store = now.insn() == Insn.SD || now.insn() == Insn.SW;
        return store
                && read == 1 << now.rs2()
                && (now.rs1() == Registers.SP || now.rs1() == Registers.S0);
    }

    private void queueSuccessors(Instruction now, @Nullable Site site, State next, int offset) {
        Field immediate = now.insn().syntax().operand(Field.Role.IMM);
        boolean jumps = now.insn() == Insn.JAL || now.insn() == Insn.JALR;
        if ((jumps && now.rd() != Registers.ZERO) || now.insn() == Insn.ECALL) {
            pending.push(new State(next.offset, next.registers & PRESERVED, false));
            return;
        } else if (immediate != null && immediate.kind() == Field.Kind.TARGET) {
            pending.push(new State(target(now, site, offset), next.registers, next.certain));
        } else if (jumps) {
            Site call = piece.codeAt(offset - 4L);
            escaped |=
                    now.rs1() != Registers.RA
                            && (call == null || call.length() != 8); // A jump table.
        }
        if (!jumps && !endsPath(now.insn())) {
            pending.push(next);
        }
    }

    private static boolean endsPath(Insn insn) {
        return insn == Insn.EBREAK
                || insn == Insn.MRET
                || insn == Insn.SRET
                || insn == Insn.CM_POPRET
                || insn == Insn.CM_POPRETZ
                || insn == Insn.CM_POP;
    }

    /// The offset that a branch goes to, or -1 if it leaves the section.
    private int target(Instruction branch, @Nullable Site site, int offset) {
        if (site == null || site.isResolvedBranch()) {
            return offset + branch.imm();
        }
        SymbolTable table = piece.file.symbols();
        boolean function = table.type(site.symbol) == Elf.STT_FUNC;
        boolean inside = table.section(site.symbol) == piece.section.index() && !function;
        // The cold part of a function may lie in another section, with the same registers.
        escaped |= !inside && !function && table.section(site.symbol) > 0;
        return inside ? (int) (table.value(site.symbol) + site.addend) : -1;
    }
}
