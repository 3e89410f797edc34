package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RCX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;
import static dev.rivet.simulator.translator.x86.encoding.Operand.isRegister;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.flow.Transfer.Comparison;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Reach;
import org.jspecify.annotations.Nullable;

/// The base ISA's computations, and those of Zba and Zbb that are of the same kinds.
final class Arithmetic extends ScalarTemplate {
    enum Kind {
        NOTHING,
        CONSTANT,
        COPY,
        ADD,
        SUBTRACT,
        /// `code` is the opcode.
        LOGIC,
        /// `code` is the opcode of a shift or rotation.
        SHIFT,
        LESS,
        LESS_UNSIGNED,
        /// `code` is the size to extend from, in bytes.
        SIGN_EXTEND,
        ZERO_EXTEND,
        /// Adds `second` to `first` shifted left by `code`.
        SCALED_ADD,
        /// The same for the low 32 bits of `first`.
        SCALED_ADD_UNSIGNED_WORD
    }

    Kind kind;
    int code;

    Arithmetic(Kind kind, int code) {
        this.kind = kind;
        this.code = code;
    }

    static @Nullable ScalarTemplate of(Op op) {
        ScalarTemplate row =
                switch (op.insn) {
                    case FENCE, FENCE_TSO, PAUSE, WRS_NTO, WRS_STO -> row(Kind.NOTHING, 0);
                    case PREFETCH_I, PREFETCH_R, PREFETCH_W -> row(Kind.NOTHING, 0);
                    case LUI, AUIPC, MOP_R, MOP_RR -> row(Kind.CONSTANT, 0);
                    case ADD, ADDI -> row(Kind.ADD, 0);
                    case ADDW, ADDIW -> row(Kind.ADD, 0).word();
                    case SUB -> row(Kind.SUBTRACT, 0);
                    case SUBW -> row(Kind.SUBTRACT, 0).word();
                    case AND, ANDI -> row(Kind.LOGIC, Opcode.AND);
                    case OR, ORI -> row(Kind.LOGIC, Opcode.OR);
                    case XOR, XORI -> row(Kind.LOGIC, Opcode.XOR);
                    case SLT, SLTI -> row(Kind.LESS, 0);
                    case SLTU, SLTIU -> row(Kind.LESS_UNSIGNED, 0);
                    case SLL, SLLI -> row(Kind.SHIFT, Opcode.SHL);
                    case SRL, SRLI -> row(Kind.SHIFT, Opcode.SHR);
                    case SRA, SRAI -> row(Kind.SHIFT, Opcode.SAR);
                    case ROL -> row(Kind.SHIFT, Opcode.ROL);
                    case ROR, RORI -> row(Kind.SHIFT, Opcode.ROR);
                    case SLLW, SLLIW -> row(Kind.SHIFT, Opcode.SHL).word();
                    case SRLW, SRLIW -> row(Kind.SHIFT, Opcode.SHR).word();
                    case SRAW, SRAIW -> row(Kind.SHIFT, Opcode.SAR).word();
                    case ROLW -> row(Kind.SHIFT, Opcode.ROL).word();
                    case RORW, RORIW -> row(Kind.SHIFT, Opcode.ROR).word();
                    case SEXT_B -> row(Kind.SIGN_EXTEND, Byte.BYTES);
                    case SEXT_H -> row(Kind.SIGN_EXTEND, Short.BYTES);
                    case ZEXT_H, ZEXT_H_RV32 -> row(Kind.ZERO_EXTEND, Short.BYTES);
                    case SH1ADD -> row(Kind.SCALED_ADD, 1);
                    case SH2ADD -> row(Kind.SCALED_ADD, 2);
                    case SH3ADD -> row(Kind.SCALED_ADD, 3);
                    case ADD_UW -> row(Kind.SCALED_ADD_UNSIGNED_WORD, 0);
                    case SH1ADD_UW -> row(Kind.SCALED_ADD_UNSIGNED_WORD, 1);
                    case SH2ADD_UW -> row(Kind.SCALED_ADD_UNSIGNED_WORD, 2);
                    case SH3ADD_UW -> row(Kind.SCALED_ADD_UNSIGNED_WORD, 3);
                    case SLLI_UW -> row(Kind.SCALED_ADD_UNSIGNED_WORD, (int) op.imm);
                    default -> null;
                };
        return row == null ? null : ((Arithmetic) row.from(op)).simplified(op);
    }

    private static Arithmetic row(Kind kind, int code) {
        return new Arithmetic(kind, code);
    }

    /// A step that no instruction has as its own.
    static Arithmetic step(long pc, Kind kind, int target, int first, long immediate) {
        var step = new Arithmetic(kind, 0);
        step.pc = pc;
        step.target = target;
        step.first = first;
        step.immediate = immediate;
        step.declareNeed();
        return step;
    }

