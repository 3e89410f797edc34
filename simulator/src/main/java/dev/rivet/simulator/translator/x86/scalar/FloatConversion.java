package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;

import dev.rivet.core.isa.Keywords;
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

/// Conversions and moves between integers, singles and doubles. A conversion that saturates is left
/// to the interpreter.
final class FloatConversion extends FloatTemplate {
    private enum Kind {
        TO_SIGNED(0b0100),
        TO_UNSIGNED(0b0100),
        FROM_SIGNED(0b1000),
        FROM_UNSIGNED(0b1000),
        /// The instruction's format is that of the result.
        FROM_OTHER_FORMAT(0b1100),
        MOVE_TO_INTEGER(0b0100),
        MOVE_FROM_INTEGER(0b1000),
        MOVE_HIGH_HALF(0b0100),
        MOVE_FROM_PAIR(0b1000),
        /// `immediate` has the bits.
        CONSTANT(0b1000);

        final int floats;

        Kind(int floats) {
            this.floats = floats;
        }
    }

    private final Kind kind;

    private FloatConversion(Kind kind) {
        this.kind = kind;
    }

    static @Nullable ScalarTemplate of(Op op) {
        return switch (op.insn) {
            case FCVT_W_S, FCVT_W_D -> row(op, Kind.TO_SIGNED).word();
            case FCVT_L_S, FCVT_L_D -> row(op, Kind.TO_SIGNED);
            case FCVT_WU_S, FCVT_WU_D -> row(op, Kind.TO_UNSIGNED).word();
            case FCVT_LU_S, FCVT_LU_D -> row(op, Kind.TO_UNSIGNED);
            case FCVT_S_W, FCVT_D_W -> row(op, Kind.FROM_SIGNED).word();
            case FCVT_S_L, FCVT_D_L -> row(op, Kind.FROM_SIGNED);
            case FCVT_S_WU, FCVT_D_WU -> row(op, Kind.FROM_UNSIGNED).word();
            case FCVT_S_LU, FCVT_D_LU -> row(op, Kind.FROM_UNSIGNED);
            case FCVT_S_D, FCVT_D_S -> row(op, Kind.FROM_OTHER_FORMAT);
            case FMV_X_W, FMV_X_D -> row(op, Kind.MOVE_TO_INTEGER);
            case FMV_W_X, FMV_D_X -> row(op, Kind.MOVE_FROM_INTEGER);
            case FMVH_X_D -> row(op, Kind.MOVE_HIGH_HALF);
            case FMVP_D_X -> row(op, Kind.MOVE_FROM_PAIR);
            case FLI_S, FLI_D -> row(op, Kind.CONSTANT);
            default -> null;
        };
    }

    private static FloatConversion row(Op op, Kind kind) {
        var row = new FloatConversion(kind);
        row.from(op, kind.floats);
        if (kind == Kind.FROM_OTHER_FORMAT) {
            row.need = row.size == Double.BYTES ? Need.BOXED : Need.NOTHING;
        } else if (kind == Kind.MOVE_TO_INTEGER) {
            row.need = Need.NOTHING;
        } else if (kind == Kind.CONSTANT) {
            double leastNormal = row.size == Float.BYTES ? Float.MIN_NORMAL : Double.MIN_NORMAL;
            row.immediate = FloatBits.of(row.size, Keywords.fliValue((int) op.imm, leastNormal));
        }
        return row;
    }

    @Override
    public void emit(Emitter emitter) {
        switch (kind) {
            case TO_SIGNED, TO_UNSIGNED -> toInteger(emitter);
            case FROM_SIGNED, FROM_UNSIGNED -> fromInteger(emitter);
            case FROM_OTHER_FORMAT -> fromOtherFormat(emitter);
            case MOVE_TO_INTEGER, MOVE_HIGH_HALF -> moveToInteger(emitter);
            case MOVE_FROM_INTEGER, MOVE_FROM_PAIR -> moveFromInteger(emitter);
            case CONSTANT -> {
                long bits = FloatBits.boxed(size, immediate);
                emitter.asm.vex(Avx.LOAD64, 0, emitter.constants.splat(Long.BYTES, bits));
                result(emitter, 0);
            }
        }
    }

