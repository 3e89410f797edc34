package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;

import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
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
            case HIGH -> LongArithmetic.multiply(asm, width, signed, a, b);
            case HIGH_SIGNED_BY_UNSIGNED ->
                    LongArithmetic.multiplySignedByUnsigned(asm, width, a, b);
            case QUOTIENT, REMAINDER -> LongArithmetic.divide(emitter, width, signed, a, b);
        }
        finish(emitter, result, Reach.UNKNOWN);
    }
}
