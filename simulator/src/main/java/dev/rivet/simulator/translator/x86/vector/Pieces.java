package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.YMM;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.isRegister;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.encoding.Packed;
import dev.rivet.simulator.translator.x86.runtime.Constants;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import java.util.Arrays;

/// Goes through a [Body] in pieces that fit a host vector, and moves them between memory and host
/// registers. All operands are worked on at one element size, the widest that the operation needs.
///
/// A piece of fewer than 16 bytes is repeated to fill its register, so that the spare elements
/// raise no floating-point flag that the real ones do not.
final class Pieces {
    /// Scratch registers that the methods here may change; templates keep their values in others.
    static final int SPARE = 3;

    static final int OTHER_SPARE = 4;

    static final int HALF = Constants.VECTOR_BYTES / 2;

    private static final int MOST_UNROLLED_PIECES = 8;

    /// In a byte shuffle, gives a zero.
    static final byte NO_BYTE = -1;

    final Emitter emitter;
    final Assembler asm;
    final Body body;

    /// The size that elements are worked on at.
    final int size;

    /// The elements in a piece.
    final int lanes;

    /// Whether instructions work on 32 bytes, as an opcode flag.
    private final int length;

    Pieces(Emitter emitter, Body body, int size) {
        this(emitter, body, size, Constants.VECTOR_BYTES);
    }

    Pieces(Emitter emitter, Body body, int size, int mostBytes) {
        this.emitter = emitter;
        this.body = body;
        this.size = size;
        asm = emitter.asm;
        lanes = Math.min(body.count, mostBytes / size);
        length = lanes * size > HALF ? YMM : 0;
    }

    /// Borrows the registers of the loop.
    void plan() {
        body.plan(lanes, MOST_UNROLLED_PIECES * lanes);
    }

    void forEach(Runnable code) {
        plan();
        body.forEachWindow(() -> forEachInWindow(code));
    }

    void forEachInWindow(Runnable code) {
        for (body.lane = 0; body.lane < body.window; body.lane += lanes) {
            code.run();
        }
    }

    /// Copies all of `count` elements, in ascending order.
    static void copy(Emitter emitter, long to, long from, int count, int size) {
        var pieces = new Pieces(emitter, new Body(emitter, count), size);
        pieces.forEach(
                () -> {
                    pieces.load(0, from, size);
                    pieces.store(to, size, 0);
                });
    }

    void op(int opcode, int target, long source) {
        asm.vex(opcode | length, target, source);
    }

    void op(int opcode, int target, int left, long right) {
        asm.vex(opcode | length, target, left, right);
    }

    void op(Packed operation, int target, int left, long right) {
        op(operation.of(size), target, left, right);
    }

    void op(int opcode, int target, int left, long right, int immediate) {
        asm.vex(opcode | length, target, left, right, immediate);
    }

    /// Shifts by a constant.
    void shift(Packed shift, int target, int source, int count) {
        op(shift, target, source, emitter.constants.table(Long.BYTES, count, 0));
    }

    void move(int target, long source) {
        if (source != target) {
            op(isRegister(source) ? Avx.MOVAPS : Avx.LOAD, target, source);
        }
    }

    /// Takes `chosen` where the mask is set, and `other` elsewhere.
    void blend(int target, int other, long chosen, int mask) {
        op(Packed.BLEND_BYTES, target, other, chosen, mask << 4);
    }

    long constant(long value) {
        return emitter.constants.splat(size, value);
    }

    /// Fills a host vector from a general register.
    void splat(int target, int elementSize, int register) {
        asm.vex(Avx.MOVD | WIDE, target, register);
        op(Packed.BROADCAST.of(elementSize), target, target);
    }

    /// Loads the current piece of an array as it is.
    void load(int target, long array, int elementSize) {
        loadAt(target, body.element(array, elementSize), elementSize);
    }

    void loadAt(int target, long memory, int elementSize) {
        int bytes = lanes * elementSize;
        int opcode =
                bytes < HALF ? Packed.BROADCAST.of(bytes) : Avx.LOAD | (bytes > HALF ? YMM : 0);
        asm.vex(opcode, target, memory);
    }

