package dev.rivet.simulator.random;

import static dev.rivet.core.isa.Registers.GP;
import static dev.rivet.core.isa.Registers.SP;
import static dev.rivet.core.isa.Registers.T1;
import static dev.rivet.core.isa.Registers.T2;
import static dev.rivet.core.isa.Registers.ZERO;
import static dev.rivet.simulator.random.RandomProgram.DATA;
import static dev.rivet.simulator.random.RandomProgram.TABLE_SIZE;
import static java.util.Objects.requireNonNull;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Registers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/// Makes the straight-line parts of a program, from any row of the table that is not a jump.
///
/// Each program uses its own subset of the registers, so that some have long chains of dependences
/// and others more values than the host has registers. Many results are added to a checksum, so
/// that a wrong one still shows after it has been overwritten.
final class Computations {
    private static final int TABLES = GP;
    private static final int CHECKSUM = Registers.T0;

    /// These always point into the scratch area, and move a little in loops.
    private static final int[] WALKERS = {T1, T2};

    private static final Set<Integer> RESERVED = Set.of(SP, TABLES, CHECKSUM, T1, T2);

    /// `TABLES` points here, from where an offset reaches the integers and all the floats.
    private static final int TABLES_OFFSET = 2 * TABLE_SIZE;

    private static final Set<Insn> NOT_DRAWN =
            EnumSet.of(
                    Insn.JAL,
                    Insn.JALR,
                    Insn.ECALL,
                    Insn.EBREAK,
                    Insn.SRET,
                    Insn.MRET,
                    Insn.DRET,
                    Insn.WFI,
                    Insn.SFENCE_VMA,
                    Insn.CM_PUSH,
                    Insn.CM_POP,
                    Insn.CM_POPRET,
                    Insn.CM_POPRETZ,
                    Insn.CM_JT,
                    Insn.CM_JALT,
                    Insn.FENCE_I);

    private static final Insn[] ARITHMETIC = {
        Insn.ADD,
        Insn.SUB,
        Insn.XOR,
        Insn.OR,
        Insn.AND,
        Insn.ADDI,
        Insn.SLLI,
        Insn.SRLI,
        Insn.SRAI,
        Insn.ANDI,
        Insn.LUI,
        Insn.SLTU,
        Insn.ADDW,
        Insn.ADDIW,
        Insn.SLLIW,
        Insn.SRLIW,
        Insn.SUBW
    };

    private final SplittableRandom random;
    private final Code code;
    private final Isa isa;
    private final boolean wild;
    private final List<Insn> scalarRows = new ArrayList<>();
    private final List<Insn> arithmeticRows = new ArrayList<>();
    private final int[] integers;
    private final int floats;
    private final Idioms idioms;
    private final @Nullable VectorComputations vectors;

    Computations(SplittableRandom random, Code code, boolean wild) {
        this.random = random;
        this.code = code;
        this.wild = wild;
        isa = code.isa;
        for (Insn insn : Insn.ALL) {
            if (isDrawn(insn, isa) && !insn.name().startsWith("V")) {
                scalarRows.add(insn);
            }
        }
        Arrays.stream(ARITHMETIC)
                .filter(insn -> insn.isAvailable(isa))
                .forEach(arithmeticRows::add);
        // A translator assumes more of a program that keeps an address in tp.
        boolean usesTp = random.nextInt(4) == 0;
        integers =
                random.ints(1, isa.registerCount())
                        .filter(
                                register ->
                                        !RESERVED.contains(register)
                                                && (register != Registers.TP || usesTp))
                        .distinct()
                        .limit(random.nextInt(3, isa.registerCount() - RESERVED.size() - 1))
                        .toArray();
        floats = random.nextInt(3, Registers.COUNT + 1);
        idioms = new Idioms(random, code, this);
        vectors =
                wild && isa.has(Extension.ZVE32X)
                        ? new VectorComputations(random, code, this)
                        : null;
    }

    /// Whether programs for this ISA draw the row at random. The rest are jumps and traps.
    static boolean isDrawn(Insn insn, Isa isa) {
        Insn base = insn.base() == null ? insn : insn.base();
        return insn.isAvailable(isa)
                && !NOT_DRAWN.contains(base)
                && !base.operands().contains(Field.BRANCH)
                && insn != Insn.C_UNIMP
                && insn != Insn.C_ADDI16SP;
    }

    int target() {
        return integers[random.nextInt(integers.length)];
    }

    int targetOtherThan(int register) {
        int other = target();
        return other != register ? other : targetOtherThan(register);
    }

    int source() {
        return random.nextInt(16) == 0 ? random.nextInt(isa.registerCount()) : target();
    }

