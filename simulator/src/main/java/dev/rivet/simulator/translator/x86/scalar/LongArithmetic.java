package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.writer.Emitter;

/// Multiplication and division that leave their two results in rax and rdx, as RISC-V defines them.
/// Neither operand may be in one of those.
public final class LongArithmetic {
    private LongArithmetic() {}

    /// The high half goes to rdx.
    public static void multiply(Assembler asm, int width, boolean signed, long a, long b) {
        asm.move(width, RAX, a);
        asm.op((signed ? Opcode.IMUL_LONG : Opcode.MUL_LONG) | width, b);
    }

    public static void multiplySignedByUnsigned(Assembler asm, int width, long a, long b) {
        multiply(asm, width, false, a, b);
        // Read as unsigned, a negative `a` is 2^XLEN too large, and the high half `b` too large.
        asm.move(width, RAX, a);
        asm.opImmediate8(Opcode.SAR | width, RAX, Long.SIZE - 1);
        asm.op(Opcode.AND | width, RAX, b);
        asm.op(Opcode.SUB | width, RDX, RAX);
    }

    /// The quotient goes to rax. The host would trap on a divisor of 0, and may on one of -1.
    public static void divide(Emitter emitter, int width, boolean signed, long a, long b) {
        Assembler asm = emitter.asm;
        asm.move(width, RAX, a);
        int special;
        if (signed) {
            asm.move(width, RDX, b);
            asm.opImmediate(Opcode.ADD | width, RDX, 1);
            asm.opImmediate(Opcode.CMP | width, RDX, 1);
            special = asm.jumpIf(Condition.BELOW_OR_EQUAL);
            asm.op(Opcode.SIGN_TO_RDX | width);
        } else {
            emitter.compareImmediate(width, b, 0);
            special = asm.jumpIf(Condition.EQUAL);
            asm.op(Opcode.XOR, RDX, RDX);
        }
        asm.op((signed ? Opcode.IDIV : Opcode.DIV) | width, b);
        emitter.detour(special, () -> divideSpecially(asm, width, a, b));
    }

    /// By 0 the quotient is -1 and the remainder `a`; by -1 they are `-a` and 0. So `b` is a mask.
    private static void divideSpecially(Assembler asm, int width, long a, long b) {
        asm.move(width, RDX, b);
        asm.op(Opcode.NOT | width, RDX);
        asm.op(Opcode.NEG | width, RAX);
        asm.op(Opcode.OR | width, RAX, RDX);
        asm.op(Opcode.AND | width, RDX, a);
    }
}