    /// Finds the pseudo-instructions.
    private Arithmetic simplified(Op op) {
        if (kind == Kind.ADD && first == NONE) {
            first = second;
            second = NONE;
        }
        if (target == NONE) {
            become(Kind.NOTHING, 0, NONE, NONE, 0);
        } else if (kind == Kind.CONSTANT) {
            long value = op.insn == Insn.AUIPC ? pc + immediate : immediate;
            become(Kind.CONSTANT, 0, NONE, NONE, value);
        } else if (kind == Kind.ADD && first == NONE) {
            become(Kind.CONSTANT, 0, NONE, NONE, immediate);
        } else if (kind == Kind.ADD && second == NONE && immediate == 0) {
            become(isWord ? Kind.SIGN_EXTEND : Kind.COPY, Integer.BYTES, first, NONE, 0);
        } else if (is(Kind.LOGIC, Opcode.AND) && immediate == 0xff) {
            become(Kind.ZERO_EXTEND, Byte.BYTES, first, NONE, 0);
        }
        declareNeed();
        return this;
    }

    void become(Kind newKind, int newCode, int newFirst, int newSecond, long newImmediate) {
        kind = newKind;
        code = newCode;
        first = newFirst;
        second = newSecond;
        immediate = newImmediate;
        isWord = false;
        declareNeed();
    }

    boolean is(Kind otherKind, int otherCode) {
        return kind == otherKind && code == otherCode;
    }

    private void declareNeed() {
        boolean adds = !isWord && (kind == Kind.ADD || kind == Kind.SUBTRACT || kind == Kind.COPY);
        if (adds) {
            need = second == NONE ? Need.OFFSET : Need.SUM;
        } else {
            boolean indexes = kind == Kind.SCALED_ADD || kind == Kind.SCALED_ADD_UNSIGNED_WORD;
            need = indexes ? Need.INDEXED : Need.NOTHING;
        }
    }

    @Override
    boolean isPure() {
        return true;
    }

    @Override
    public void emit(Emitter emitter) {
        switch (kind) {
            case NOTHING -> {}
            case CONSTANT -> emitter.writeConstant(target, immediate);
            case COPY -> emitter.copy(target, first);
            case ADD -> add(emitter);
            case SUBTRACT -> subtract(emitter);
            case LOGIC -> logic(emitter);
            case SHIFT -> shift(emitter);
            case LESS, LESS_UNSIGNED -> setIfLess(emitter);
            case SIGN_EXTEND, ZERO_EXTEND -> extend(emitter);
            case SCALED_ADD, SCALED_ADD_UNSIGNED_WORD -> scaledAdd(emitter);
        }
    }

    private void add(Emitter emitter) {
        int width = width(emitter);
        long a = emitter.read(first, width);
        long b = emitter.read(second, width);
        int reach = Reach.sum(emitter.reach(first), Math.max(emitter.reach(second), Reach.SMALL));
        int result = emitter.target(target);
        if (second == NONE && isRegister(a) && a != result) {
            emitter.asm.op(Opcode.LEA | width, result, at((int) a, (int) immediate));
        } else if (isRegister(a) && isRegister(b) && a != result && b != result) {
            emitter.asm.op(Opcode.LEA | width, result, at((int) a, (int) b, 0, 0));
        } else {
            commutative(emitter.asm, Opcode.ADD, width, result, a, b);
        }
        finish(emitter, result, reach);
    }

    private void subtract(Emitter emitter) {
        Assembler asm = emitter.asm;
        int width = width(emitter);
        long a = emitter.read(first, width);
        long b = emitter.read(second, width);
        int reach = Reach.sum(emitter.reach(first), emitter.reach(second));
        int result = emitter.target(target);
        if (first == NONE) {
            asm.move(width, result, b);
            asm.op(Opcode.NEG | width, result);
        } else {
            result = b == result ? RAX : result;
            asm.move(width, result, a);
            asm.op(Opcode.SUB | width, result, b);
        }
        finish(emitter, result, reach);
    }

    /// Logic keeps the bits above the lowest 32 as copies of the sign, if its operands have that.
    private void logic(Emitter emitter) {
        boolean isMask = code == Opcode.AND && second == NONE && immediate >= 0;
        boolean onWords = emitter.areWords(first, second);
        boolean isNarrow =
                isMask || isWord || (onWords && emitter.isEitherUnextended(first, second));
        int width = isNarrow ? 0 : emitter.width;
        long a = emitter.read(first, width);
        long b = emitter.read(second, width);
        int reach = second == NONE ? Reach.sum(emitter.reach(first), Reach.SMALL) : Reach.UNKNOWN;
        int result = emitter.target(target);
        commutative(emitter.asm, code, width, result, a, b);
        if (isMask) {
            emitter.writeExtended(target, result, Reach.SMALL);
        } else if (isNarrow) {
            emitter.writeWord(target, result);
        } else if (onWords) {
            emitter.writeExtended(target, result, Reach.WORD);
        } else {
            emitter.write(target, result, reach);
        }
    }

