package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;

import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.vector.Form.Source;
import dev.rivet.simulator.translator.x86.writer.Emitter;

/// The instructions that make each element of `vd` from the same elements of their sources.
abstract class Lanewise extends VectorTemplate {
    /// The register for `vs2`, and for the result.
    static final int A = 0;

    /// The register for `vs1`.
    static final int B = 1;

    /// The register for the old `vd`, or anything else.
    static final int C = 2;

    /// The register that keeps a scalar operand through the loop.
    static final int SCALAR = 5;

    Lanewise(Form form) {
        super(form);
    }

    /// The least size that the host can do the operation at.
    abstract int leastSize();

    /// Comes before the loop.
    abstract void prepare(Emitter emitter, Pieces pieces);

    /// Computes the current piece into [#A]: elements of `vd`'s size, or for a mask all ones or
    /// zeros of the working size.
    abstract void compute(Pieces pieces);

    /// Whether the bits of a mask result are the opposite of what was computed.
    boolean inverts() {
        return false;
    }

    final boolean hasScalar() {
        return form.source() != Source.VECTOR;
    }

    @Override
    final void write(Emitter emitter) {
        int size = Math.max(leastSize(), Math.max(form.vdSize(), form.vs2Size()));
        var body = new Body(emitter, form);
        var pieces = new Pieces(emitter, body, size);
        prepare(emitter, pieces);
        pieces.plan();
        body.forEachWindow(() -> window(pieces));
    }

    private void window(Pieces pieces) {
        boolean makesMask = form.vdSize() == 0;
        pieces.forEachInWindow(
                () -> {
                    compute(pieces);
                    if (makesMask) {
                        pieces.gatherBits(A);
                    } else {
                        pieces.store(form.vd(), form.vdSize(), A);
                    }
                });
        if (makesMask) {
            if (inverts()) {
                pieces.asm.op(Opcode.NOT | WIDE, RAX);
            }
            pieces.body.storeBits(form.vd());
        }
    }

    /// Returns the register with the current piece of `vs1`, or with the scalar.
    final int secondOperand(Pieces pieces, boolean signed) {
        if (hasScalar()) {
            return SCALAR;
        }
        pieces.loadExtended(B, form.vs1(), form.size, signed);
        return B;
    }

    /// Prepares for [#shiftCount]: one count for the whole vector, as the host takes it.
    final void loadShiftCount(Emitter emitter, int bits) {
        loadScalar(emitter, false);
        emitter.asm.opImmediate(Opcode.AND, RAX, bits - 1);
        emitter.asm.vex(Avx.MOVD, SCALAR, RAX);
    }

    /// Returns the register with the count, or with a count for each element if there is no scalar.
    final int shiftCount(Pieces pieces, int bits) {
        int count = secondOperand(pieces, false);
        if (!hasScalar()) {
            pieces.op(Avx.AND, count, count, pieces.constant(bits - 1));
        }
        return count;
    }

    /// The least size that the host can shift by this instruction's kind of count.
    final int leastShiftSize() {
        return hasScalar() ? Short.BYTES : Integer.BYTES;
    }
}
