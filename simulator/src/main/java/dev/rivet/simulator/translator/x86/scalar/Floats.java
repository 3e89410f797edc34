package dev.rivet.simulator.translator.x86.scalar;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.writer.Emitter;

/// Scalar floating-point sequences that vector templates use too.
public final class Floats {
    private Floats() {}

    /// Loads 2, 4 or 8 bytes into an `f` register, NaN-boxed, given the register from `target`.
    public static void load(Emitter emitter, int guest, int register, int size, long memory) {
        if (size == Double.BYTES) {
            emitter.asm.vex(Avx.LOAD64, register, memory);
        } else {
            emitter.asm.vex(Avx.PCMPEQD, 1, 1, 1);
            emitter.asm.vex(
                    size == Float.BYTES ? Avx.INSERTPS : Avx.PINSRW, register, 1, memory, 0);
        }
        emitter.writeFloat(guest, register, size < Double.BYTES);
    }

    /// Puts the minimum or maximum in xmm0, and changes xmm3. It gives up on a NaN.
    public static void extreme(Emitter emitter, int opcode, int size, int left, int right) {
        Assembler asm = emitter.asm;
        asm.vex(Avx.packed(Avx.UCOMI, size), left, right);
        emitter.bailIf(Condition.PARITY);
        // Of two zeros the host takes the second, so trying both orders lets the sign be chosen.
        asm.vex(Avx.scalar(opcode, size), 3, left, right);
        asm.vex(Avx.scalar(opcode, size), 0, right, left);
        asm.vex(opcode == Avx.FMIN ? Avx.OR : Avx.AND, 0, 0, 3);
    }
}