    /// Loads the current piece of an array, and extends its elements to the working size.
    void loadExtended(int target, long array, int elementSize, boolean signed) {
        if (elementSize == size) {
            load(target, array, size);
        } else if (lanes * size >= HALF) {
            op(Packed.extend(elementSize, size, signed), target, body.element(array, elementSize));
        } else {
            load(target, array, elementSize);
            op(Packed.extend(elementSize, size, signed), target, target);
        }
    }

    /// Truncates elements from the working size to a smaller one.
    void narrow(int register, int to) {
        if (to == size) {
            return;
        }
        byte[] order = new byte[Constants.VECTOR_BYTES];
        Arrays.fill(order, NO_BYTE);
        for (int i = 0; i < lanes * to; i++) {
            int from = i / to * size + i % to;
            // A shuffle stays within each half, so the upper one puts its bytes after the lower's.
            order[(from & HALF) + i] = (byte) (from % HALF);
        }
        op(Packed.SHUFFLE_BYTES, register, register, emitter.constants.table(order));
        if (length == YMM) {
            asm.vex(Packed.EXTRACT_HALF, register, 0, SPARE, 1);
            asm.vex(Avx.OR, register, register, SPARE);
        }
    }

    /// Stores the active elements of the current piece. It changes the register, and rdx.
    void store(long array, int elementSize, int register) {
        storeAt(body.element(array, elementSize), elementSize, register);
    }

    void storeAt(long memory, int elementSize, int register) {
        if (body.isSelective()) {
            activeLanes(SPARE, elementSize);
            loadAt(OTHER_SPARE, memory, elementSize);
            blend(register, OTHER_SPARE, register, SPARE);
        }
        asm.storeVector(lanes * elementSize, memory, register);
    }

    /// Gives the inactive elements of a register a constant value. It changes rdx.
    void fillInactive(int register, int elementSize, long value) {
        if (body.isSelective()) {
            activeLanes(SPARE, elementSize);
            op(Avx.LOAD, OTHER_SPARE, emitter.constants.splat(elementSize, value));
            blend(register, OTHER_SPARE, register, SPARE);
        }
    }

    void activeLanes(int target, int elementSize) {
        asm.move(WIDE, RDX, body.active);
        spreadBits(target, elementSize);
    }

    /// Turns the window's bits in rdx into elements of all ones or zeros, for the current piece.
    void spreadBits(int target, int elementSize) {
        if (body.lane != 0) {
            asm.opImmediate8(Opcode.SHR | WIDE, RDX, body.lane);
        }
        long[] bits = new long[Constants.VECTOR_BYTES / elementSize];
        byte[] bytes = new byte[bits.length];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = 1L << i % lanes % (Byte.SIZE * elementSize);
            bytes[i] = (byte) (i % lanes / Byte.SIZE);
        }
        splat(target, elementSize == 1 ? Integer.BYTES : elementSize, RDX);
        if (elementSize == 1) {
            op(Packed.SHUFFLE_BYTES, target, target, emitter.constants.table(bytes));
        }
        long table = emitter.constants.table(elementSize, bits);
        op(Avx.AND, target, target, table);
        op(Packed.EQUAL.of(elementSize), target, target, table);
    }

    /// Adds one bit for each element of a comparison's result to the window's bits in rax. It
    /// changes the register, and rdx.
    void gatherBits(int register) {
        int bits = body.lane == 0 ? RAX : RDX;
        if (Packed.SIGN_BITS.exists(size)) {
            op(Packed.SIGN_BITS.of(size), bits, register);
        } else {
            narrow(register, 1);
            asm.vex(Packed.SIGN_BITS.of(1), bits, register);
        }
        if (body.lane != 0) {
            asm.opImmediate8(Opcode.SHL | WIDE, RDX, body.lane);
            asm.op(Opcode.OR | WIDE, RAX, RDX);
        }
    }
}
