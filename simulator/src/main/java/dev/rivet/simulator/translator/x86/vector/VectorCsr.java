package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Reach;
import dev.rivet.simulator.translator.x86.writer.Template;
import org.jspecify.annotations.Nullable;

/// The accesses to vector CSRs that compilers put in loops.
final class VectorCsr extends Template {
    private static final int VXRM_MASK = 3;

    private final int csr;

    private VectorCsr(Op op, long value) {
        csr = op.instruction.csr();
        target = op.rd;
        immediate = value;
    }

    static @Nullable Template of(Op op, int vlenb) {
        return switch (op.instruction.csr()) {
            case Csr.VL, Csr.VLENB -> Csrs.isWrittenBy(op) ? null : new VectorCsr(op, vlenb);
            case Csr.VXRM ->
                    op.insn == Insn.CSRRWI && op.rd == NONE
                            ? new VectorCsr(op, op.imm & VXRM_MASK)
                            : null;
            default -> null;
        };
    }

    @Override
    public void emit(Emitter emitter) {
        switch (csr) {
            case Csr.VLENB -> emitter.writeConstant(target, immediate);
            case Csr.VL -> {
                emitter.asm.move(0, RAX, Context.word(Context.VL));
                emitter.writeExtended(target, RAX, Reach.SMALL);
            }
            default ->
                    emitter.asm.storeImmediate(
                            Integer.BYTES, Context.word(Context.VXRM), (int) immediate);
        }
    }
}