    void initializeRegisters() {
        code.loadConstant(TABLES, DATA + TABLES_OFFSET);
        for (int register = 1; register < isa.registerCount(); register++) {
            if (register != SP && register != TABLES && register != Registers.TP) {
                loadInteger(register);
            }
        }
        code.add(Insn.ADDI, Registers.TP, TABLES, 0);
        for (int register = 0; register < Registers.COUNT && isa.has(Extension.F); register++) {
            loadFloat(register, isa.flen() / Byte.SIZE);
        }
        resetPointers();
    }

    void resetPointers() {
        for (int walker : WALKERS) {
            loadPointer(walker, RandomProgram.POINTERS);
        }
    }

    void any() {
        switch (random.nextInt(vectors == null ? 16 : 24)) {
            case 0, 1 -> loadInteger(target());
            case 2, 3 -> idioms.any();
            case 4, 5 -> arithmetic(target());
            case 6 -> access(random.nextBoolean() ? code.load : code.store);
            case 7, 8, 9, 10, 11, 12, 13, 14, 15 ->
                    row(scalarRows.get(random.nextInt(scalarRows.size())));
            default -> requireNonNull(vectors).any();
        }
    }

    void arithmeticOnOneRegister() {
        int register = target();
        for (int left = random.nextInt(1, 4); left > 0; left--) {
            arithmetic(random.nextInt(8) == 0 ? target() : register);
        }
    }

    void arithmetic(int register) {
        Insn insn = arithmeticRows.get(random.nextInt(arithmeticRows.size()));
        code.add(Instruction.of(insn, Field.RD.replace(draw(insn).bits(), register)));
    }

    private void row(Insn insn) {
        if (insn.extension() == Extension.ZICSR) {
            csr(insn);
        } else if (insn.extension() == Extension.ZALRSC && !wild) {
            idioms.reserveAndStore(insn.name().endsWith("W"), target(), pointer(target(), true));
        } else if (accessesMemory(insn)) {
            access(insn);
        } else {
            Instruction instruction = draw(insn);
            refreshOperands(instruction.expand());
            code.add(instruction);
            observe(instruction.expand());
        }
    }

    private static boolean accessesMemory(Insn insn) {
        for (int i = 0; i < insn.operands().size(); i++) {
            if (insn.syntax().isBase(i)) {
                return true;
            }
        }
        return false;
    }

    private void access(Insn insn) {
        Instruction instruction = draw(insn);
        int base = instruction.expand().rs1();
        boolean mustAlign = insn.syntax().infix() == Field.AQRL;
        if (base != SP || !insn.isCompressed()) {
            int chosen = insn.isCompressed() ? freshPointer(base) : pointer(target(), mustAlign);
            int bits =
                    insn.isCompressed()
                            ? instruction.bits()
                            : Field.RS1.replace(instruction.bits(), chosen);
            instruction = Instruction.of(insn, bits);
        }
        code.add(instruction);
        observe(instruction.expand());
    }

    /// Returns a register that holds an address: a walker, or else the one given.
    int pointer(int register, boolean mustAlign) {
        if (wild && random.nextInt(24) == 0) {
            loadPointer(register, RandomProgram.WILD_POINTERS);
            idioms.offset(register);
            return register;
        }
        if (mustAlign || random.nextBoolean()) {
            return freshPointer(register);
        }
        int walker = WALKERS[random.nextInt(WALKERS.length)];
        if (random.nextBoolean()) {
            idioms.index(register, walker);
            return register;
        }
        code.add(Insn.ADDI, walker, walker, random.nextInt(-2, 3));
        return walker;
    }

    private int freshPointer(int register) {
        if (random.nextBoolean()) {
            code.loadConstant(register, RandomProgram.pointer(random));
        } else {
            loadPointer(register, RandomProgram.POINTERS);
        }
        return register;
    }

    private void loadPointer(int register, int table) {
        code.add(Insn.ADDI, register, TABLES, TABLES_OFFSET - Long.BYTES);
        int offset = table - 2 * TABLES_OFFSET + Long.BYTES + entry();
        code.add(code.load, register, Math.min(offset, 2 * TABLE_SIZE - Long.BYTES), register);
    }

    private int entry() {
        return Long.BYTES * random.nextInt(TABLE_SIZE / Long.BYTES);
    }

    void loadInteger(int register) {
        if (random.nextInt(4) == 0) {
            code.loadConstant(register, RandomProgram.integer(random));
        } else {
            Insn load = random.nextBoolean() ? code.load : Insn.LW;
            code.add(load, register, RandomProgram.INTEGERS - TABLES_OFFSET + entry(), TABLES);
        }
    }

    /// The address of a table of floats of this size, into a register.
    void loadFloatTable(int register, int size) {
        code.add(Insn.ADDI, register, TABLES, floatTable(size) + entry() / 2);
    }

    private static int floatTable(int size) {
        return Integer.numberOfTrailingZeros(size) * TABLE_SIZE - TABLES_OFFSET;
    }

