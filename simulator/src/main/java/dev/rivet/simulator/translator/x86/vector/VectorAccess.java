package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;
import static dev.rivet.simulator.translator.x86.encoding.Operand.plus;

import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.encoding.Packed;
import dev.rivet.simulator.translator.x86.runtime.Constants;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.vector.RegisterGroup;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Vector loads and stores.
///
/// On a fault the interpreter starts the instruction again, so what was done before must bear
/// repeating, and must be no more than the interpreter does before its own trap. Going in element
/// order ensures that. A piece with inactive elements is read, and stored back, whole: no other
/// thread runs meanwhile, and if those bytes fault, the interpreter finds that they do not matter.
final class VectorAccess extends VectorTemplate {
    // Values of the mop field, and of lumop and sumop (RVV 1.0, sections 7.2 and 7.3).
    private static final int UNIT_STRIDE = 0;
    private static final int STRIDED = 2;
    private static final int WHOLE_REGISTERS = 0b01000;
    private static final int MASK = 0b01011;
    private static final int FAULT_ONLY_FIRST = 0b10000;

    private static final int MOST_SHUFFLED_FIELDS = 4;
    private static final int MOST_GATHERED_BYTES = 64;

    private final int addressing;
    private final int variant;
    private final boolean stores;
    private final int access;
    private final int size;
    private final int fields;
    private final boolean needsAlignment;

    private VectorAccess(Form form, boolean needsAlignment) {
        super(form);
        this.needsAlignment = needsAlignment;
        addressing = form.op.bits >> 26 & 3;
        variant = addressing == UNIT_STRIDE ? form.op.bits >> 20 & 31 : 0;
        stores = !form.operands.writesVd();
        access = stores ? Memory.WRITE : Memory.READ;
        size = Math.max(1, form.vdSize());
        fields = form.operands.vd().fields();
        second = addressing == STRIDED ? form.op.rs2 : NONE;
        need = addressing == STRIDED ? Need.NOTHING : Need.ADDRESS;
    }

    static @Nullable VectorTemplate of(Form form, boolean needsAlignment) {
        VectorAccess row = form.accessesMemory() ? new VectorAccess(form, needsAlignment) : null;
        return row != null && row.variant == MASK && form.length == 0 ? null : row;
    }

    @Override
    void write(Emitter emitter) {
        long base = emitter.read(first);
        long stride = emitter.read(second);
        if (needsAlignment && size > 1) {
            emitter.asm.opImmediate8(Opcode.TEST8_IMMEDIATE, base, size - 1);
            emitter.bailIf(Condition.NOT_EQUAL);
        }
        if (variant == WHOLE_REGISTERS) {
            int bytes = form.op.instruction.nf() * form.vlenb;
            contiguous(emitter, base, new Body(emitter, bytes), 1);
        } else if (variant == MASK) {
            contiguous(emitter, base, new Body(emitter, Math.ceilDiv(form.length, Byte.SIZE)), 1);
        } else {
            var body = new Body(emitter, form);
            boolean shuffles =
                    fields <= MOST_SHUFFLED_FIELDS
                            && !body.isSelective()
                            && body.count * size >= Pieces.HALF;
            if (addressing == UNIT_STRIDE && (fields == 1 || shuffles)) {
                contiguous(emitter, base, body, size);
            } else {
                byElement(emitter, base, stride, body);
            }
        }
    }

    private void contiguous(Emitter emitter, long base, Body body, int elementSize) {
        Assembler asm = emitter.asm;
        int segment = variant == WHOLE_REGISTERS ? elementSize : fields * elementSize;
        boolean isPlain = segment == elementSize;
        // Segments must be stored in order, so a store cannot work on two runs of them at once.
        int mostBytes = stores && !isPlain ? Pieces.HALF : Constants.VECTOR_BYTES;
        var pieces = new Pieces(emitter, body, elementSize, mostBytes);
        pieces.plan();
        int start = emitter.inRegister(base, RAX);
        emitter.requireAddress(first, start);
        prepareAccess(emitter, start, body.count * segment);
        body.forEachWindow(
                () -> {
                    if (body.hasIndex()) {
                        body.loadPosition(RAX);
                        asm.multiplyImmediate(0, RAX, RAX, segment);
                        asm.op(Opcode.ADD | WIDE, RAX, zeroExtended(emitter, base));
                    }
                    long window = at(Context.MEMORY, body.hasIndex() ? RAX : start, 0, 0);
                    pieces.forEachInWindow(
                            () -> movePiece(pieces, plus(window, body.lane * segment), isPlain));
                });
        emitter.accessed(first);
    }

    private static long zeroExtended(Emitter emitter, long base) {
        return emitter.isWide() ? base : emitter.inRegister(base, RDX);
    }

    /// A fault is an everyday event for a fault-only-first load, so it asks the page table.
    private void prepareAccess(Emitter emitter, int address, int length) {
        if (variant == FAULT_ONLY_FIRST) {
            emitter.requirePages(address, 0, length, access);
        } else {
            emitter.guard(address, 0, length, access);
        }
    }

    private void movePiece(Pieces pieces, long memory, boolean isPlain) {
        if (!isPlain) {
            shuffleSegments(pieces, memory);
        } else if (stores) {
            pieces.load(0, form.vd(), pieces.size);
            pieces.storeAt(memory, pieces.size, 0);
        } else {
            pieces.loadAt(0, memory, pieces.size);
            pieces.store(form.vd(), pieces.size, 0);
        }
    }

