package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.indexed;
import static dev.rivet.simulator.translator.x86.encoding.Operand.isRegister;

import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.FloatBits;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Mxcsr;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Reach;
import org.jspecify.annotations.Nullable;

/// The computations of F, D and Zfa, but for conversions.
final class FloatArithmetic extends FloatTemplate {
    private enum Kind {
        /// `code` is the opcode, here and for the next three.
        BINARY(0b1110),
        SQUARE_ROOT(0b1100),
        FUSED(0b1111),
        MINIMUM_OR_MAXIMUM(0b1110),
        /// `code` is the predicate.
        COMPARE(0b0110),
        COPY_SIGN(0b1110),
        COPY_OPPOSITE_SIGN(0b1110),
        MULTIPLY_SIGNS(0b1110),
        CLASSIFY(0b0100),
        /// `code` has the bits of the host's immediate that do not depend on the rounding mode.
        ROUND(0b1100);

        final int floats;

        Kind(int floats) {
            this.floats = floats;
        }
    }

    /// The result of `fclass` for zero, subnormal, normal, infinite, signalling and quiet values:
    /// first positive ones, then from index 8 negative ones.
    private static final long[] CLASSES = {
        1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8, 1 << 9, 0, 0, 1 << 3, 1 << 2, 1 << 1, 1 << 0,
        1 << 8, 1 << 9
    };

    private final Kind kind;
    private final int code;

    private FloatArithmetic(Kind kind, int code) {
        this.kind = kind;
        this.code = code;
    }

    static @Nullable ScalarTemplate of(Op op) {
        FloatArithmetic row =
                switch (op.insn) {
                    case FADD_S, FADD_D -> row(Kind.BINARY, Avx.FADD);
                    case FSUB_S, FSUB_D -> row(Kind.BINARY, Avx.FSUB);
                    case FMUL_S, FMUL_D -> row(Kind.BINARY, Avx.FMUL);
                    case FDIV_S, FDIV_D -> row(Kind.BINARY, Avx.FDIV);
                    case FSQRT_S, FSQRT_D -> row(Kind.SQUARE_ROOT, Avx.FSQRT);
                    // The two manuals name the negated forms the other way round.
                    case FMADD_S, FMADD_D -> row(Kind.FUSED, Avx.FMADD);
                    case FMSUB_S, FMSUB_D -> row(Kind.FUSED, Avx.FMSUB);
                    case FNMSUB_S, FNMSUB_D -> row(Kind.FUSED, Avx.FNMADD);
                    case FNMADD_S, FNMADD_D -> row(Kind.FUSED, Avx.FNMSUB);
                    case FMIN_S, FMIN_D, FMINM_S, FMINM_D -> row(Kind.MINIMUM_OR_MAXIMUM, Avx.FMIN);
                    case FMAX_S, FMAX_D, FMAXM_S, FMAXM_D -> row(Kind.MINIMUM_OR_MAXIMUM, Avx.FMAX);
                    case FEQ_S, FEQ_D -> row(Kind.COMPARE, Avx.EQUAL_QUIET);
                    case FLT_S, FLT_D -> row(Kind.COMPARE, Avx.LESS_SIGNALLING);
                    case FLE_S, FLE_D -> row(Kind.COMPARE, Avx.LESS_OR_EQUAL_SIGNALLING);
                    case FLTQ_S, FLTQ_D -> row(Kind.COMPARE, Avx.LESS_QUIET);
                    case FLEQ_S, FLEQ_D -> row(Kind.COMPARE, Avx.LESS_OR_EQUAL_QUIET);
                    case FSGNJ_S, FSGNJ_D -> row(Kind.COPY_SIGN, 0);
                    case FSGNJN_S, FSGNJN_D -> row(Kind.COPY_OPPOSITE_SIGN, 0);
                    case FSGNJX_S, FSGNJX_D -> row(Kind.MULTIPLY_SIGNS, 0);
                    case FCLASS_S, FCLASS_D -> row(Kind.CLASSIFY, 0);
                    case FROUND_S, FROUND_D -> row(Kind.ROUND, Avx.ROUND_QUIETLY);
                    case FROUNDNX_S, FROUNDNX_D -> row(Kind.ROUND, 0);
                    default -> null;
                };
        return row == null || op.rm == NEAREST_AWAY ? null : row.from(op, row.kind.floats);
    }

    private static FloatArithmetic row(Kind kind, int code) {
        return new FloatArithmetic(kind, code);
    }

    @Override
    public void emit(Emitter emitter) {
        long a = source(emitter, first);
        long b = second == NONE ? a : source(emitter, second);
        switch (kind) {
            case BINARY, SQUARE_ROOT -> compute(emitter, a, b);
            case FUSED -> fuse(emitter, a, b, source(emitter, third));
            case MINIMUM_OR_MAXIMUM -> choose(emitter, a, b);
            case COMPARE -> compare(emitter, a, b);
            case COPY_SIGN, COPY_OPPOSITE_SIGN, MULTIPLY_SIGNS -> injectSign(emitter, a, b);
            case CLASSIFY -> classify(emitter, a);
            case ROUND -> round(emitter, a);
        }
    }

