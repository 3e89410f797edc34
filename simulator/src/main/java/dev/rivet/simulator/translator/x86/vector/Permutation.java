package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;
import static dev.rivet.simulator.translator.x86.encoding.Operand.indexed;
import static dev.rivet.simulator.translator.x86.encoding.Operand.plus;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.vector.Form.Source;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// Slides, gathers, compression and whole-register moves. A slide lays out its result in the
/// buffer, at an offset, and copies it from there.
final class Permutation extends VectorTemplate {
    private enum Kind {
        SLIDE_UP,
        SLIDE_DOWN,
        SLIDE_ONE_UP,
        SLIDE_ONE_DOWN,
        GATHER,
        GATHER_BY_HALFWORDS,
        COMPRESS,
        WHOLE_REGISTERS
    }

    private final Kind kind;
    private final int size;
    private final int scale;

    private Permutation(Form form, Kind kind) {
        super(form);
        this.kind = kind;
        size = form.size;
        scale = Integer.numberOfTrailingZeros(size);
    }

    static @Nullable VectorTemplate of(Form form) {
        Kind kind =
                switch (form.stem) {
                    case "vslideup" -> Kind.SLIDE_UP;
                    case "vslidedown" -> Kind.SLIDE_DOWN;
                    case "vslide1up", "vfslide1up" -> Kind.SLIDE_ONE_UP;
                    case "vslide1down", "vfslide1down" -> Kind.SLIDE_ONE_DOWN;
                    case "vrgather" -> Kind.GATHER;
                    case "vrgatherei16" -> Kind.GATHER_BY_HALFWORDS;
                    case "vcompress" -> Kind.COMPRESS;
                    case "vmvr" -> Kind.WHOLE_REGISTERS;
                    default -> null;
                };
        boolean isHalfPrecision = form.isFloat() && form.size < Float.BYTES;
        return kind == null || isHalfPrecision ? null : new Permutation(form, kind);
    }

    @Override
    void write(Emitter emitter) {
        switch (kind) {
            case SLIDE_UP -> slideUp(emitter);
            case SLIDE_DOWN -> slideDown(emitter);
            case SLIDE_ONE_UP, SLIDE_ONE_DOWN -> slideOne(emitter);
            case GATHER, GATHER_BY_HALFWORDS -> {
                if (form.source() == Source.VECTOR) {
                    gather(emitter);
                } else {
                    broadcast(emitter);
                }
            }
            case COMPRESS -> compress(emitter);
            case WHOLE_REGISTERS -> {
                int bytes = form.op.instruction.nf() * form.vlenb;
                Pieces.copy(emitter, form.vd(), form.vs2(), bytes, 1);
            }
        }
    }

    /// How many elements the body can have.
    private int count() {
        return form.length == 0 ? form.vlmax : form.length;
    }

    /// The operand for the element of an array that the scalar operand names, or else `limit`. It
    /// is based on rax, which copying leaves alone.
    private long slid(Emitter emitter, long array, int limit) {
        loadIndex(emitter, limit);
        emitter.asm.op(Opcode.LEA | WIDE, RAX, indexed(array, RAX, scale));
        return at(RAX, 0);
    }

    private void copy(Emitter emitter, long to, long from, int count) {
        Pieces.copy(emitter, to, from, count, size);
        emitter.returnBorrowed();
    }

    private void slideUp(Emitter emitter) {
        long moved = slid(emitter, BUFFER, count());
        copy(emitter, BUFFER, form.vd(), count());
        copy(emitter, moved, form.vs2(), count());
        deliver(emitter, BUFFER, size);
    }

    private void slideDown(Emitter emitter) {
        if (form.source() == Source.IMMEDIATE && form.op.imm + count() <= form.vlmax) {
            deliver(emitter, plus(form.vs2(), (int) form.op.imm * size), size);
            return;
        }
        long moved = slid(emitter, BUFFER, form.vlmax);
        copy(emitter, BUFFER, form.vs2(), form.vlmax);
        var zeros = new Pieces(emitter, new Body(emitter, count()), size);
        zeros.op(Avx.XOR, 0, 0, 0);
        zeros.forEach(() -> zeros.store(plus(BUFFER, form.vlmax * size), size, 0));
        emitter.returnBorrowed();
        deliver(emitter, moved, size);
    }

    private void slideOne(Emitter emitter) {
        boolean up = kind == Kind.SLIDE_ONE_UP;
        loadScalar(emitter, true);
        copy(emitter, plus(BUFFER, up ? size : 0), form.vs2(), count());
        if (!up) {
            emitter.asm.move(0, RDX, VL);
        }
        emitter.asm.store(size, up ? BUFFER : indexed(BUFFER, RDX, scale), RAX);
        deliver(emitter, plus(BUFFER, up ? 0 : size), size);
    }

    /// Loads the element of `vs2` that rax names into rax, or 0 if that is beyond VLMAX.
    private void fetch(Emitter emitter) {
        Assembler asm = emitter.asm;
        asm.opImmediate(Opcode.CMP | WIDE, RAX, form.vlmax);
        asm.op(Opcode.SBB | WIDE, RDX, RDX);
        asm.op(Opcode.AND | WIDE, RAX, RDX);
        asm.load(WIDE, size, false, RAX, indexed(form.vs2(), RAX, scale));
        asm.op(Opcode.AND | WIDE, RAX, RDX);
    }

    private void broadcast(Emitter emitter) {
        loadIndex(emitter, form.vlmax);
        fetch(emitter);
        var pieces = new Pieces(emitter, new Body(emitter, form), size);
        pieces.splat(1, size, RAX);
        pieces.forEach(
                () -> {
                    pieces.move(0, 1);
                    pieces.store(form.vd(), size, 0);
                });
    }

    private void gather(Emitter emitter) {
        int indexSize = kind == Kind.GATHER ? size : Short.BYTES;
        var body = new Body(emitter, form);
        body.forEachElement(
                () -> {
                    emitter.asm.load(
                            WIDE, indexSize, false, RAX, body.element(form.vs1(), indexSize));
                    fetch(emitter);
                    emitter.asm.store(size, body.element(form.vd(), size), RAX);
                });
    }

    private void compress(Emitter emitter) {
        Assembler asm = emitter.asm;
        var body = new Body(emitter, form, true, form.vs1());
        asm.op(Opcode.XOR, RAX, RAX);
        body.forEachElement(
                () -> {
                    asm.load(WIDE, size, false, RDX, body.element(form.vs2(), size));
                    asm.store(size, indexed(form.vd(), RAX, scale), RDX);
                    asm.opImmediate(Opcode.ADD, RAX, 1);
                });
    }
}
