package dev.rivet.simulator.translator.x86.vector;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Packed;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// Integer reductions. Their order does not matter, so whole pieces are combined first.
final class IntegerReduction extends VectorTemplate {
    private enum Kind {
        SUM,
        AND,
        OR,
        XOR,
        MINIMUM,
        MAXIMUM
    }

    private static final int TOTAL = 0;
    private static final int TERM = 1;

    private final Kind kind;
    private final boolean signed;

    private IntegerReduction(Form form, Kind kind, boolean signed) {
        super(form);
        this.kind = kind;
        this.signed = signed;
    }

    static @Nullable VectorTemplate of(Form form) {
        return switch (form.op.insn) {
            case VREDSUM_VS, VWREDSUM_VS -> new IntegerReduction(form, Kind.SUM, true);
            case VWREDSUMU_VS -> new IntegerReduction(form, Kind.SUM, false);
            case VREDAND_VS -> new IntegerReduction(form, Kind.AND, false);
            case VREDOR_VS -> new IntegerReduction(form, Kind.OR, false);
            case VREDXOR_VS -> new IntegerReduction(form, Kind.XOR, false);
            case VREDMIN_VS -> new IntegerReduction(form, Kind.MINIMUM, true);
            case VREDMINU_VS -> new IntegerReduction(form, Kind.MINIMUM, false);
            case VREDMAX_VS -> new IntegerReduction(form, Kind.MAXIMUM, true);
            case VREDMAXU_VS -> new IntegerReduction(form, Kind.MAXIMUM, false);
            default -> null;
        };
    }

    @Override
    void write(Emitter emitter) {
        Assembler asm = emitter.asm;
        int size = form.vdSize();
        requireElements(emitter);
        var pieces = new Pieces(emitter, new Body(emitter, form), size);
        pieces.move(TOTAL, pieces.constant(identity(size)));
        pieces.forEach(
                () -> {
                    pieces.loadExtended(TERM, form.vs2(), form.size, signed);
                    pieces.fillInactive(TERM, size, identity(size));
                    combine(pieces);
                });
        for (int bytes = pieces.lanes * size / 2; bytes >= size; bytes /= 2) {
            if (bytes == Pieces.HALF) {
                asm.vex(Packed.EXTRACT_HALF, TOTAL, 0, TERM, 1);
            } else {
                asm.vexShift(Packed.SHIFT_BYTES_RIGHT, TERM, TOTAL, bytes);
            }
            combine(pieces);
        }
        asm.vex(Packed.BROADCAST.of(size), TERM, form.vs1());
        combine(pieces);
        asm.storeVector(size, form.vd(), TOTAL);
    }

    private long identity(int size) {
        long least = signed ? 1L << (Byte.SIZE * size - 1) : 0;
        return switch (kind) {
            case SUM, OR, XOR -> 0;
            case AND -> -1;
            case MINIMUM -> ~least;
            case MAXIMUM -> least;
        };
    }

    private void combine(Pieces pieces) {
        switch (kind) {
            case SUM -> pieces.op(Packed.ADD, TOTAL, TOTAL, TERM);
            case AND -> pieces.op(Avx.AND, TOTAL, TOTAL, TERM);
            case OR -> pieces.op(Avx.OR, TOTAL, TOTAL, TERM);
            case XOR -> pieces.op(Avx.XOR, TOTAL, TOTAL, TERM);
            case MINIMUM, MAXIMUM ->
                    PackedIntegers.extreme(pieces, TOTAL, TERM, kind == Kind.MAXIMUM, signed);
        }
    }
}
