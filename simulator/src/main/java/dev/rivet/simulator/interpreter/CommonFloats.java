package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.softfloat.FloatFlags;
import dev.rivet.core.softfloat.SoftFloat;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;

/// Runs the everyday cases of F and D inside [BaseInteger]'s loop: those that raise no new flag and
/// meet no NaN. It declines the rest, which `FloatInstructions` defines.
final class CommonFloats {
    /// The upper half of a register that holds a single.
    static final long BOX = -1L << Float.SIZE;

    // An opcode is one of these even numbers, plus DOUBLE for that format.
    private static final int DOUBLE = 1;
    private static final int BOXED_MOVE = Word.FLOAT;
    private static final int INJECT_SIGN = BOXED_MOVE + 2;
    private static final int COMPARE = INJECT_SIGN + 2;
    private static final int TO_WORD = COMPARE + 2;
    private static final int FROM_WORD = TO_WORD + 2;
    private static final int ADD = FROM_WORD + 2;
    private static final int SUBTRACT = ADD + 2;
    private static final int MULTIPLY = SUBTRACT + 2;
    private static final int DIVIDE = MULTIPLY + 2;
    private static final int FUSED = DIVIDE + 2;

    // The immediate of FROM_WORD is its source. That of FUSED has rs3, and above it these.
    private static final int NEGATE_ADDEND = 2 * Hart.REGISTERS;
    private static final int NEGATE_PRODUCT = 2 * NEGATE_ADDEND;

    // The immediate of a sign injection or a comparison is its funct3.
    private static final int FSGNJ = 0;
    private static final int FSGNJN = 1;
    private static final int FLE = 0;
    private static final int FLT = 1;

    private static final int TOWARD_ZERO = 1;

    private final Hart hart;

    CommonFloats(Hart hart) {
        this.hart = hart;
    }

    /// The word for an instruction of a hart with `f` registers, or [Word#OTHER].
    static long word(Op op) {
        int fd = Hart.FIRST_FLOAT + op.rd;
        int fs1 = Hart.FIRST_FLOAT + op.rs1;
        int fs2 = Hart.FIRST_FLOAT + op.rs2;
        int fs3 = Hart.FIRST_FLOAT + op.rs3;
        int funct3 = Word.funct3(op);
        // spotless:off
        long word = switch (op.insn) {
            case FLW                -> Word.pack(Word.LOAD_BOXED,     fd,    op.rs1, 0,   op.imm);
            case FLD                -> Word.pack(Word.LOAD + funct3,  fd,    op.rs1, 0,   op.imm);
            case FSW, FSD           -> Word.pack(Word.STORE + funct3, 0,     op.rs1, fs2, op.imm);
            case FMV_X_W            -> Word.pack(Word.ADD_WORD,       op.rd, fs1,    0,   0);
            case FMV_X_D            -> Word.pack(Word.ADD,            op.rd, fs1,    0,   0);
            case FMV_W_X            -> Word.pack(BOXED_MOVE,          fd,    op.rs1, 0,   0);
            case FMV_D_X            -> Word.pack(Word.ADD,            fd,    op.rs1, 0,   0);
            case FCVT_W_S, FCVT_W_D -> op.rm == TOWARD_ZERO ? pack(op, TO_WORD, op.rd, 0) : Word.OTHER;
            case FCVT_S_W, FCVT_D_W -> rounded(op, FROM_WORD, op.rs1);
            case FADD_S, FADD_D     -> rounded(op, ADD,      0);
            case FSUB_S, FSUB_D     -> rounded(op, SUBTRACT, 0);
            case FMUL_S, FMUL_D     -> rounded(op, MULTIPLY, 0);
            case FDIV_S, FDIV_D     -> rounded(op, DIVIDE,   0);
            case FMADD_S, FMADD_D   -> rounded(op, FUSED,    fs3);
            case FMSUB_S, FMSUB_D   -> rounded(op, FUSED,    fs3 | NEGATE_ADDEND);
            case FNMSUB_S, FNMSUB_D -> rounded(op, FUSED,    fs3 | NEGATE_PRODUCT);
            case FNMADD_S, FNMADD_D -> rounded(op, FUSED,    fs3 | NEGATE_PRODUCT | NEGATE_ADDEND);
            case FSGNJ_S, FSGNJN_S, FSGNJX_S, FSGNJ_D, FSGNJN_D, FSGNJX_D
                                    -> pack(op, INJECT_SIGN, fd,    funct3);
            case FEQ_S, FLT_S, FLE_S, FEQ_D, FLT_D, FLE_D
                                    -> pack(op, COMPARE,     op.rd, funct3);
            default -> Word.OTHER;
        };
        // spotless:on
        boolean writesX0 = Word.rd(word) == 0 && !Word.isIn(Word.STORE, word);
        return writesX0 ? Word.OTHER : word;
    }