    void loadFloat(int register, int size) {
        Insn load = size == Double.BYTES ? Insn.FLD : size == Float.BYTES ? Insn.FLW : Insn.FLH;
        if (load.isAvailable(isa)) {
            code.add(load, register, floatTable(size) + entry(), TABLES);
        } else if (isa.has(Extension.ZFINX) && register != ZERO && !RESERVED.contains(register)) {
            Insn integer =
                    size == Double.BYTES ? code.load : size == Float.BYTES ? Insn.LW : Insn.LH;
            code.add(integer, register, floatTable(size) + entry(), TABLES);
        }
    }

    /// Gives floating-point sources values of the right format, more often than not.
    private void refreshOperands(Instruction instruction) {
        String mnemonic = instruction.insn().mnemonic();
        int size = mnemonic.endsWith(".h") ? Short.BYTES : Float.BYTES;
        for (Field field : instruction.insn().operands()) {
            boolean isDouble = field.kind() == Field.Kind.DOUBLE;
            if ((isDouble || field.kind() == Field.Kind.FLOAT)
                    && field.isRead()
                    && random.nextInt(4) != 0) {
                loadFloat(field.extract(instruction.bits()), isDouble ? Double.BYTES : size);
            }
        }
    }

    private void observe(Instruction instruction) {
        for (Field field : instruction.insn().operands()) {
            if (field.isWritten() && random.nextInt(3) != 0) {
                int register = instruction.rd();
                if (field.registerClass(isa) == RegisterClass.F) {
                    code.add(isa.has(Extension.D) ? Insn.FSD : Insn.FSW, register, 0, SP);
                    register = target();
                    code.add(code.load, register, 0, SP);
                }
                addToChecksum(register);
            }
        }
        if (instruction.insn().name().startsWith("F") && hasFcsr() && random.nextBoolean()) {
            takeFlags(Csr.FFLAGS);
        }
    }

    void takeFlags(int csr) {
        int register = target();
        code.add(Insn.CSRRW, register, csr, ZERO);
        addToChecksum(register);
    }

    void addToChecksum(int register) {
        code.add(Insn.ADD, CHECKSUM, CHECKSUM, register);
    }

    private boolean hasFcsr() {
        return isa.has(Extension.F) || isa.has(Extension.ZFINX);
    }

    private void csr(Insn insn) {
        if (wild && random.nextInt(4) == 0) {
            code.add(Insn.CSRRS, target(), Csr.INSTRET, ZERO);
        } else if (hasFcsr()) {
            int csr = random.nextInt(Csr.FFLAGS, Csr.FCSR + 1);
            code.add(Instruction.of(insn, Field.CSR.replace(draw(insn).bits(), csr)));
            // An invalid mode makes every instruction that uses it trap.
            if (csr != Csr.FFLAGS && !(wild && random.nextInt(16) == 0)) {
                code.add(
                        Insn.CSRRWI,
                        target(),
                        Csr.FRM,
                        random.nextInt(random.nextInt(4) == 0 ? 5 : 4));
            }
        }
    }

    /// An instruction with legal operands, which writes no reserved register.
    Instruction draw(Insn insn) {
        while (true) {
            int bits = insn.encoding().match();
            for (Field field : insn.operands()) {
                bits |= field.insert(value(field));
            }
            if (insn.allows(bits, isa) && keepsReserved(Instruction.of(insn, bits))) {
                return Instruction.of(insn, bits);
            }
        }
    }

    private boolean keepsReserved(Instruction instruction) {
        for (Field field : instruction.insn().operands()) {
            int register = field.extract(instruction.bits());
            if (field.isWritten() && field.registerClass(isa) == RegisterClass.X) {
                // Spike skips an operation whose result goes to the pair at x0, flags and all.
                boolean isBadPair =
                        field.isPair(isa)
                                && (RESERVED.contains(register + 1) || (register == ZERO && !wild));
                if (RESERVED.contains(register) || isBadPair) {
                    return false;
                }
            }
        }
        return true;
    }

    private int value(Field field) {
        int any =
                field.min()
                        + field.step()
                                * random.nextInt((field.max() - field.min()) / field.step() + 1);
        if (field.registerClass(isa) == RegisterClass.X && field.min() == 0) {
            int register = field.isWritten() && random.nextInt(32) != 0 ? target() : source();
            return field.isPair(isa) ? register & ~1 : register;
        }
        if (field.registerClass(isa) == RegisterClass.F && field.min() == 0) {
            return (Registers.A0 + random.nextInt(floats)) % Registers.COUNT;
        }
        return switch (field.kind()) {
            case ROUNDING -> random.nextBoolean() ? Field.DYNAMIC_ROUNDING : random.nextInt(5);
            case FENCE -> Math.max(any, 1);
            case SIGNED, UNSIGNED, SHIFT -> {
                int[] edges = {
                    0, field.step(), -field.step(), field.min(), field.max(), 31, 32, 255
                };
                yield random.nextBoolean() ? any : edges[random.nextInt(edges.length)];
            }
            default -> any;
        };
    }
}
