package dev.rivet.simulator.translator.x86.scalar;

import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Template;

/// A template whose operands are an instruction's own. As in the interpreter, one row serves the
/// register and the immediate form: if `second` is `NONE`, the operand is `immediate`.
abstract class ScalarTemplate extends Template {
    /// Whether it is one of RV64's instructions on 32-bit words.
    boolean isWord;

    final ScalarTemplate from(Op op) {
        pc = op.pc;
        target = op.rd;
        first = op.rs1;
        second = op.rs2;
        immediate = op.imm;
        return this;
    }

    final ScalarTemplate word() {
        isWord = true;
        return this;
    }

    /// Whether it never leaves host code, and has no effect but its result.
    boolean isPure() {
        return false;
    }

    final int width(Emitter emitter) {
        return isWord ? 0 : emitter.width;
    }

    final void finish(Emitter emitter, int register, int reach) {
        if (isWord) {
            emitter.writeWord(target, register);
        } else {
            emitter.write(target, register, reach);
        }
    }
}
