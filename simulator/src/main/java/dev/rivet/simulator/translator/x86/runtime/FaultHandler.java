package dev.rivet.simulator.translator.x86.runtime;

import static dev.rivet.simulator.translator.system.NativeCalls.PROT_EXEC;
import static dev.rivet.simulator.translator.system.NativeCalls.PROT_READ;
import static dev.rivet.simulator.translator.system.NativeCalls.PROT_WRITE;
import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R8;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RCX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;

import dev.rivet.simulator.memory.HostMemory;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.translator.system.NativeCalls;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;

/// The process's SIGSEGV handler, installed once in front of the JVM's own and never removed.
///
/// It keeps no list of guests. Generated code is known by its registers: `Context.BASE` is at the
/// fixed distance from `Context.MEMORY` that [AddressSpace] gives, and the faulting instruction
/// lies in the code just below. The handler resumes such a thread at the start of that code, with
/// the instruction's address in rax. Any other fault goes on to the JVM.
public final class FaultHandler {
    private static final int SIGSEGV = 11;

    /// `struct sigaction` starts with the handler; its mask and flags stay the JVM's.
    private static final int ACTION_SIZE = 152;

    private static final int PREVIOUS_ACTION = 2048;
    private static final int ACTION = PREVIOUS_ACTION + ACTION_SIZE;

    // Saved registers in the `ucontext_t` that the handler's third argument points to.
    private static final long SAVED_R15 = saved(7);
    private static final long SAVED_RBP = saved(10);
    private static final long SAVED_RAX = saved(13);
    private static final long SAVED_RIP = saved(16);

    private static final boolean INSTALLED = installOnce();

    private FaultHandler() {}

    /// Returns whether the handler is in place.
    public static boolean install() {
        return INSTALLED;
    }

    private static long saved(int index) {
        return at(RDX, 40 + index * Long.BYTES);
    }

    private static boolean installOnce() {
        long page = NativeCalls.reserve(Memory.PAGE_SIZE, PROT_READ | PROT_WRITE);
        if (page == NativeCalls.MAP_FAILED
                || !NativeCalls.sigaction(SIGSEGV, 0, page + PREVIOUS_ACTION)) {
            return false;
        }
        long previous = HostMemory.get64(page + PREVIOUS_ACTION);
        handler(previous).flushTo(NativeCalls.view(page, PREVIOUS_ACTION));
        HostMemory.copy(page + PREVIOUS_ACTION, page + ACTION, ACTION_SIZE);
        HostMemory.put64(page + ACTION, page);
        return NativeCalls.protect(page, Memory.PAGE_SIZE, PROT_READ | PROT_EXEC)
                && NativeCalls.sigaction(SIGSEGV, page + ACTION, 0);
    }

    private static Assembler handler(long previous) {
        var asm = new Assembler();
        asm.moveImmediate(RCX, AddressSpace.REACH);
        asm.op(Opcode.ADD | WIDE, RCX, SAVED_R15);
        asm.op(Opcode.LEA | WIDE, RAX, at(RCX, AddressSpace.CODE_TO_CONTEXT));
        asm.op(Opcode.CMP | WIDE, RAX, SAVED_RBP);
        int otherRegisters = asm.jumpIf(Condition.NOT_EQUAL);
        asm.move(WIDE, R8, SAVED_RIP);
        asm.move(WIDE, RAX, R8);
        asm.op(Opcode.SUB | WIDE, RAX, RCX);
        asm.opImmediate(Opcode.CMP | WIDE, RAX, AddressSpace.CODE_SIZE);
        int otherCode = asm.jumpIf(Condition.ABOVE_OR_EQUAL);
        asm.store(Long.BYTES, SAVED_RAX, R8);
        asm.store(Long.BYTES, SAVED_RIP, RCX);
        asm.op(Opcode.RET);
        asm.bind(otherRegisters);
        asm.bind(otherCode);
        asm.moveImmediate(RAX, previous);
        asm.op(Opcode.JUMP_INDIRECT, RAX);
        return asm;
    }
}
