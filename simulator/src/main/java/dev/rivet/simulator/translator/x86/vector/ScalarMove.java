package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.scalar.Floats;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// Moves between a scalar register and element 0.
final class ScalarMove extends VectorTemplate {
    private ScalarMove(Form form, int target) {
        super(form);
        this.target = target;
    }

    static @Nullable VectorTemplate of(Form form) {
        if (form.isFloat() && form.size < Float.BYTES) {
            return null;
        }
        return switch (form.op.insn) {
            case VMV_X_S -> new ScalarMove(form, form.op.rd);
            case VFMV_F_S -> new ScalarMove(form, FIRST_FLOAT + form.op.rd);
            case VMV_S_X, VFMV_S_F -> new ScalarMove(form, NONE);
            default -> null;
        };
    }

    @Override
    void write(Emitter emitter) {
        Assembler asm = emitter.asm;
        if (form.operands.writesVd()) {
            requireElements(emitter);
            loadScalar(emitter, true);
            asm.store(form.size, form.vd(), RAX);
        } else if (form.isFloat()) {
            int result = emitter.target(target);
            Floats.load(emitter, target, result, form.size, form.vs2());
        } else {
            int size = Math.min(form.size, emitter.convention.size);
            int result = emitter.target(target);
            asm.load(emitter.width, size, true, result, form.vs2());
            emitter.writeLoaded(target, result, size, true);
        }
    }
}
