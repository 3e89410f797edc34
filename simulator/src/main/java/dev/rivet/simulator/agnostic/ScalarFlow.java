package dev.rivet.simulator.agnostic;

import static dev.rivet.core.isa.Registers.A0;
import static dev.rivet.core.isa.Registers.A1;
import static dev.rivet.simulator.shadow.Taint.CLEAN;

import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Field.Role;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.RegisterList;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.shadow.RegisterShadows;
import dev.rivet.simulator.shadow.Shadow;
import dev.rivet.simulator.shadow.Taint;

/// Carries taints through scalar instructions. Programs move a mask to an integer register and then
/// cut off its agnostic tail, so logic, shifts and extensions are followed bit by bit. For the
/// rest, one open bit in an operand taints the whole result.
final class ScalarFlow {
    private static final int WORD = Integer.SIZE;

    private final Hart hart;
    private final Shadow memory;
    private RegisterShadows registers;
    private Taint result = CLEAN;

    /// How many accesses the running instruction has made.
    private int accesses;

    ScalarFlow(Hart hart, RegisterShadows registers, Shadow memory) {
        this.hart = hart;
        this.registers = registers;
        this.memory = memory;
    }

    RegisterShadows registers() {
        return registers;
    }

    void switchTo(RegisterShadows others) {
        registers = others;
    }

    void before(Op op) {
        accesses = 0;
        Taint any = read(op, Role.RS1).or(read(op, Role.RS2)).or(read(op, Role.RS3));
        result = any.isClean() ? CLEAN : compute(op, any);
        if (SystemCallArguments.isCall(op)) {
            // Done now, because the call may switch to another thread's registers.
            registers.setX(A0, CLEAN);
        }
    }

    void loaded(Op op, long address, long length) {
        Taint taint = memory.get(address, length);
        switch (op.insn) {
            case CM_POP, CM_POPRET, CM_POPRETZ -> registers.setX(nextOfList(op), taint);
            case LBU, LHU, LWU, FLH, FLW -> result = taint;
            default -> result = taint.extended((int) length * Byte.SIZE, true);
        }
    }

    void stored(Op op, long address, long length) {
        if (op.insn == Insn.CM_PUSH) {
            memory.set(address, length, registers.x(nextOfList(op)));
        } else if (op.insn.syntax().operand(Role.RS2) == null || length > Long.BYTES) {
            memory.clear(address, length);
        } else if (op.insn.mnemonic().startsWith("amo")) {
            memory.set(address, length, read(op, Role.RS2).or(result).spread());
        } else {
            memory.set(address, length, read(op, Role.RS2));
            result = CLEAN;
        }
    }

    void retired(Op op) {
        switch (op.insn) {
            case CM_POPRETZ -> registers.setX(A0, CLEAN);
            case CM_MVSA01 -> copyPair(A0, A1, op.rs1, op.rs2);
            case CM_MVA01S -> copyPair(op.rs1, op.rs2, A0, A1);
            default -> write(op, result);
        }
    }

    /// The taint of a branch's or `slt`'s condition: clean if no value of the open bits changes it.
    Taint ofComparison(Op op) {
        Taint ofA = registers.x(op.rs1);
        Taint ofB = registers.x(op.rs2);
        long a = hart.x(op.rs1);
        long b = op.insn == Insn.SLTI || op.insn == Insn.SLTIU ? op.imm : hart.x(op.rs2);
        return switch (op.insn) {
            case BEQ, BNE -> Taint.ofEquality(a, ofA, b, ofB);
            case BLT, BGE, SLT, SLTI ->
                    Taint.ofOrder((x, y) -> x < y ? 1 : 0, true, a, ofA, b, ofB);
            default ->
                    Taint.ofOrder(
                            (x, y) -> Long.compareUnsigned(x, y) < 0 ? 1 : 0,
                            false,
                            a,
                            ofA,
                            b,
                            ofB);
        };
    }