    private void commutative(Assembler asm, int opcode, int width, int result, long a, long b) {
        if (second == NONE) {
            asm.move(width, result, a);
            asm.opImmediate(opcode | width, result, (int) immediate);
        } else if (b == result) {
            asm.op(opcode | width, result, a);
        } else {
            asm.move(width, result, a);
            asm.op(opcode | width, result, b);
        }
    }

    private void shift(Emitter emitter) {
        if (second == NONE) {
            shiftByImmediate(emitter, (int) immediate);
            return;
        }
        int width = width(emitter);
        long a = emitter.read(first, width);
        long count = emitter.readLow(second);
        int result = shiftByRegister(emitter, code, width, emitter.target(target), a, count);
        finish(emitter, result, Reach.UNKNOWN);
    }

    /// Returns the register that the result is in: `result` or rax.
    static int shiftByRegister(
            Emitter emitter, int shift, int width, int result, long value, long count) {
        Assembler asm = emitter.asm;
        if (emitter.hasBitManipulation() && shift != Opcode.ROL && shift != Opcode.ROR) {
            int opcode =
                    shift == Opcode.SHL
                            ? Opcode.SHLX
                            : shift == Opcode.SHR ? Opcode.SHRX : Opcode.SARX;
            asm.vex(opcode | width, result, emitter.inRegister(count, RDX), value);
            return result;
        }
        asm.move(width, RAX, value);
        asm.move(WIDE, RDX, RCX);
        asm.move(0, RCX, count);
        asm.op(Opcode.byCl(shift) | width, RAX);
        asm.move(WIDE, RCX, RDX);
        return RAX;
    }

    private void shiftByImmediate(Emitter emitter, int count) {
        Assembler asm = emitter.asm;
        int width = width(emitter);
        boolean isLeft = code == Opcode.SHL;
        long a = emitter.read(first, isLeft && count >= Integer.SIZE ? 0 : width);
        int reach = isLeft ? Reach.shiftedLeft(emitter.reach(first), count) : Reach.UNKNOWN;
        if (code == Opcode.SHR || code == Opcode.SAR) {
            // A logical shift makes a negative value large, whatever its magnitude was.
            int before = code == Opcode.SAR ? emitter.reach(first) : Reach.UNKNOWN;
            reach = Math.min(before, Reach.shiftedRight(count));
        }
        int result = emitter.target(target);
        if (code == Opcode.ROR && emitter.hasBitManipulation()) {
            asm.vex(Opcode.RORX | width, result, 0, a, count);
        } else {
            asm.move(width, result, a);
            asm.opImmediate8(code | width, result, count);
        }
        if (isWord && code == Opcode.SHR && count > 0) {
            emitter.writeExtended(target, result, Reach.of(0xffff_ffffL >>> count));
        } else {
            finish(emitter, result, reach);
        }
    }

    private void setIfLess(Emitter emitter) {
        boolean signed = kind == Kind.LESS;
        Condition condition = signed ? Condition.LESS : Condition.BELOW;
        emitter.asm.op(Opcode.XOR, RAX, RAX);
        if (second == NONE) {
            int width = emitter.areWords(first, NONE) ? 0 : emitter.width;
            emitter.compareImmediate(width, emitter.read(first, width), (int) immediate);
        } else {
            Comparison comparison = signed ? Comparison.LESS : Comparison.LESS_UNSIGNED;
            condition = emitter.compare(comparison, first, second);
        }
        emitter.asm.set(condition, RAX);
        emitter.writeExtended(target, RAX, Reach.SMALL);
    }

    private void extend(Emitter emitter) {
        boolean signed = kind == Kind.SIGN_EXTEND;
        if (signed && code == Integer.BYTES && emitter.areWords(first, NONE)) {
            emitter.copy(target, first);
            return;
        }
        long a = emitter.readLow(first);
        int result = emitter.target(target);
        emitter.asm.load(emitter.width, code, signed, result, a);
        emitter.writeLoaded(target, result, code, signed);
    }

    private void scaledAdd(Emitter emitter) {
        Assembler asm = emitter.asm;
        boolean unsignedWord = kind == Kind.SCALED_ADD_UNSIGNED_WORD;
        long a = emitter.read(first, unsignedWord ? 0 : width(emitter));
        long b = emitter.read(second, width(emitter));
        int indexReach = unsignedWord ? Reach.WORD : emitter.reach(first);
        int reach = Reach.sum(Reach.shiftedLeft(indexReach, code), emitter.reach(second));
        int result = emitter.target(target);
        if (second == NONE && unsignedWord) {
            asm.op(Opcode.MOV, result, a);
            if (code != 0) {
                asm.opImmediate8(Opcode.SHL | WIDE, result, code);
            }
        } else {
            if (unsignedWord) {
                asm.op(Opcode.MOV, RAX, a);
            }
            int index = unsignedWord ? RAX : emitter.inRegister(a, RAX);
            long sum = at(emitter.inRegister(b, RDX), index, code, 0);
            asm.op(Opcode.LEA | width(emitter), result, sum);
        }
        finish(emitter, result, reach);
    }
}
