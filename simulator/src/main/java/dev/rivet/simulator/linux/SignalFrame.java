package dev.rivet.simulator.linux;

import dev.rivet.core.elf.Bytes;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.memory.Memory;

/// The kernel's `rt_sigframe`: a `siginfo_t`, then a `ucontext_t` that ends in the registers, then
/// the vector state if the hart has one.
final class SignalFrame {
    static final int CONTEXT_OFFSET = SignalInfo.SIZE;
    static final int ALIGNMENT = 16;

    /// `uc_flags`, `uc_link` and the three fields of `uc_stack` come before the mask.
    private static final int WORDS_BEFORE_MASK = 5;

    private static final int MASK_ROOM = 128;

    /// Room for the Q extension's registers, whose last 8 bytes head the next extension's state.
    private static final int FLOAT_ROOM = 528;

    private static final int HEADER_SIZE = 8;
    private static final int VECTOR_MAGIC = 0x53465457;

    /// vstart, vl, vtype, vcsr, vlenb and a pointer to the registers.
    private static final int VECTOR_WORDS = 6;

    private final Hart hart;
    private final int word;
    private final int maskOffset;
    private final int integerOffset;
    private final int floatOffset;
    private final int vectorOffset;
    private final int vectorRegistersOffset;

    SignalFrame(Hart hart) {
        this.hart = hart;
        word = hart.xlen() / Byte.SIZE;
        maskOffset = CONTEXT_OFFSET + WORDS_BEFORE_MASK * word;
        integerOffset = (int) Bytes.alignUp(maskOffset + MASK_ROOM, ALIGNMENT);
        floatOffset = integerOffset + Hart.REGISTERS * word;
        vectorOffset = floatOffset + FLOAT_ROOM;
        vectorRegistersOffset = vectorOffset + VECTOR_WORDS * word;
    }

    /// Writes a frame below `top`, and returns its address.
    long push(long top, SignalInfo info, GuestThread thread, long mask) {
        var context = new Context(hart);
        int size = vectorRegistersOffset + context.v.length + HEADER_SIZE;
        long address = hart.address(top - size) & -ALIGNMENT;
        var frame = new Struct(size, word);
        System.arraycopy(info.encode(word).bytes(), 0, frame.bytes(), 0, SignalInfo.SIZE);
        frame.at(CONTEXT_OFFSET).word(0).word(0).word(thread.signalStack);
        frame.word(Signals.stackFlags(thread, hart)).word(thread.signalStackSize).u64(mask);
        frame.at(integerOffset).word(context.pc);
        for (int i = 1; i < Hart.REGISTERS; i++) {
            frame.word(context.x[i]);
        }
        for (long register : context.f) {
            frame.u64(register);
        }
        frame.u32(context.fcsr);
        if (context.v.length > 0) {
            frame.at(vectorOffset - HEADER_SIZE).u32(VECTOR_MAGIC).u32(size - vectorOffset);
            frame.word(context.vstart).word(context.vl).word(context.vtype).word(context.vcsr);
            frame.word(context.v.length / Hart.REGISTERS).word(address + vectorRegistersOffset);
            System.arraycopy(context.v, 0, frame.bytes(), vectorRegistersOffset, context.v.length);
        }
        hart.memory().write(address, frame.bytes());
        return address;
    }

    /// Puts a frame's registers back in the hart, and returns its signal mask.
    long pop(long address) {
        Memory memory = hart.memory();
        var context = new Context(hart);
        context.pc = loadWord(address + integerOffset, 0);
        for (int i = 0; i < Hart.REGISTERS; i++) {
            context.x[i] = loadWord(address + integerOffset, i);
            context.f[i] = memory.load64(address + floatOffset + (long) i * Long.BYTES);
        }
        context.fcsr = memory.load32(address + floatOffset + Hart.REGISTERS * Long.BYTES);
        if (memory.load32(address + vectorOffset - HEADER_SIZE) == VECTOR_MAGIC) {
            context.vstart = loadWord(address + vectorOffset, 0);
            context.vl = loadWord(address + vectorOffset, 1);
            context.vtype = loadWord(address + vectorOffset, 2);
            context.vcsr = loadWord(address + vectorOffset, 3);
            memory.read(address + vectorRegistersOffset, context.v, 0, context.v.length);
        }
        long mask = memory.load64(address + maskOffset);
        context.restore(hart);
        return mask;
    }

    private long loadWord(long array, int index) {
        return hart.memory().load(array + (long) index * word, word);
    }
}