    /// Moves a piece of each field. Every output is put together from a shuffle of every input. The
    /// two halves of a host vector are shuffled alike, and serve consecutive runs of segments.
    private void shuffleSegments(Pieces pieces, long memory) {
        Assembler asm = pieces.asm;
        int output = MOST_SHUFFLED_FIELDS;
        int part = output + 1;
        boolean hasUpperHalf = pieces.lanes * size > Pieces.HALF;
        long upper = plus(memory, fields * Pieces.HALF);
        for (int input = 0; input < fields; input++) {
            if (stores) {
                pieces.move(input, field(pieces.body, input));
                continue;
            }
            asm.vex(Avx.LOAD, input, plus(memory, input * Pieces.HALF));
            if (hasUpperHalf) {
                asm.vex(Packed.INSERT_HALF, input, input, plus(upper, input * Pieces.HALF), 1);
            }
        }
        for (int out = 0; out < fields; out++) {
            for (int input = 0; input < fields; input++) {
                long order = pieces.emitter.constants.table(order(input, out));
                pieces.op(Packed.SHUFFLE_BYTES, input == 0 ? output : part, input, order);
                if (input != 0) {
                    pieces.op(Avx.OR, output, output, part);
                }
            }
            pieces.op(
                    Avx.STORE,
                    output,
                    stores ? plus(memory, out * Pieces.HALF) : field(pieces.body, out));
        }
    }

    private byte[] order(int input, int output) {
        byte[] order = new byte[Constants.VECTOR_BYTES];
        Arrays.fill(order, Pieces.NO_BYTE);
        int field = stores ? input : output;
        for (int inField = 0; inField < Pieces.HALF; inField++) {
            int inMemory = (inField / size * fields + field) * size + inField % size;
            if (inMemory / Pieces.HALF == (stores ? output : input)) {
                int inPiece = inMemory % Pieces.HALF;
                order[stores ? inPiece : inField] = (byte) (stores ? inField : inPiece);
            }
        }
        System.arraycopy(order, 0, order, Pieces.HALF, Pieces.HALF);
        return order;
    }

    private long field(Body body, int field) {
        return body.element(form.register(form.operands.vd().field(field)), size);
    }

    private void byElement(Emitter emitter, long base, long stride, Body body) {
        // A load must not overwrite its offsets while it may still have to start again.
        RegisterGroup data = form.operands.vd();
        RegisterGroup offsets = form.operands.vs2();
        boolean buffers =
                !stores
                        && offsets.exists()
                        && data.first() < offsets.end()
                        && offsets.first() < data.end();
        boolean gathers =
                !stores
                        && fields == 1
                        && body.isUnrolled()
                        && body.count * size <= MOST_GATHERED_BYTES;
        boolean isNearBase = addressing != STRIDED && form.vs2Size() < Long.BYTES;
        if (isNearBase && emitter.isWide()) {
            emitter.bailIf(emitter.testAddress(base));
        }
        body.forEachElement(
                () -> {
                    findSegment(emitter, base, stride, body);
                    if (!isNearBase && emitter.isWide()) {
                        emitter.bailIf(emitter.testAddress(RAX));
                    }
                    prepareAccess(emitter, RAX, fields * size);
                    if (gathers) {
                        gather(emitter.asm, body.lane * size);
                    } else {
                        moveSegment(emitter.asm, body, buffers);
                    }
                });
        if (gathers) {
            storeGathered(emitter.asm, body.count * size);
        } else if (buffers) {
            emitter.returnBorrowed();
            deliver(emitter, BUFFER, size);
        }
    }

    private void moveSegment(Assembler asm, Body body, boolean buffers) {
        for (int i = 0; i < fields; i++) {
            long memory = at(Context.MEMORY, RAX, 0, i * size);
            long register = buffers ? body.element(BUFFER, size) : field(body, i);
            asm.load(WIDE, size, false, RDX, stores ? register : memory);
            asm.store(size, stores ? memory : register, RDX);
        }
    }

    /// Collects a short result in host registers, 16 bytes in each. Stored element by element, it
    /// would stall the next instruction's wider load.
    private void gather(Assembler asm, int offset) {
        int register = offset / Pieces.HALF;
        long memory = at(Context.MEMORY, RAX, 0, 0);
        if (offset % Pieces.HALF == 0) {
            asm.vex(Packed.BROADCAST.of(size), register, memory);
        } else {
            asm.vex(
                    Packed.INSERT.of(size),
                    register,
                    register,
                    memory,
                    offset % Pieces.HALF / size);
        }
    }

    private void storeGathered(Assembler asm, int bytes) {
        for (int offset = 0; offset < bytes; offset += Constants.VECTOR_BYTES) {
            int register = offset / Pieces.HALF;
            if (bytes > Pieces.HALF) {
                asm.vex(Packed.INSERT_HALF, register, register, register + 1, 1);
            }
            asm.storeVector(
                    Math.min(bytes, Constants.VECTOR_BYTES), plus(form.vd(), offset), register);
        }
    }

    /// Computes the guest address of the current segment into rax.
    private void findSegment(Emitter emitter, long base, long stride, Body body) {
        Assembler asm = emitter.asm;
        int width = emitter.width;
        if (addressing == STRIDED && !body.hasIndex() && body.lane > 0) {
            asm.op(Opcode.ADD | width, RAX, stride);
            return;
        }
        if (addressing == STRIDED) {
            body.loadPosition(RAX);
            asm.op(Opcode.IMUL | width, RAX, stride);
        } else if (addressing == UNIT_STRIDE) {
            body.loadPosition(RAX);
            asm.multiplyImmediate(0, RAX, RAX, fields * size);
        } else {
            asm.load(WIDE, form.vs2Size(), false, RAX, body.element(form.vs2(), form.vs2Size()));
        }
        asm.op(Opcode.ADD | width, RAX, base);
    }
}
