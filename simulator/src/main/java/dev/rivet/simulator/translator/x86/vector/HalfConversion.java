package dev.rivet.simulator.translator.x86.vector;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Packed;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// Zvfhmin: the conversions between halves and singles, which the host has as F16C.
final class HalfConversion extends Lanewise {
    private HalfConversion(Form form) {
        super(form);
    }

    static @Nullable VectorTemplate of(Form form) {
        boolean converts = form.op.insn == Insn.VFWCVT_F_F_V || form.op.insn == Insn.VFNCVT_F_F_W;
        return converts && form.size == Short.BYTES ? new HalfConversion(form) : null;
    }

    @Override
    int leastSize() {
        return Float.BYTES;
    }

    @Override
    void prepare(Emitter emitter, Pieces pieces) {}

    /// NaNs are made canonical as singles, and the canonical single narrows to the canonical half.
    @Override
    void compute(Pieces pieces) {
        pieces.load(A, form.vs2(), form.vs2Size());
        pieces.fillInactive(A, form.vs2Size(), 0);
        if (form.vs2Size() == Short.BYTES) {
            pieces.op(Packed.HALVES_TO_SINGLES, A, A);
        }
        FloatLanes.canonicalize(pieces, Float.BYTES);
        if (form.vdSize() == Short.BYTES) {
            pieces.op(Packed.SINGLES_TO_HALVES, A, 0, A, Avx.ROUND_AS_MXCSR);
        }
    }
}