    private void compute(Emitter emitter, long a, long b) {
        requireRoundingMode(emitter);
        int result = emitter.target(target);
        emitter.asm.vex(Avx.scalar(code, size), result, emitter.inXmm(a, 1), b);
        canonicalize(emitter, result);
        result(emitter, result);
    }

    /// RISC-V raises "invalid" for 0 times infinity even if the addend is a quiet NaN, and the host
    /// does not. So the interpreter gets all NaN results.
    private void fuse(Emitter emitter, long a, long b, long addend) {
        Assembler asm = emitter.asm;
        requireRoundingMode(emitter);
        asm.vex(isRegister(addend) ? Avx.MOVAPS : Avx.LOAD64, 0, addend);
        asm.vex(Avx.fused(code, size, true), 0, emitter.inXmm(a, 1), b);
        asm.vex(Avx.packed(Avx.UCOMI, size), 0, 0);
        emitter.bailIf(Condition.PARITY);
        result(emitter, 0);
    }

    private void choose(Emitter emitter, long a, long b) {
        Floats.extreme(emitter, code, size, emitter.inXmm(a, 1), emitter.inXmm(b, 2));
        result(emitter, 0);
    }

    private void compare(Emitter emitter, long a, long b) {
        Assembler asm = emitter.asm;
        int result = emitter.target(target);
        asm.vex(Avx.scalar(Avx.FCMP, size), 0, emitter.inXmm(a, 0), b, code);
        asm.vex(Avx.MOVD_OUT, 0, result);
        asm.opImmediate(Opcode.AND, result, 1);
        emitter.writeExtended(target, result, Reach.SMALL);
    }

    private void injectSign(Emitter emitter, long a, long b) {
        if (first == second && kind == Kind.COPY_SIGN) {
            emitter.copy(target, first);
            return;
        }
        Assembler asm = emitter.asm;
        long sign = emitter.constants.splat(Long.BYTES, FloatBits.sign(size));
        int result = emitter.target(target);
        int value = emitter.inXmm(a, 1);
        if (first == second && kind == Kind.COPY_OPPOSITE_SIGN) {
            asm.vex(Avx.XOR, result, value, sign);
        } else if (first == second) {
            asm.vex(
                    Avx.AND,
                    result,
                    value,
                    emitter.constants.splat(Long.BYTES, ~FloatBits.sign(size)));
        } else {
            // The highest bit of `flip` says whether the sign changes.
            int flip = emitter.inXmm(b, 0);
            if (kind != Kind.MULTIPLY_SIGNS) {
                asm.vex(Avx.XOR, 0, flip, value);
                flip = 0;
            }
            asm.vex(kind == Kind.COPY_OPPOSITE_SIGN ? Avx.ANDN : Avx.AND, 0, flip, sign);
            asm.vex(Avx.XOR, result, value, 0);
        }
        result(emitter, result);
    }

    /// Without its sign, a value's class is the number of class boundaries at or below its bits.
    private void classify(Emitter emitter, long a) {
        Assembler asm = emitter.asm;
        int width = size == Double.BYTES ? WIDE : 0;
        long leastNormal =
                FloatBits.of(size, size == Double.BYTES ? Double.MIN_NORMAL : Float.MIN_NORMAL);
        long infinity = FloatBits.of(size, Double.POSITIVE_INFINITY);
        long[] boundaries = {1, leastNormal, infinity, infinity + 1, infinity + leastNormal / 2};
        asm.vex(Avx.MOVD_OUT | width, emitter.inXmm(a, 0), RDX);
        asm.op(Opcode.ADD | width, RDX, RDX);
        asm.op(Opcode.SBB, RAX, RAX);
        asm.opImmediate(Opcode.AND, RAX, 8);
        for (long boundary : boundaries) {
            asm.op(Opcode.CMP | width, RDX, emitter.constants.splat(Long.BYTES, boundary << 1));
            asm.opImmediate(Opcode.SBB, RAX, -1);
        }
        asm.op(Opcode.MOVZX16, RAX, indexed(emitter.constants.table(Short.BYTES, CLASSES), RAX, 1));
        emitter.writeExtended(target, RAX, Reach.SMALL);
    }

    private void round(Emitter emitter, long a) {
        int control = Avx.ROUND_AS_MXCSR;
        if (roundingMode == DYNAMIC) {
            requireRoundingMode(emitter);
        } else {
            control = Mxcsr.roundingControl(roundingMode);
        }
        int result = emitter.target(target);
        int value = emitter.inXmm(a, 1);
        emitter.asm.vex(Avx.round(size), result, value, value, code | control);
        canonicalize(emitter, result);
        result(emitter, result);
    }
}
