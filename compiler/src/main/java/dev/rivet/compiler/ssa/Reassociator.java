package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.analysis.Loops;
import java.util.Arrays;

/// Regroups `(x + a) + b` as `x + (a + b)` in a loop where only `x` changes, so that `a + b` can be
/// hoisted. It does so for each associative operation; for floats, where their flags allow it.
final class Reassociator extends Rewriter {
    private static final int ANY_ORDER = Flags.REASSOC | Flags.NSZ;

    private final Loops loops;

    /// For each value, the innermost loop in which it changes, or [Body#NONE].
    private final int[] changesIn;

    private Reassociator(Body body, Subtarget subtarget, Loops loops) {
        super(body, subtarget);
        this.loops = loops;
        this.changesIn = new int[body.valueCount()];
        Arrays.fill(changesIn, NONE);
    }

    /// @param order the blocks in reverse postorder
    static void run(Body body, Subtarget subtarget, Loops loops, int[] order) {
        var reassociator = new Reassociator(body, subtarget, loops);
        for (int block : order) {
            int loop = loops.loopOf(block);
            for (int value = body.first(block);
                    loop != NONE && value != NONE;
                    value = body.next(value)) {
                reassociator.visit(value, loop);
            }
        }
    }

    private void visit(int value, int loop) {
        boolean changes = !body.isPure(value) || body.isPhi(value);
        for (int i = 0; i < body.operandCount(value) && !changes; i++) {
            changes = changesIn(body.operand(value, i), loop);
        }
        changesIn[value] = changes ? loop : loops.parent(loop);
        if (changes && isAssociative(value)) {
            int side = changesIn(left(value), loop) ? 0 : 1;
            regroup(value, body.operand(value, side), body.operand(value, 1 - side), loop);
        }
    }

    private boolean changesIn(int value, int loop) {
        return changesIn[value] != NONE && loops.contains(loop, changesIn[value]);
    }

    private boolean isAssociative(int value) {
        return switch (body.op(value)) {
            case ADD, MUL, AND, OR, XOR -> true;
            case FADD, FMUL -> (body.flags(value) & (ANY_ORDER | Flags.STRICT)) == ANY_ORDER;
            default -> false;
        };
    }

    /// A small constant stays outside, where an address or an immediate takes it for nothing.
    private void regroup(int outer, int inner, int b, int loop) {
        if (body.op(inner) != body.op(outer)
                || !isAssociative(inner)
                || !body.hasOneUse(inner)
                || loops.loopOf(body.block(inner)) != loop
                || changesIn(b, loop)) {
            return;
        }
        int side = changesIn(left(inner), loop) ? 0 : 1;
        int x = body.operand(inner, side);
        int a = body.operand(inner, 1 - side);
        if (changesIn(a, loop)
                || body.isInt(a)
                || (body.isInt(b) && Masks.fitsImmediate(body.intValue(b)))) {
            return;
        }
        body.moveBefore(inner, outer);
        body.debugTrail().redefined(inner);
        body.setOperands(inner, a, b);
        body.setOperands(outer, x, inner);
        changesIn[inner] = loops.parent(loop);
        int kept =
                body.flags(inner) & body.flags(outer) & Flags.FAST_MATH & ~Flags.POISON_GENERATING;
        body.setFlags(inner, kept);
        body.setFlags(outer, kept);
    }
}
