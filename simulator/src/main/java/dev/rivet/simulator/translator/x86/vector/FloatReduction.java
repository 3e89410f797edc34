package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.FloatBits;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.encoding.Packed;
import dev.rivet.simulator.translator.x86.scalar.Floats;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// Floating-point reductions, element by element. Only the last store changes anything but the
/// flags, so the interpreter can take over at any NaN.
final class FloatReduction extends VectorTemplate {
    private static final int TOTAL = 0;
    private static final int TERM = 1;

    private final int opcode;

    private FloatReduction(Form form, int opcode) {
        super(form);
        this.opcode = opcode;
    }

    static @Nullable VectorTemplate of(Form form) {
        int opcode =
                switch (form.op.insn) {
                    case VFREDUSUM_VS, VFREDOSUM_VS, VFWREDUSUM_VS, VFWREDOSUM_VS -> Avx.FADD;
                    case VFREDMIN_VS -> Avx.FMIN;
                    case VFREDMAX_VS -> Avx.FMAX;
                    default -> 0;
                };
        return opcode == 0 || form.size < Float.BYTES ? null : new FloatReduction(form, opcode);
    }

    @Override
    void write(Emitter emitter) {
        int size = form.vdSize();
        requireElements(emitter);
        var body = new Body(emitter, form);
        emitter.asm.vex(Packed.BROADCAST.of(size), TOTAL, form.vs1());
        body.forEachElement(() -> combine(emitter, body.element(form.vs2(), form.size)));
        if (opcode == Avx.FADD) {
            // Comparing it as a float would raise a flag for a signalling NaN that no element met.
            int toTop = Long.SIZE - Byte.SIZE * size + 1;
            long infinity = FloatBits.of(size, Double.POSITIVE_INFINITY) << toTop;
            emitter.asm.vex(Avx.MOVD_OUT | WIDE, TOTAL, RAX);
            emitter.asm.opImmediate8(Opcode.SHL | WIDE, RAX, toTop);
            emitter.asm.op(Opcode.CMP | WIDE, RAX, emitter.constants.splat(Long.BYTES, infinity));
            emitter.bailIf(Condition.ABOVE);
        }
        emitter.asm.storeVector(size, form.vd(), TOTAL);
    }

    private void combine(Emitter emitter, long element) {
        Assembler asm = emitter.asm;
        int size = form.vdSize();
        asm.vex(Packed.BROADCAST.of(form.size), TERM, element);
        if (form.size < size) {
            asm.vex(Avx.scalar(Avx.FCONVERT, form.size), TERM, TERM, TERM);
        }
        if (opcode == Avx.FADD) {
            asm.vex(Avx.scalar(opcode, size), TOTAL, TOTAL, TERM);
        } else {
            Floats.extreme(emitter, opcode, size, TOTAL, TERM);
        }
    }
}