    private void toInteger(Emitter emitter) {
        Assembler asm = emitter.asm;
        int value = emitter.inXmm(source(emitter, first), 1);
        int convert = Avx.TRUNCATE_TO_INTEGER;
        if (roundingMode == DYNAMIC) {
            requireRoundingMode(emitter);
            convert = Avx.TO_INTEGER;
        }
        if (kind == Kind.TO_SIGNED && (roundingMode == DYNAMIC || roundingMode == TOWARD_ZERO)) {
            // Out of range, the host gives the least integer and raises only "invalid".
            asm.vex(Avx.scalar(convert, size) | width(emitter), RAX, value);
            asm.opImmediate(Opcode.CMP | width(emitter), RAX, 1);
            emitter.bailIf(Condition.OVERFLOW);
        } else {
            requireInRange(emitter, value);
            if (roundingMode == NEAREST_AWAY) {
                value = roundAway(asm, value);
            } else if (roundingMode != DYNAMIC && roundingMode != TOWARD_ZERO) {
                asm.vex(Avx.round(size), 0, value, value, Mxcsr.roundingControl(roundingMode));
                value = 0;
            }
            asm.vex(Avx.scalar(convert, size) | WIDE, RAX, value);
            if (isWord) {
                asm.op(Opcode.MOV, RAX, RAX);
            }
        }
        finish(emitter, RAX, Reach.UNKNOWN);
    }

    /// Compares the bits as integers, which raises no flag. A value that passes is in range however
    /// it is rounded, and within the host's signed 64 bits.
    private void requireInRange(Emitter emitter, int value) {
        Assembler asm = emitter.asm;
        int width = size == Double.BYTES ? WIDE : 0;
        double limit = !isWord ? 0x1p63 : kind == Kind.TO_SIGNED ? 0x1p31 - 1 : 0x1p32 - 1;
        asm.vex(Avx.MOVD_OUT | width, value, RAX);
        if (kind == Kind.TO_SIGNED) {
            asm.opImmediate8(Opcode.BTR_IMMEDIATE | width, RAX, Byte.SIZE * size - 1);
        }
        asm.op(
                Opcode.CMP | width,
                RAX,
                emitter.constants.splat(Long.BYTES, FloatBits.of(size, limit)));
        emitter.bailIf(Condition.ABOVE_OR_EQUAL);
    }

    /// Adds twice the fraction to the whole part, for the caller to truncate. Only the first
    /// rounding can raise a flag: all else is exact, or inexact only if that was.
    private int roundAway(Assembler asm, int value) {
        int truncate = Mxcsr.roundingControl(TOWARD_ZERO);
        asm.vex(Avx.round(size), 0, value, value, truncate);
        asm.vex(Avx.scalar(Avx.FSUB, size), 2, value, 0);
        asm.vex(Avx.scalar(Avx.FADD, size), 2, 2, 2);
        asm.vex(Avx.round(size), 2, 2, 2, truncate | Avx.ROUND_QUIETLY);
        asm.vex(Avx.scalar(Avx.FADD, size), 0, 0, 2);
        return 0;
    }

    private void fromInteger(Emitter emitter) {
        Assembler asm = emitter.asm;
        long value = emitter.read(first, isWord ? 0 : WIDE);
        if (roundingMode == DYNAMIC) {
            requireRoundingMode(emitter);
        } else if (!isWord || size == Float.BYTES) {
            // Compilers name a mode in `floor` and the like, for values that need no rounding.
            int exact = jumpIfExact(asm, value);
            requireRoundingMode(emitter);
            asm.bind(exact);
        }
        int result = emitter.target(target);
        int convert = Avx.scalar(Avx.FROM_INTEGER, size);
        asm.vex(Avx.PCMPEQD, 1, 1, 1);
        if (kind == Kind.FROM_SIGNED) {
            asm.vex(convert | (isWord ? 0 : WIDE), result, 1, value);
        } else if (isWord) {
            asm.op(Opcode.MOV, RAX, value);
            asm.vex(convert | WIDE, result, 1, RAX);
        } else {
            emitter.compareImmediate(WIDE, value, 0);
            int large = asm.jumpIf(Condition.SIGN);
            asm.vex(convert | WIDE, result, 1, value);
            emitter.detour(large, () -> fromLargeUnsigned(asm, result, value));
        }
        result(emitter, result);
    }

