package dev.rivet.compiler.vector.lower;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// The `alloca`s whose size is a multiple of `vscale`.
final class ScalableObjects extends Operands {
    ScalableObjects(Vocabulary shared) {
        super(shared);
    }

    /// An object of scalable size goes in the scalable part of the frame, if its place is fixed.
    int alloca(int value) {
        Type type = body.accessType(value);
        if (!type.hasScalableSize()) {
            return value;
        }
        for (int use = body.firstUse(value), next; use != NONE; use = next) {
            next = body.nextUse(use);
            if (is(body.user(use), Op.LIFETIME_START) || is(body.user(use), Op.LIFETIME_END)) {
                body.remove(body.user(use));
            }
        }
        long size = body.layout().size(type);
        if (!body.isStaticAlloca(value)
                || Math.max(size, body.unsignedValue(left(value))) > Short.MAX_VALUE) {
            body.setOperand(value, 0, build.mul(toWord(left(value)), count(size, true)));
            body.setAccessType(value, Type.I8);
            return value;
        }
        int registerBytes = unit.minVlen / Byte.SIZE;
        long alignment = body.alignment(value);
        // The scalable part is aligned as the stack is, and each slot in it as a register is.
        long padding =
                alignment > Math.min(registerBytes, body.layout().stackAlignment())
                        ? Math.ceilDiv(alignment, registerBytes)
                        : 0;
        long registers =
                Math.max(1, Math.ceilDiv(size * body.unsignedValue(left(value)), Long.BYTES))
                        + padding;
        int slot = pseudo(Pseudo.Kind.SLOT, Math.toIntExact(registers), Type.PTR);
        if (padding == 0) {
            return slot;
        }
        return build.cast(
                Op.INTTOPTR,
                build.immediate(
                        Op.AND, build.immediate(Op.ADD, toWord(slot), alignment - 1), -alignment),
                Type.PTR);
    }
}
