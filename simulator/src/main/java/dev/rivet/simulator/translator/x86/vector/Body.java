package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;
import static dev.rivet.simulator.translator.x86.encoding.Operand.indexed;
import static dev.rivet.simulator.translator.x86.encoding.Operand.plus;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.writer.Emitter;

/// Writes the loop over the elements of one instruction.
///
/// The loop goes by *windows* of up to 64 elements, so that a general register holds one bit for
/// each. If the body is [#isSelective], [#active] has those that are both unmasked and below `vl`.
/// There is no loop if one window covers all. Loops borrow host registers, so a template must read
/// its scalar sources first.
final class Body {
    static final int LARGEST_WINDOW = Long.SIZE;

    private static final int NO_INDEX = -1;
    private static final int MOST_UNROLLED_ELEMENTS = 16;

    private final Emitter emitter;
    private final Assembler asm;

    /// Whether `vl` is only known at run time.
    private final boolean isOpen;

    private final boolean isMasked;
    private final long mask;

    /// How many elements there are, or can be; a power of two.
    final int count;

    /// The elements in a window; a power of two.
    int window;

    int active;

    /// The position in the loop is this register, if there is one, plus [#lane].
    private int index = NO_INDEX;

    int lane;

    Body(Emitter emitter, Form form) {
        this(emitter, form, form.isMasked(), form.register(0));
    }

    Body(Emitter emitter, Form form, boolean isMasked, long mask) {
        this(
                emitter,
                form.length == 0 ? form.vlmax : form.length,
                form.length == 0,
                isMasked,
                mask);
    }

    /// All of `count` elements, whatever `vl` is.
    Body(Emitter emitter, int count) {
        this(emitter, count, false, false, 0);
    }

    private Body(Emitter emitter, int count, boolean isOpen, boolean isMasked, long mask) {
        this.emitter = emitter;
        this.count = count;
        this.isOpen = isOpen;
        this.isMasked = isMasked;
        this.mask = mask;
        asm = emitter.asm;
    }

    boolean isSelective() {
        return isOpen || isMasked;
    }

    /// Whether [#forEachElement] writes its code once for each element.
    boolean isUnrolled() {
        return !isSelective() && count <= MOST_UNROLLED_ELEMENTS;
    }

    /// Chooses the window, and borrows registers. A window holds at least `least` elements, and up
    /// to `most` where that cannot be wasted on a tail.
    void plan(int least, int most) {
        window =
                Math.min(
                        Math.min(count, LARGEST_WINDOW),
                        Math.max(isOpen ? least : most, Byte.SIZE));
        index = window < count ? emitter.borrow() : NO_INDEX;
        active = isSelective() ? emitter.borrow() : 0;
    }

    /// The code of a window may change rax and rdx.
    void forEachWindow(Runnable code) {
        if (index != NO_INDEX) {
            asm.op(Opcode.XOR, index, index);
        }
        int top = asm.position();
        if (isSelective()) {
            findActive();
        }
        lane = 0;
        code.run();
        if (index != NO_INDEX) {
            asm.opImmediate(Opcode.ADD, index, window);
            if (isOpen) {
                asm.op(Opcode.CMP, index, VectorTemplate.VL);
            } else {
                asm.opImmediate(Opcode.CMP, index, count);
            }
            asm.jumpIf(Condition.BELOW, top);
        }
    }

    /// Runs code for each active element, in order. The loop itself keeps rax.
    void forEachElement(Runnable code) {
        if (isUnrolled()) {
            for (lane = 0; lane < count; lane++) {
                code.run();
            }
            return;
        }
        plan(LARGEST_WINDOW, LARGEST_WINDOW);
        int bits = isSelective() ? active : emitter.borrow();
        int element = emitter.borrow();
        forEachWindow(() -> forEachBit(bits, element, code));
    }

    private void forEachBit(int bits, int element, Runnable code) {
        if (!isSelective()) {
            asm.moveImmediate(bits, allOfWindow());
        }
        asm.op(Opcode.TEST | WIDE, bits, bits);
        int none = asm.jumpIf(Condition.EQUAL);
        int top = asm.position();
        asm.op(Opcode.TZCNT | WIDE, element, bits);
        int windowIndex = index;
        if (windowIndex != NO_INDEX) {
            asm.op(Opcode.ADD, element, windowIndex);
        }
        index = element;
        code.run();
        index = windowIndex;
        asm.vex(Opcode.BLSR | WIDE, Opcode.BLSR_DIGIT, bits, bits);
        asm.jumpIf(Condition.NOT_EQUAL, top);
        asm.bind(none);
    }

    boolean hasIndex() {
        return index != NO_INDEX;
    }

    /// Loads the number of the current element. It keeps the flags.
    void loadPosition(int register) {
        if (index == NO_INDEX) {
            asm.moveImmediate(register, lane);
        } else {
            asm.op(Opcode.LEA, register, at(index, lane));
        }
    }

    /// The operand for the current element of an array.
    long element(long array, int size) {
        long element = plus(array, lane * size);
        return index == NO_INDEX
                ? element
                : indexed(element, index, Integer.numberOfTrailingZeros(size));
    }

    /// Loads the window's bits of a mask register, and may leave others above them. It changes rdx.
    void loadBits(int register, long maskRegister) {
        asm.load(WIDE, maskBytes(), false, register, bitsOf(maskRegister));
    }

    /// Clears the bits of a register that are not those of active elements.
    void keepActive(int register) {
        if (isSelective()) {
            asm.op(Opcode.AND | WIDE, register, active);
        } else if (window < Byte.SIZE) {
            asm.opImmediate(Opcode.AND, register, (int) allOfWindow());
        }
    }

    /// Stores the bits in rax to the active elements of a mask register. It changes rax and rdx.
    void storeBits(long maskRegister) {
        if (isSelective() || window < Byte.SIZE) {
            loadBits(RDX, maskRegister);
            asm.op(Opcode.XOR | WIDE, RAX, RDX);
            keepActive(RAX);
            asm.op(Opcode.XOR | WIDE, RAX, RDX);
        }
        asm.store(maskBytes(), bitsOf(maskRegister), RAX);
    }

    private long allOfWindow() {
        return -1L >>> (Long.SIZE - window);
    }

    private int maskBytes() {
        return Math.ceilDiv(window, Byte.SIZE);
    }

    private long bitsOf(long maskRegister) {
        if (index == NO_INDEX) {
            return maskRegister;
        }
        asm.move(0, RDX, index);
        asm.opImmediate8(Opcode.SHR, RDX, 3);
        return indexed(maskRegister, RDX, 0);
    }

    private void findActive() {
        if (isMasked) {
            loadBits(active, mask);
        } else {
            asm.moveImmediate(active, allOfWindow());
        }
        if (isOpen) {
            asm.move(0, RDX, VectorTemplate.VL);
            if (index != NO_INDEX) {
                // The instruction below reads only the low byte of its count.
                long limit = emitter.constants.splat(Integer.BYTES, window);
                asm.op(Opcode.SUB, RDX, index);
                asm.op(Opcode.CMP, RDX, limit);
                asm.op(Opcode.conditionalMove(Condition.ABOVE), RDX, limit);
            }
            asm.vex(Opcode.BZHI | WIDE, active, RDX, active);
        } else if (window < Byte.SIZE) {
            asm.opImmediate(Opcode.AND, active, (int) allOfWindow());
        }
    }
}