    /// Jumps if an integer has no more bits than the format's precision.
    private int jumpIfExact(Assembler asm, long value) {
        int width = isWord ? 0 : WIDE;
        int precision = size == Float.BYTES ? Float.PRECISION : Double.PRECISION;
        asm.move(width, RDX, value);
        if (kind == Kind.FROM_UNSIGNED) {
            asm.opImmediate8(Opcode.SHR | width, RDX, precision);
            return asm.jumpIf(Condition.EQUAL);
        }
        asm.opImmediate8(Opcode.SAR | width, RDX, precision);
        asm.opImmediate(Opcode.ADD | width, RDX, 1);
        asm.opImmediate(Opcode.CMP | width, RDX, 1);
        return asm.jumpIf(Condition.BELOW_OR_EQUAL);
    }

    /// Halves the value, keeping its lowest bit for the rounding to see, and doubles the result.
    private void fromLargeUnsigned(Assembler asm, int result, long value) {
        asm.move(WIDE, RAX, value);
        asm.move(0, RDX, value);
        asm.opImmediate8(Opcode.SHR | WIDE, RAX, 1);
        asm.opImmediate(Opcode.AND, RDX, 1);
        asm.op(Opcode.OR | WIDE, RAX, RDX);
        asm.vex(Avx.scalar(Avx.FROM_INTEGER, size) | WIDE, result, 1, RAX);
        asm.vex(Avx.scalar(Avx.FADD, size), result, result, result);
    }

    private void fromOtherFormat(Emitter emitter) {
        boolean widens = size == Double.BYTES;
        long value = widens ? emitter.readSingle(first) : emitter.readLow(first);
        // Even an exact conversion traps if it names `frm` and that is invalid.
        if (!widens || roundingMode == DYNAMIC) {
            requireRoundingMode(emitter);
        }
        int result = emitter.target(target);
        emitter.asm.vex(Avx.PCMPEQD, 1, 1, 1);
        int from = widens ? Float.BYTES : Double.BYTES;
        emitter.asm.vex(Avx.scalar(Avx.FCONVERT, from), result, 1, value);
        canonicalize(emitter, result);
        result(emitter, result);
    }

    private void moveToInteger(Emitter emitter) {
        int value = emitter.inXmm(emitter.readLow(first), 0);
        int result = emitter.target(target);
        if (kind == Kind.MOVE_HIGH_HALF) {
            emitter.asm.vex(Avx.PEXTRD, value, 0, result, 1);
            emitter.writeWord(target, result);
        } else if (size == Float.BYTES) {
            emitter.asm.vex(Avx.MOVD_OUT, value, result);
            emitter.writeWord(target, result);
        } else {
            emitter.asm.vex(Avx.MOVD_OUT | WIDE, value, result);
            emitter.write(target, result, Reach.UNKNOWN);
        }
    }

    private void moveFromInteger(Emitter emitter) {
        Assembler asm = emitter.asm;
        int width = size == Double.BYTES ? emitter.width : 0;
        long low = emitter.read(first, width);
        long high = emitter.readLow(second);
        int result = emitter.target(target);
        asm.vex(Avx.MOVD | width, result, low);
        if (kind == Kind.MOVE_FROM_PAIR) {
            asm.vex(Avx.PINSRD, result, result, high, 1);
        } else if (size == Float.BYTES) {
            long box = emitter.constants.splat(Long.BYTES, FloatBits.BOX);
            asm.vex(Avx.OR, result, result, box);
        }
        result(emitter, result);
    }
}
