package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.encoding.Packed;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// Fixed-point arithmetic up to SEW 32. Each operation is done exactly at twice SEW, and then
/// rounded and clamped. Rounding to even and to odd are left to the interpreter.
final class FixedPointLanes extends Lanewise {
    private enum Kind {
        SATURATING_ADD,
        SATURATING_SUBTRACT,
        AVERAGING_ADD,
        AVERAGING_SUBTRACT,
        FRACTIONAL_MULTIPLY,
        SCALING_SHIFT,
        CLIP
    }

    private static final boolean SIGNED = true;
    private static final boolean UNSIGNED = false;

    /// A host vector of ones to round to nearest, or of zeros to round down.
    private static final long ROUNDING = Context.word(Context.TEMPORARY);

    private static final long VXRM = Context.word(Context.VXRM);
    private static final int ROUND_DOWN = 2;

    private final Kind kind;
    private final boolean signed;

    private FixedPointLanes(Form form, Kind kind, boolean signed) {
        super(form);
        this.kind = kind;
        this.signed = signed;
    }

    static @Nullable VectorTemplate of(Form form) {
        // spotless:off
        return form.size == Long.BYTES ? null : switch (form.stem) {
            case "vsadd"   -> new FixedPointLanes(form, Kind.SATURATING_ADD,      SIGNED);
            case "vsaddu"  -> new FixedPointLanes(form, Kind.SATURATING_ADD,      UNSIGNED);
            case "vssub"   -> new FixedPointLanes(form, Kind.SATURATING_SUBTRACT, SIGNED);
            case "vssubu"  -> new FixedPointLanes(form, Kind.SATURATING_SUBTRACT, UNSIGNED);
            case "vaadd"   -> new FixedPointLanes(form, Kind.AVERAGING_ADD,       SIGNED);
            case "vaaddu"  -> new FixedPointLanes(form, Kind.AVERAGING_ADD,       UNSIGNED);
            case "vasub"   -> new FixedPointLanes(form, Kind.AVERAGING_SUBTRACT,  SIGNED);
            case "vasubu"  -> new FixedPointLanes(form, Kind.AVERAGING_SUBTRACT,  UNSIGNED);
            case "vsmul"   -> new FixedPointLanes(form, Kind.FRACTIONAL_MULTIPLY, SIGNED);
            case "vssra"   -> new FixedPointLanes(form, Kind.SCALING_SHIFT,       SIGNED);
            case "vssrl"   -> new FixedPointLanes(form, Kind.SCALING_SHIFT,       UNSIGNED);
            case "vnclip"  -> new FixedPointLanes(form, Kind.CLIP,                SIGNED);
            case "vnclipu" -> new FixedPointLanes(form, Kind.CLIP,                UNSIGNED);
            default -> null;
        };
        // spotless:on
    }

    private boolean shiftsByOperand() {
        return kind == Kind.SCALING_SHIFT || kind == Kind.CLIP;
    }

    @Override
    int leastSize() {
        return Math.max(2 * form.size, shiftsByOperand() ? leastShiftSize() : 0);
    }

    @Override
    void prepare(Emitter emitter, Pieces pieces) {
        Assembler asm = emitter.asm;
        if (kind != Kind.SATURATING_ADD && kind != Kind.SATURATING_SUBTRACT) {
            asm.opImmediate8(Opcode.TEST8_IMMEDIATE, VXRM, 1);
            emitter.bailIf(Condition.NOT_EQUAL);
            asm.op(Opcode.XOR, RAX, RAX);
            asm.opImmediate(Opcode.CMP, VXRM, ROUND_DOWN);
            asm.set(Condition.NOT_EQUAL, RAX);
            pieces.splat(A, pieces.size, RAX);
            pieces.op(Avx.STORE, A, ROUNDING);
        }
        if (hasScalar() && shiftsByOperand()) {
            loadShiftCount(emitter, Byte.SIZE * form.vs2Size());
        } else if (hasScalar()) {
            splatScalar(emitter, pieces, SCALAR, pieces.size, signed);
        }
    }

    @Override
    void compute(Pieces pieces) {
        pieces.loadExtended(A, form.vs2(), form.vs2Size(), signed);
        int b =
                shiftsByOperand()
                        ? shiftCount(pieces, Byte.SIZE * form.vs2Size())
                        : secondOperand(pieces, signed);
        switch (kind) {
            case SATURATING_ADD, AVERAGING_ADD -> pieces.op(Packed.ADD, A, A, b);
            case SATURATING_SUBTRACT, AVERAGING_SUBTRACT -> pieces.op(Packed.SUBTRACT, A, A, b);
            case FRACTIONAL_MULTIPLY -> PackedIntegers.multiply(pieces, A, b);
            case SCALING_SHIFT, CLIP -> roundOff(pieces, b, !hasScalar());
        }
        if (kind == Kind.AVERAGING_ADD || kind == Kind.AVERAGING_SUBTRACT) {
            roundOffBits(pieces, 1);
        } else if (kind != Kind.SCALING_SHIFT) {
            if (kind == Kind.FRACTIONAL_MULTIPLY) {
                roundOffBits(pieces, Byte.SIZE * form.size - 1);
            }
            saturate(pieces);
        }
        pieces.narrow(A, form.size);
    }

    private void roundOffBits(Pieces pieces, int bits) {
        roundOff(pieces, pieces.emitter.constants.table(Long.BYTES, bits, 0), false);
    }

    /// Shifts right, and adds the last bit shifted out if that is the rounding mode.
    private void roundOff(Pieces pieces, long count, boolean byEach) {
        pieces.op(Packed.ADD, C, A, A);
        PackedIntegers.shiftRight(pieces, C, count, byEach, false);
        pieces.op(Avx.AND, C, C, ROUNDING);
        PackedIntegers.shiftRight(pieces, A, count, byEach, signed);
        pieces.op(Packed.ADD, A, A, C);
    }

    private void saturate(Pieces pieces) {
        int bits = Byte.SIZE * form.size;
        pieces.move(C, A);
        if (signed || kind == Kind.SATURATING_SUBTRACT) {
            pieces.move(B, pieces.constant(signed ? -1L << (bits - 1) : 0));
            PackedIntegers.extreme(pieces, A, B, true, true);
        }
        pieces.move(B, pieces.constant((1L << (signed ? bits - 1 : bits)) - 1));
        PackedIntegers.extreme(pieces, A, B, false, signed);
        pieces.op(Avx.XOR, C, C, A);
        pieces.fillInactive(C, pieces.size, 0);
        pieces.op(Avx.PTEST, C, C);
        pieces.asm.set(Condition.NOT_EQUAL, RAX);
        pieces.asm.op(Opcode.OR_BYTE_TO, RAX, Context.word(Context.VXSAT));
    }
}
