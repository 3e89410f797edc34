package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.indexed;

import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Mxcsr;
import dev.rivet.simulator.translator.x86.runtime.Obstacle;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Reach;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Accesses to `fflags`, `frm` and `fcsr`, which C libraries make inside mathematical functions.
final class FloatCsr extends ScalarTemplate {
    static final int FRM_SHIFT = 5;

    private static final int FFLAGS_MASK = (1 << FRM_SHIFT) - 1;
    private static final int FRM_MASK = 7 << FRM_SHIFT;
    private static final long FCSR = Context.word(Context.FCSR);
    private static final long MXCSR = Context.word(Context.MXCSR);

    private final Insn insn;
    private final boolean writes;

    /// The CSR's bits within `fcsr`.
    private final int mask;

    private FloatCsr(Op op, int mask) {
        this.mask = mask;
        insn = op.insn;
        writes = Csrs.isWrittenBy(op);
    }

    static @Nullable ScalarTemplate of(Op op) {
        return switch (op.instruction.csr()) {
            case Csr.FFLAGS -> new FloatCsr(op, FFLAGS_MASK).from(op);
            case Csr.FRM -> new FloatCsr(op, FRM_MASK).from(op);
            case Csr.FCSR -> new FloatCsr(op, FFLAGS_MASK | FRM_MASK).from(op);
            default -> null;
        };
    }

    @Override
    public void emit(Emitter emitter) {
        Assembler asm = emitter.asm;
        long operand = emitter.readLow(first);
        if (writes || mask != FRM_MASK) {
            readWithHostFlags(emitter);
        } else {
            asm.move(0, RAX, FCSR);
        }
        int shift = Integer.numberOfTrailingZeros(mask);
        if (writes) {
            emitter.requireNo(Obstacle.ROUNDING_MODE);
            computeNewValue(asm, operand, shift);
            install(emitter);
        }
        asm.opImmediate(Opcode.AND, RAX, mask);
        asm.opImmediate8(Opcode.SHR, RAX, shift);
        emitter.writeExtended(target, RAX, Reach.SMALL);
    }

    /// All of `fcsr`, into eax.
    private static void readWithHostFlags(Emitter emitter) {
        byte[] fflags = new byte[Mxcsr.FLAG_BITS + 1];
        for (int i = 0; i < fflags.length; i++) {
            fflags[i] = (byte) Mxcsr.fflags(i);
        }
        Assembler asm = emitter.asm;
        asm.op(Opcode.STMXCSR, MXCSR);
        asm.move(0, RAX, MXCSR);
        asm.opImmediate(Opcode.AND, RAX, Mxcsr.FLAG_BITS);
        asm.op(Opcode.MOVZX8, RAX, indexed(emitter.constants.table(fflags), RAX, 0));
        asm.op(Opcode.OR, RAX, FCSR);
    }

    /// The new `fcsr`, into edx, by way of the bits that change.
    private void computeNewValue(Assembler asm, long operand, int shift) {
        if (first == NONE) {
            asm.moveImmediate(RDX, immediate << shift);
        } else {
            asm.move(0, RDX, operand);
            asm.opImmediate8(Opcode.SHL, RDX, shift);
        }
        if (insn == Insn.CSRRS || insn == Insn.CSRRSI) {
            asm.op(Opcode.OR, RDX, RAX);
        }
        asm.op(insn == Insn.CSRRC || insn == Insn.CSRRCI ? Opcode.AND : Opcode.XOR, RDX, RAX);
        asm.opImmediate(Opcode.AND, RDX, mask);
        asm.op(Opcode.XOR, RDX, RAX);
    }

    private static void install(Emitter emitter) {
        long[] byMode = new long[Mxcsr.HOST_MODES];
        Arrays.setAll(byMode, Mxcsr::forMode);
        Assembler asm = emitter.asm;
        asm.opImmediate(Opcode.CMP, RDX, Mxcsr.HOST_MODES << FRM_SHIFT);
        emitter.bailIf(Condition.ABOVE_OR_EQUAL);
        asm.store(Integer.BYTES, FCSR, RDX);
        asm.opImmediate8(Opcode.SHR, RDX, FRM_SHIFT);
        asm.op(Opcode.LDMXCSR, indexed(emitter.constants.table(Integer.BYTES, byMode), RDX, 2));
    }
}
