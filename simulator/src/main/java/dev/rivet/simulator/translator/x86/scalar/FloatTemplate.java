package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;

import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.FloatBits;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Obstacle;
import dev.rivet.simulator.translator.x86.writer.Emitter;

/// What the templates for single and double precision share.
///
/// A single lives NaN-boxed in its host register. A scalar AVX instruction copies the upper bits of
/// its first source, so it boxes its result for free.
abstract class FloatTemplate extends ScalarTemplate {
    // Values of the rm field.
    static final int TOWARD_ZERO = 1;
    static final int NEAREST_AWAY = 4;
    static final int DYNAMIC = 7;

    /// Of the format, in bytes.
    int size;

    int roundingMode;

    /// Takes the instruction's operands. Bits 3 to 0 of `floats` say which of rd, rs1, rs2 and rs3
    /// it has as `f` registers.
    final FloatTemplate from(Op op, int floats) {
        from(op);
        // Bit 25 is the low bit of the fmt field.
        size = (op.bits >> 25 & 1) == 0 ? Float.BYTES : Double.BYTES;
        roundingMode = op.rm;
        target += (floats & 0b1000) != 0 ? FIRST_FLOAT : 0;
        first += (floats & 0b0100) != 0 ? FIRST_FLOAT : 0;
        second += (floats & 0b0010) != 0 ? FIRST_FLOAT : 0;
        third = (floats & 0b0001) != 0 ? FIRST_FLOAT + op.rs3 : NONE;
        need = size == Float.BYTES ? Need.BOXED : Need.NOTHING;
        return this;
    }

    /// Reads a source of the instruction's format.
    final long source(Emitter emitter, int guest) {
        return size == Float.BYTES ? emitter.readSingle(guest) : emitter.readLow(guest);
    }

    final void result(Emitter emitter, int register) {
        emitter.writeFloat(target, register, size == Float.BYTES);
    }

    /// Gives up unless the host is rounding as the instruction asks.
    final void requireRoundingMode(Emitter emitter) {
        if (roundingMode == DYNAMIC) {
            emitter.requireNo(Obstacle.ROUNDING_MODE);
        } else if (roundingMode == NEAREST_AWAY) {
            emitter.bail();
        } else {
            emitter.asm.move(0, RDX, Context.word(Context.FCSR));
            emitter.asm.opImmediate8(Opcode.SHR, RDX, FloatCsr.FRM_SHIFT);
            emitter.asm.opImmediate(Opcode.CMP, RDX, roundingMode);
            emitter.bailIf(Condition.NOT_EQUAL);
        }
    }

    /// The host keeps a NaN's payload and has another default NaN. Its flags are already right.
    final void canonicalize(Emitter emitter, int register) {
        long nan = FloatBits.boxed(size, FloatBits.nan(size));
        long constant = emitter.constants.splat(Long.BYTES, nan);
        Assembler asm = emitter.asm;
        asm.vex(Avx.packed(Avx.UCOMI, size), register, register);
        emitter.detourIf(Condition.PARITY, () -> asm.vex(Avx.LOAD64, register, constant));
    }
}
