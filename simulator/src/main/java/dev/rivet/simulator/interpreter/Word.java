package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.hart.Op;

/// A common instruction packed into a `long`: from the low end, a byte each for the opcode, rd, rs1
/// and rs2, and then the immediate. For a branch or `jal` that is the target's slot on the [Tape],
/// or 0 until it has one.
///
/// Many instructions share an opcode. An operand that an instruction lacks is zero, so `rs2 + imm`
/// serves register and immediate forms alike, and `lui` is an addition. RV32's instructions are
/// those that RV64 has for words. Registers are numbered as in [Hart#registers], so `fld` is `ld`,
/// and `fmv.d` an addition.
final class Word {
    // Opcodes come in groups, which the loop tells apart by range.
    static final int ADD = 0;
    static final int ADD_WORD = 1;
    static final int XOR = 2;
    static final int OR = 3;
    static final int AND = 4;
    static final int SHIFT_LEFT = 5;
    static final int SHIFT_RIGHT = 6;
    static final int SHIFT_RIGHT_SIGNED = 7;
    static final int SUBTRACT = 8;
    static final int MULTIPLY = 9;

    static final int SHIFT_LEFT_WORD = 10;
    static final int SHIFT_RIGHT_WORD = 11;
    static final int SHIFT_RIGHT_SIGNED_WORD = 12;
    static final int SUBTRACT_WORD = 13;
    static final int MULTIPLY_WORD = 14;
    static final int LESS = 15;
    static final int LESS_UNSIGNED = 16;

    // Each of these three has the instruction's funct3 added.
    static final int LOAD = 24;
    static final int STORE = 32;
    static final int BRANCH = 40;

    /// `flw`, in the place of the funct3 that no load has.
    static final int LOAD_BOXED = LOAD + 7;

    static final int JUMP = 48;
    static final int JUMP_REGISTER = 49;

    /// Not an instruction: the code goes on in another slot.
    static final int CONTINUE = 50;

    /// An instruction that its `Semantics` must run.
    static final int OTHER = 51;

    /// The first of the opcodes of [CommonFloats].
    static final int FLOAT = 56;

    private static final int GROUP_MASK = 0xf8;

    private Word() {}

    static long of(Op op, Isa isa) {
        int xlen = isa.xlen();
        int opcode = opcode(op, xlen == Integer.SIZE);
        long immediate = op.isDirectJump() ? 0 : op.imm;
        if (opcode == OTHER) {
            return isa.flen() == 0 ? OTHER : CommonFloats.word(op);
        }
        if (op.rd == 0 && opcode < STORE) {
            // The loop never writes x0: this becomes `add zero, zero, zero`, or a slow load.
            return opcode < LOAD ? ADD : OTHER;
        }
        if (op.insn == Insn.AUIPC) {
            immediate += op.pc;
            // An address that needs more bits is left to the semantics.
            opcode = xlen == Long.SIZE && immediate != (int) immediate ? OTHER : opcode;
        }
        return opcode == OTHER ? OTHER : pack(opcode, op.rd, op.rs1, op.rs2, immediate);
    }

    static long pack(int opcode, int rd, int rs1, int rs2, long immediate) {
        return immediate << Integer.SIZE | rs2 << 24 | rs1 << 16 | rd << 8 | opcode;
    }

    static int opcode(long word) {
        return (int) word & 0xff;
    }

    /// Whether the opcode is among the eight from [#LOAD], [#STORE] or [#BRANCH].
    static boolean isIn(int group, long word) {
        return ((int) word & GROUP_MASK) == group;
    }

    // A mask made from an array's length takes the place of HotSpot's bounds check.

    static long rs1(long word, long[] registers) {
        return registers[(int) word >> 16 & (registers.length - 1)];
    }

    static long rs2(long word, long[] registers) {
        return registers[(int) word >> 24 & (registers.length - 1)];
    }

    static void setRd(long word, long[] registers, long value) {
        registers[(int) word >> 8 & (registers.length - 1)] = value;
    }

    static int rd(long word) {
        return (int) word >> 8 & 0xff;
    }

    static long immediate(long word) {
        return word >> Integer.SIZE;
    }

    static boolean jumps(long word) {
        return opcode(word) >= BRANCH && opcode(word) < OTHER;
    }

    static long withTarget(long word, int slot) {
        return word | (long) slot << Integer.SIZE;
    }

    static int funct3(Op op) {
        return op.bits >> 12 & 7;
    }

    private static int opcode(Op op, boolean words) {
        return switch (op.insn) {
            case LUI, AUIPC, ADD, ADDI -> words ? ADD_WORD : ADD;
            case SUB -> words ? SUBTRACT_WORD : SUBTRACT;
            case MUL -> words ? MULTIPLY_WORD : MULTIPLY;
            case SLL, SLLI -> words ? SHIFT_LEFT_WORD : SHIFT_LEFT;
            case SRL, SRLI -> words ? SHIFT_RIGHT_WORD : SHIFT_RIGHT;
            case SRA, SRAI -> words ? SHIFT_RIGHT_SIGNED_WORD : SHIFT_RIGHT_SIGNED;
            case ADDW, ADDIW -> ADD_WORD;
            case SUBW -> SUBTRACT_WORD;
            case MULW -> MULTIPLY_WORD;
            case SLLW, SLLIW -> SHIFT_LEFT_WORD;
            case SRLW, SRLIW -> SHIFT_RIGHT_WORD;
            case SRAW, SRAIW -> SHIFT_RIGHT_SIGNED_WORD;
            case XOR, XORI -> XOR;
            case OR, ORI -> OR;
            case AND, ANDI -> AND;
            case SLT, SLTI -> LESS;
            case SLTU, SLTIU -> LESS_UNSIGNED;
            case LB, LH, LW, LD, LBU, LHU, LWU -> LOAD + funct3(op);
            case SB, SH, SW, SD -> STORE + funct3(op);
            case BEQ, BNE, BLT, BGE, BLTU, BGEU -> BRANCH + funct3(op);
            case JAL -> JUMP;
            case JALR -> JUMP_REGISTER;
            default -> OTHER;
        };
    }
}