    private static long rounded(Op op, int operation, long immediate) {
        boolean mayRoundToNearest = op.rm == 0 || op.rm == Field.DYNAMIC_ROUNDING;
        return mayRoundToNearest
                ? pack(op, operation, Hart.FIRST_FLOAT + op.rd, immediate)
                : Word.OTHER;
    }

    private static long pack(Op op, int operation, int rd, long immediate) {
        int opcode = operation + (op.insn.extension() == Extension.D ? DOUBLE : 0);
        return Word.pack(
                opcode, rd, Hart.FIRST_FLOAT + op.rs1, Hart.FIRST_FLOAT + op.rs2, immediate);
    }

    /// Whether the word is for [#round], and not for [#runUnrounded].
    static boolean rounds(long word) {
        return Word.opcode(word) >= FROM_WORD;
    }

    /// Runs a move, a sign injection, a comparison or a truncation. Returns false, and changes
    /// nothing, if it declines.
    boolean runUnrounded(long word, long[] registers) {
        int operation = Word.opcode(word) & ~DOUBLE;
        long first = Word.rs1(word, registers);
        long second = Word.rs2(word, registers);
        long funct3 = Word.immediate(word);
        double a = value(word, first);
        double b = value(word, second);
        long result;
        if (operation == BOXED_MOVE) {
            result = first | BOX;
        } else if (operation == TO_WORD) {
            if (!(Math.abs(a) < Integer.MAX_VALUE) || !isInexact()) {
                return false;
            }
            result = (int) a;
        } else if (Double.isNaN(a) || Double.isNaN(b)) {
            return false;
        } else if (operation == COMPARE) {
            result = (funct3 == FLE ? a <= b : funct3 == FLT ? a < b : a == b) ? 1 : 0;
        } else {
            long flip =
                    funct3 == FSGNJ ? first ^ second : funct3 == FSGNJN ? ~first ^ second : second;
            result =
                    first
                            ^ (flip
                                    & ((word & DOUBLE) != 0
                                            ? Long.MIN_VALUE
                                            : 1L << (Float.SIZE - 1)));
        }
        Word.setRd(word, registers, result);
        return true;
    }

    /// Runs arithmetic, or declines as [#runUnrounded] does. A double has more than twice a
    /// single's digits, so rounding through it changes no result but a fused one.
    boolean round(long word, long[] registers) {
        int operation = Word.opcode(word) & ~DOUBLE;
        boolean isDouble = (word & DOUBLE) != 0;
        double a = value(word, Word.rs1(word, registers));
        double b = value(word, Word.rs2(word, registers));
        double result;
        if (operation == FUSED) {
            int extra = (int) Word.immediate(word);
            double c = value(word, registers[extra & (registers.length - 1)]);
            a = (extra & NEGATE_PRODUCT) != 0 ? -a : a;
            c = (extra & NEGATE_ADDEND) != 0 ? -c : c;
            result = isDouble ? Math.fma(a, b, c) : Math.fma((float) a, (float) b, (float) c);
        } else if (operation == FROM_WORD) {
            result = (int) registers[(int) Word.immediate(word)];
        } else if (operation < MULTIPLY) {
            result = operation == ADD ? a + b : a - b;
        } else {
            result = operation == MULTIPLY ? a * b : a / b;
        }
        // Only a product or a quotient of other numbers can underflow to zero.
        boolean isExactZero = result == 0 && (operation < MULTIPLY || a == 0 || b == 0);
        return accept(word, registers, result, isExactZero);
    }

    private boolean accept(long word, long[] registers, double result, boolean isExactZero) {
        boolean isDouble = (word & DOUBLE) != 0;
        boolean isSafe = isDouble ? SoftFloat.isSafe(result) : SoftFloat.isSafe((float) result);
        if (!(isSafe || isExactZero) || !isInexact() || hart.frm() != 0) {
            return false;
        }
        long bits =
                isDouble
                        ? Double.doubleToRawLongBits(result)
                        : BOX | Float.floatToRawIntBits((float) result);
        Word.setRd(word, registers, bits);
        return true;
    }

    private boolean isInexact() {
        return (hart.fflags() & FloatFlags.INEXACT) != 0;
    }

    /// What a register's bits mean in the word's format.
    private static double value(long word, long bits) {
        if ((word & DOUBLE) != 0) {
            return Double.longBitsToDouble(bits);
        }
        return (bits & BOX) == BOX ? Float.intBitsToFloat((int) bits) : Double.NaN;
    }
}
