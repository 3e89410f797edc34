package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.FloatBits;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// The conversions between integers and singles or doubles that AVX2 lacks, element by element.
/// Results wait in the buffer, so the interpreter can take over at an element that may saturate, or
/// that is beyond the host's signed 64 bits.
final class ElementConversion extends VectorTemplate {
    private final int opcode;
    private final boolean signed;

    private ElementConversion(Form form, int opcode, boolean signed) {
        super(form);
        this.opcode = opcode;
        this.signed = signed;
    }

    static @Nullable VectorTemplate of(Form form) {
        int opcode =
                switch (form.op.insn) {
                    case VFCVT_F_X_V, VFCVT_F_XU_V, VFNCVT_F_X_W, VFNCVT_F_XU_W -> Avx.FROM_INTEGER;
                    case VFCVT_X_F_V,
                            VFCVT_XU_F_V,
                            VFWCVT_X_F_V,
                            VFWCVT_XU_F_V,
                            VFNCVT_X_F_W,
                            VFNCVT_XU_F_W ->
                            Avx.TO_INTEGER;
                    case VFCVT_RTZ_X_F_V,
                            VFCVT_RTZ_XU_F_V,
                            VFWCVT_RTZ_X_F_V,
                            VFWCVT_RTZ_XU_F_V,
                            VFNCVT_RTZ_X_F_W,
                            VFNCVT_RTZ_XU_F_W ->
                            Avx.TRUNCATE_TO_INTEGER;
                    default -> 0;
                };
        boolean fromInteger = opcode == Avx.FROM_INTEGER;
        if (opcode == 0 || (fromInteger ? form.vdSize() : form.vs2Size()) < Float.BYTES) {
            return null;
        }
        boolean signed = (fromInteger ? form.operands.vs2() : form.operands.vd()).signed();
        return new ElementConversion(form, opcode, signed);
    }

    @Override
    void write(Emitter emitter) {
        var body = new Body(emitter, form);
        body.forEachElement(
                () -> {
                    long source = body.element(form.vs2(), form.vs2Size());
                    long result = body.element(BUFFER, form.vdSize());
                    if (opcode == Avx.FROM_INTEGER) {
                        fromInteger(emitter, source, result);
                    } else {
                        toInteger(emitter, source, result);
                    }
                });
        emitter.returnBorrowed();
        deliver(emitter, BUFFER, form.vdSize());
    }

    private void fromInteger(Emitter emitter, long source, long result) {
        Assembler asm = emitter.asm;
        asm.load(WIDE, form.vs2Size(), signed, RAX, source);
        if (!signed) {
            asm.op(Opcode.TEST | WIDE, RAX, RAX);
            emitter.bailIf(Condition.SIGN);
        }
        asm.vex(Avx.XOR, 0, 0, 0);
        asm.vex(Avx.scalar(opcode, form.vdSize()) | WIDE, 0, 0, RAX);
        asm.storeVector(form.vdSize(), result, 0);
    }

    /// The range is checked on the bits, which raises no flag. A value below the largest integer
    /// stays in range however it is rounded.
    private void toInteger(Emitter emitter, long source, long result) {
        Assembler asm = emitter.asm;
        int size = form.vs2Size();
        int bits = Math.min(Long.SIZE - 1, Byte.SIZE * form.vdSize() - (signed ? 1 : 0));
        long limit = FloatBits.of(size, Math.scalb(1.0, bits) - 1);
        asm.load(WIDE, size, false, RAX, source);
        if (signed) {
            asm.opImmediate8(Opcode.BTR_IMMEDIATE | WIDE, RAX, Byte.SIZE * size - 1);
        }
        asm.op(Opcode.CMP | WIDE, RAX, emitter.constants.splat(Long.BYTES, limit));
        emitter.bailIf(Condition.ABOVE_OR_EQUAL);
        asm.vex(Avx.scalar(opcode, size) | WIDE, RAX, source);
        asm.store(form.vdSize(), result, RAX);
    }
}
