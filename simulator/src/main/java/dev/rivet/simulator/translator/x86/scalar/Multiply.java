package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;

import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Reach;
import org.jspecify.annotations.Nullable;

/// M and Zmmul.
final class Multiply extends ScalarTemplate {
    private enum Kind {
        LOW,
        HIGH,
        HIGH_SIGNED_BY_UNSIGNED,
        QUOTIENT,
        REMAINDER
    }

    private final Kind kind;
    private final boolean signed;

    private Multiply(Kind kind, boolean signed) {
        this.kind = kind;
        this.signed = signed;
    }

    static @Nullable ScalarTemplate of(Op op) {
        ScalarTemplate row =
                switch (op.insn) {
                    case MUL -> new Multiply(Kind.LOW, true);
                    case MULW -> new Multiply(Kind.LOW, true).word();
                    case MULH -> new Multiply(Kind.HIGH, true);
                    case MULHU -> new Multiply(Kind.HIGH, false);
                    case MULHSU -> new Multiply(Kind.HIGH_SIGNED_BY_UNSIGNED, false);
                    case DIV -> new Multiply(Kind.QUOTIENT, true);
                    case DIVU -> new Multiply(Kind.QUOTIENT, false);
                    case DIVW -> new Multiply(Kind.QUOTIENT, true).word();
                    case DIVUW -> new Multiply(Kind.QUOTIENT, false).word();
                    case REM -> new Multiply(Kind.REMAINDER, true);
                    case REMU -> new Multiply(Kind.REMAINDER, false);
                    case REMW -> new Multiply(Kind.REMAINDER, true).word();
                    case REMUW -> new Multiply(Kind.REMAINDER, false).word();
                    default -> null;
                };
        return row == null ? null : row.from(op);
    }

    @Override
    boolean isPure() {
        return true;
    }

    @Override
    public void emit(Emitter emitter) {
        Assembler asm = emitter.asm;
        int width = width(emitter);
        long a = emitter.read(first, width);
        long b = emitter.read(second, width);
        int result = kind == Kind.QUOTIENT ? RAX : RDX;
        switch (kind) {
            case LOW -> {
                result = emitter.target(target);
                asm.move(width, result, b == result ? b : a);
                asm.op(Opcode.IMUL | width, result, b == result ? a : b);
            }
            case HIGH, HIGH_SIGNED_BY_UNSIGNED -> high(asm, width, a, b);
            case QUOTIENT, REMAINDER -> divide(emitter, width, a, b);
        }
        finish(emitter, result, Reach.UNKNOWN);
    }

    private void high(Assembler asm, int width, long a, long b) {
        asm.move(width, RAX, a);
        asm.op((signed ? Opcode.IMUL_LONG : Opcode.MUL_LONG) | width, b);
        if (kind == Kind.HIGH_SIGNED_BY_UNSIGNED) {
            // Read as unsigned, a negative `a` is 2^XLEN too large, and the high half `b` too
            // large.
            asm.move(width, RAX, a);
            asm.opImmediate8(Opcode.SAR | width, RAX, Long.SIZE - 1);
            asm.op(Opcode.AND | width, RAX, b);
            asm.op(Opcode.SUB | width, RDX, RAX);
        }
    }

    /// The host would trap on a divisor of 0, and may on one of -1.
    private void divide(Emitter emitter, int width, long a, long b) {
        Assembler asm = emitter.asm;
        asm.move(width, RAX, a);
        int special;
        if (signed) {
            asm.move(width, RDX, b);
            asm.opImmediate(Opcode.ADD | width, RDX, 1);
            asm.opImmediate(Opcode.CMP | width, RDX, 1);
            special = asm.jumpIf(Condition.BELOW_OR_EQUAL);
            asm.op(Opcode.SIGN_TO_RDX | width);
        } else {
            emitter.compareImmediate(width, b, 0);
            special = asm.jumpIf(Condition.EQUAL);
            asm.op(Opcode.XOR, RDX, RDX);
        }
        asm.op((signed ? Opcode.IDIV : Opcode.DIV) | width, b);
        emitter.detour(special, () -> divideSpecially(asm, width, a, b));
    }

    /// By 0 the quotient is -1 and the remainder `a`; by -1 they are `-a` and 0. So `b` is a mask.
    private static void divideSpecially(Assembler asm, int width, long a, long b) {
        asm.move(width, RDX, b);
        asm.op(Opcode.NOT | width, RDX);
        asm.op(Opcode.NEG | width, RAX);
        asm.op(Opcode.OR | width, RAX, RDX);
        asm.op(Opcode.AND | width, RDX, a);
    }
}