    private Taint compute(Op op, Taint any) {
        int xlen = hart.xlen();
        // spotless:off
        return switch (op.insn) {
            case AND, ANDI   -> bitwise(op, (a, b) -> a & b);
            case OR, ORI     -> bitwise(op, (a, b) -> a | b);
            case XOR, XORI   -> bitwise(op, (a, b) -> a ^ b);
            case ANDN        -> bitwise(op, (a, b) -> a & ~b);
            case ORN         -> bitwise(op, (a, b) -> a | ~b);
            case XNOR        -> bitwise(op, (a, b) -> ~(a ^ b));

            case SLL, SLLI   -> moved(op, any, (a, b) -> a << (b & (xlen - 1)));
            case SRL, SRLI   -> moved(op, any, (a, b) -> hart.address(a) >>> (b & (xlen - 1)));
            case SRA, SRAI   -> moved(op, any, (a, b) -> a >> (b & (xlen - 1)));
            case SLLW, SLLIW -> moved(op, any, (a, b) -> (int) (a << (b & (WORD - 1))));
            case SRLW, SRLIW -> moved(op, any, (a, b) -> (int) a >>> (int) b);
            case SRAW, SRAIW -> moved(op, any, (a, b) -> (int) a >> (int) b);
            case BEXT, BEXTI -> moved(op, any, (a, b) -> a >> (b & (xlen - 1)) & 1);
            case BSET, BSETI -> moved(op, any, (a, b) -> a | 1L << (b & (xlen - 1)));
            case BCLR, BCLRI -> moved(op, any, (a, b) -> a & ~(1L << (b & (xlen - 1))));
            case CZERO_EQZ   -> moved(op, any, (a, b) -> b == 0 ? 0 : a);
            case CZERO_NEZ   -> moved(op, any, (a, b) -> b != 0 ? 0 : a);

            case SEXT_B              -> any.extended(Byte.SIZE, true);
            case SEXT_H, FMV_X_H     -> any.extended(Short.SIZE, true);
            case ZEXT_H, ZEXT_H_RV32 -> any.extended(Short.SIZE, false);
            case FMV_X_W             -> any.extended(WORD, true);
            case FMV_X_D, FMV_D_X    -> any;

            case ADD, ADDI           -> sum(op, any);
            case ADDW, ADDIW         -> sum(op, any).extended(WORD, true);
            case ADD_UW              -> op.rs2 == 0 ? any.extended(WORD, false) : carried(any);
            case SUB, MUL            -> carried(any);
            case SUBW, MULW          -> carried(any).extended(WORD, true);
            case CTZ, CTZW           -> hasSetBitBelow(hart.x(op.rs1), any) ? CLEAN : any.spread();
            case SLT, SLTI, SLTU, SLTIU -> ofComparison(op);
            default -> any.spread();
        };
        // spotless:on
    }

    /// An instruction has either `rs2` or an immediate, and the other is zero.
    private Taint bitwise(Op op, Taint.Function function) {
        return Taint.through(
                function,
                hart.x(op.rs1),
                registers.x(op.rs1),
                hart.x(op.rs2) + op.imm,
                registers.x(op.rs2));
    }

    /// The second operand decides where the bits of the first go.
    private Taint moved(Op op, Taint any, Taint.Function function) {
        return registers.x(op.rs2).isClean() ? bitwise(op, function) : any.spread();
    }

    /// Adding `x0` or an immediate zero is how registers are copied.
    private static Taint sum(Op op, Taint any) {
        return op.imm == 0 && (op.rs1 == 0 || op.rs2 == 0) ? any : carried(any);
    }

    /// Carries run only upwards.
    private static Taint carried(Taint taint) {
        return taint.withBits(taint.bits() | -taint.bits());
    }

    private static boolean hasSetBitBelow(long value, Taint taint) {
        return (value & (Long.lowestOneBit(taint.bits()) - 1)) != 0;
    }

    /// Zcmp pushes and pops the last register of its list first.
    private int nextOfList(Op op) {
        return RegisterList.register(RegisterList.size(op.instruction.rlist()) - 1 - accesses++);
    }

    private void copyPair(int first, int second, int firstTarget, int secondTarget) {
        registers.setX(firstTarget, registers.x(first));
        registers.setX(secondTarget, registers.x(second));
    }

    private Taint read(Op op, Role role) {
        Field field = op.insn.syntax().operand(role);
        RegisterClass file = field == null ? null : field.registerClass(hart.isa());
        if (field == null || file == null) {
            return CLEAN;
        }
        int register = field.extract(op.bits);
        Taint taint = registers.scalar(file, register);
        if (field.isPair(hart.isa()) && register != 0) {
            Taint high = registers.x(register + 1);
            return taint.extended(WORD, false).or(high.withBits(high.bits() << WORD));
        }
        return taint;
    }

    private void write(Op op, Taint taint) {
        Field field = op.insn.syntax().operand(Role.RD);
        RegisterClass file = field == null ? null : field.registerClass(hart.isa());
        if (field == null || file == null) {
            return;
        }
        registers.setScalar(file, op.rd, taint);
        if (field.isPair(hart.isa()) && op.rd != 0) {
            registers.setX(op.rd + 1, taint.withBits(taint.bits() >> WORD));
        }
    }
}
