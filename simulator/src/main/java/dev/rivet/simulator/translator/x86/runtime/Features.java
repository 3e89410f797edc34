package dev.rivet.simulator.translator.x86.runtime;

import static dev.rivet.simulator.translator.system.NativeCalls.PROT_EXEC;
import static dev.rivet.simulator.translator.system.NativeCalls.PROT_READ;
import static dev.rivet.simulator.translator.system.NativeCalls.PROT_WRITE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RBX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RCX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDI;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;

import dev.rivet.simulator.memory.HostMemory;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.translator.system.NativeCalls;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import java.lang.foreign.MemorySegment;

/// The optional instructions that templates may use.
///
/// @param bitManipulation BMI1, BMI2, LZCNT and POPCNT
/// @param avx AVX, AVX2, FMA and F16C, with the kernel's support; without them, floating-point and
///   vector instructions are interpreted
public record Features(boolean bitManipulation, boolean avx) {
    public static final Features BASELINE = new Features(false, false);

    // Bits of CPUID leaf 1 in ecx, leaf 7 in ebx and leaf 0x80000001 in ecx, and of XCR0.
    private static final int FMA = 1 << 12;
    private static final int POPCNT = 1 << 23;
    private static final int OSXSAVE_BIT = 27;
    private static final int AVX = 1 << 28;
    private static final int F16C = 1 << 29;
    private static final int BMI1 = 1 << 3;
    private static final int AVX2 = 1 << 5;
    private static final int BMI2 = 1 << 8;
    private static final int LZCNT = 1 << 5;
    private static final int YMM_STATE = 0b110;

    // Where the probe leaves its answers.
    private static final int HIGHEST_LEAF = 2048;
    private static final int LEAF_1 = HIGHEST_LEAF + 4;
    private static final int LEAF_7 = LEAF_1 + 4;
    private static final int EXTENDED_LEAF = LEAF_7 + 4;
    private static final int XCR0 = EXTENDED_LEAF + 4;

    /// Asks the processor. Assumes nothing if the host gives no executable memory to ask with.
    public static Features detect() {
        long page = NativeCalls.reserve(Memory.PAGE_SIZE, PROT_READ | PROT_WRITE | PROT_EXEC);
        if (page == NativeCalls.MAP_FAILED) {
            return BASELINE;
        }
        probe().flushTo(NativeCalls.view(page, Memory.PAGE_SIZE));
        NativeCalls.run(MemorySegment.ofAddress(page), page);
        int leaf1 = HostMemory.get32(page + LEAF_1);
        int leaf7 =
                HostMemory.get32(page + HIGHEST_LEAF) >= 7 ? HostMemory.get32(page + LEAF_7) : 0;
        var features =
                new Features(
                        has(leaf1, POPCNT)
                                && has(leaf7, BMI1 | BMI2)
                                && has(HostMemory.get32(page + EXTENDED_LEAF), LZCNT),
                        has(leaf1, AVX | FMA | F16C)
                                && has(leaf7, AVX2)
                                && has(HostMemory.get32(page + XCR0), YMM_STATE));
        NativeCalls.release(page, Memory.PAGE_SIZE);
        return features;
    }

    private static boolean has(int bits, int wanted) {
        return (bits & wanted) == wanted;
    }

    private static Assembler probe() {
        var asm = new Assembler();
        asm.op(Opcode.PUSH, RBX);
        ask(asm, 0, RAX, HIGHEST_LEAF);
        ask(asm, 7, RBX, LEAF_7);
        ask(asm, 0x8000_0001L, RCX, EXTENDED_LEAF);
        ask(asm, 1, RCX, LEAF_1);
        asm.opImmediate8(Opcode.BT_IMMEDIATE, RCX, OSXSAVE_BIT);
        int noXsave = asm.jumpIf(Condition.ABOVE_OR_EQUAL);
        asm.moveImmediate(RCX, 0);
        asm.readExtendedControlRegister();
        asm.store(Integer.BYTES, at(RDI, XCR0), RAX);
        asm.bind(noXsave);
        asm.op(Opcode.POP, RBX);
        asm.op(Opcode.RET);
        return asm;
    }

    private static void ask(Assembler asm, long leaf, int answer, int offset) {
        asm.moveImmediate(RAX, leaf);
        asm.moveImmediate(RCX, 0);
        asm.op(Opcode.CPUID);
        asm.store(Integer.BYTES, at(RDI, offset), answer);
    }
}
