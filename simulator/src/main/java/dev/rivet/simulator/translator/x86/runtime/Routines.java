package dev.rivet.simulator.translator.x86.runtime;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R12;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R13;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R14;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R15;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RBP;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RBX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDI;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.REGISTER_COUNT;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RSP;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;
import static dev.rivet.simulator.translator.x86.runtime.Context.word;

import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;

/// The shared code at the start of the code area, by position.
///
/// A guest call is a host `call`, and a guest return a host `ret`, so the processor predicts both.
/// That is only a guess: the code after each call checks that `ra` is what it expects, and
/// otherwise looks `ra` up. The host stack starts afresh on each entry from Java.
public final class Routines {
    private static final int[] CALLEE_SAVED = {RBX, RBP, R12, R13, R14, R15};

    /// Called, so that Java learns from the return address which exit was taken.
    public final int exit;

    /// Leaves for Java, to go on at the guest address in rax.
    public final int exitToRax;

    /// Jumps to the guest address in rax, ignoring its lowest bit.
    public final int lookUp;

    /// Jumps to the guest address in `ra`.
    public final int lookUpLink;

    /// Leaves for Java, to go on at the guest address in `ra`.
    public final int exitToLink;

    /// Takes the context's address by the C convention, and starts at its `ENTRY`.
    public final int enter;

    private final Assembler asm;
    private final Convention convention;

    public Routines(Assembler asm, Convention convention, long memoryBase) {
        this.asm = asm;
        this.convention = convention;
        // The fault handler comes to position 0. Pretend that the faulting instruction was a call,
        // and show that it was not in the sign bit of the return address.
        asm.opImmediate(Opcode.ADD | WIDE, RAX, 1);
        asm.opImmediate8(Opcode.BTS_IMMEDIATE | WIDE, RAX, Long.SIZE - 1);
        asm.op(Opcode.PUSH, RAX);
        exit = asm.position();
        writeExit();
        exitToLink = asm.position();
        asm.move(convention.width, RAX, Convention.LINK);
        exitToRax = asm.position();
        asm.call(exit);
        asm.align(16);
        lookUpLink = asm.position();
        asm.move(convention.width, RAX, Convention.LINK);
        lookUp = asm.position();
        writeLookUp();
        enter = asm.position();
        writeEntry(memoryBase);
    }

    /// Starts an indirect jump to the address in rax. If the jump that it returns is not taken,
    /// [#probedCode] holds the destination.
    public static int probe(Assembler asm) {
        hash(asm);
        asm.op(Opcode.CMP | WIDE, RAX, JumpTable.KEY);
        return asm.jumpIf(Condition.NOT_EQUAL);
    }

    public static long probedCode() {
        return JumpTable.CODE;
    }

    private static void hash(Assembler asm) {
        asm.move(0, RDX, RAX);
        asm.opImmediate(Opcode.AND, RDX, JumpTable.HASH_MASK);
    }

    private void writeLookUp() {
        asm.opImmediate(Opcode.AND | WIDE, RAX, -2);
        hash(asm);
        asm.opImmediate(Opcode.SUB | WIDE, RDX, 2);
        int search = asm.position();
        asm.opImmediate(Opcode.ADD | WIDE, RDX, 2);
        asm.opImmediate(Opcode.CMP | WIDE, JumpTable.KEY, 0);
        asm.jumpIf(Condition.EQUAL, exitToRax);
        asm.op(Opcode.CMP | WIDE, RAX, JumpTable.KEY);
        asm.jumpIf(Condition.NOT_EQUAL, search);
        asm.op(Opcode.JUMP_INDIRECT, JumpTable.CODE);
    }

    private void writeEntry(long memoryBase) {
        for (int register : CALLEE_SAVED) {
            asm.op(Opcode.PUSH, register);
        }
        asm.op(Opcode.LEA | WIDE, Context.BASE, at(RDI, Context.BIAS));
        asm.store(Long.BYTES, word(Context.JAVA_STACK), RSP);
        asm.move(WIDE, RSP, RDI);
        asm.op(Opcode.STMXCSR, word(Context.JAVA_MXCSR));
        asm.op(Opcode.LDMXCSR, word(Context.MXCSR));
        asm.moveImmediate(Context.MEMORY, memoryBase);
        asm.move(WIDE, Context.FUEL, word(Context.START_FUEL));
        for (int host = 0; host < Convention.HOSTS; host++) {
            if (convention.guestIn(host) != Step.NONE) {
                convention.load(asm, host, convention.guestIn(host));
            }
        }
        // A return from a call made before this entry comes back here, and renews the frame.
        asm.op(Opcode.CALL_INDIRECT, word(Context.ENTRY));
        int bottom = asm.position();
        asm.call(lookUpLink);
        asm.jump(bottom);
    }

    private void writeExit() {
        asm.op(Opcode.POP, word(Context.EXIT));
        for (int register = 0; register < REGISTER_COUNT; register++) {
            asm.store(Long.BYTES, word(Context.HOST_REGISTERS + register), register);
        }
        for (int host = Convention.FIRST_XMM; host < Convention.HOSTS; host++) {
            if (convention.guestIn(host) != Step.NONE) {
                int register = host - Convention.FIRST_XMM;
                asm.vex(Avx.STORE64, register, word(Context.HOST_REGISTERS + host));
            }
        }
        if (convention.features.avx()) {
            asm.zeroUpperHalves();
        }
        asm.op(Opcode.STMXCSR, word(Context.MXCSR));
        asm.op(Opcode.LDMXCSR, word(Context.JAVA_MXCSR));
        asm.move(WIDE, RSP, word(Context.JAVA_STACK));
        for (int i = CALLEE_SAVED.length - 1; i >= 0; i--) {
            asm.op(Opcode.POP, CALLEE_SAVED[i]);
        }
        asm.op(Opcode.RET);
    }
}
