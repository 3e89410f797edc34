package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.encoding.Packed;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Obstacle;
import dev.rivet.simulator.translator.x86.vector.Form.Source;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Template;

/// A template for a vector instruction other than `vsetvli`.
abstract class VectorTemplate extends Template {
    static final long BUFFER = Context.offset(Context.VECTOR_BUFFER);
    static final long VL = Context.word(Context.VL);

    final Form form;

    VectorTemplate(Form form) {
        this.form = form;
        if (form.accessesMemory() || form.source() == Source.INTEGER) {
            first = form.op.rs1;
        } else if (form.source() == Source.FLOAT) {
            first = FIRST_FLOAT + form.op.rs1;
            need = form.size == Float.BYTES ? Need.BOXED : Need.NOTHING;
        }
    }

    @Override
    public final void emit(Emitter emitter) {
        // Any floating-point instruction traps on an invalid `frm`, whether it rounds or not.
        emitter.requireNo(Obstacle.VSTART | (form.isFloat() ? Obstacle.ROUNDING_MODE : 0));
        write(emitter);
    }

    abstract void write(Emitter emitter);

    /// Loads the scalar operand into rax: its low SEW bits, extended to 64.
    final void loadScalar(Emitter emitter, boolean signed) {
        Assembler asm = emitter.asm;
        if (form.source() == Source.IMMEDIATE) {
            int unused = Long.SIZE - Byte.SIZE * form.size;
            long bits = form.op.imm << unused;
            asm.moveImmediate(RAX, signed ? bits >> unused : bits >>> unused);
        } else if (form.source() == Source.FLOAT) {
            asm.vex(Avx.MOVD_OUT | WIDE, emitter.inXmm(readFloat(emitter), 0), RAX);
        } else if (form.size < Long.BYTES) {
            asm.load(WIDE, form.size, signed, RAX, emitter.readLow(first));
        } else {
            asm.load(WIDE, emitter.convention.size, true, RAX, emitter.read(first));
        }
    }

    /// Puts the scalar operand in every element of a host vector.
    final void splatScalar(Emitter emitter, Pieces pieces, int register, int size, boolean signed) {
        if (form.source() == Source.FLOAT) {
            pieces.op(Packed.BROADCAST.of(size), register, readFloat(emitter));
        } else {
            loadScalar(emitter, signed);
            pieces.splat(register, size, RAX);
        }
    }

    /// Loads the scalar operand as an unsigned number into rax, but no more than `limit`.
    final void loadIndex(Emitter emitter, int limit) {
        Assembler asm = emitter.asm;
        if (form.source() == Source.IMMEDIATE) {
            asm.moveImmediate(RAX, Math.min(form.op.imm, limit));
            return;
        }
        long value = emitter.read(first);
        asm.moveImmediate(RAX, limit);
        asm.op(Opcode.CMP | emitter.width, RAX, value);
        asm.op(Opcode.conditionalMove(Condition.ABOVE), RAX, value);
    }

    /// For the instructions that write one element, unless `vl` is 0.
    final void requireElements(Emitter emitter) {
        if (form.length == 0) {
            emitter.asm.opImmediate(Opcode.CMP, VL, 0);
            emitter.bailIf(Condition.EQUAL);
        }
    }

    /// Copies the active elements of the body to `vd`.
    final void deliver(Emitter emitter, long from, int size) {
        var pieces = new Pieces(emitter, new Body(emitter, form), size);
        pieces.forEach(
                () -> {
                    pieces.load(0, from, size);
                    pieces.store(form.vd(), size, 0);
                });
    }

    private long readFloat(Emitter emitter) {
        return form.size == Float.BYTES ? emitter.readSingle(first) : emitter.readLow(first);
    }
}
