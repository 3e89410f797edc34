package dev.rivet.compiler.vector.expand;

import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;

/// A loop that reads the element before each of its own splices the last lane of the previous trip
/// onto this one. It then only needs to carry that lane, in the first place of a vector, and not
/// the whole vector and its length.
final class Recurrences extends Vocabulary {
    // The operands of a call of `vp.splice`.
    private static final int FIRST = 1;
    private static final int SECOND = 2;
    private static final int OFFSET = 3;
    private static final int FIRST_LENGTH = 5;
    private static final int LENGTH = 6;

    Recurrences(Vocabulary shared) {
        super(shared);
    }

    /// Changes the splice in place.
    void shorten(int splice) {
        int previous = body.operand(splice, FIRST);
        int length = body.operand(splice, FIRST_LENGTH);
        int block = body.block(previous);
        if (!body.isPhi(previous)
                || !body.isPhi(length)
                || body.block(length) != block
                || body.predecessorCount(block) != 2
                || body.predecessor(block, 0) == body.predecessor(block, 1)
                || !body.hasOneUse(previous)
                || body.isUndefined(body.operand(splice, SECOND))
                || !body.isInt(body.operand(splice, OFFSET), -1)) {
            return;
        }
        for (int edge = 0; edge < 2; edge++) {
            if (!is(body.last(body.predecessor(block, edge)), Op.JUMP)
                    && !is(body.last(body.predecessor(block, edge)), Op.BRANCH)) {
                return;
            }
        }
        for (int edge = 0; edge < 2; edge++) {
            int[] operands = body.operands(splice, 0);
            operands[FIRST] = body.operand(previous, edge);
            operands[SECOND] = body.poison(type(splice));
            operands[OFFSET + 1] = body.integer(type(operands[OFFSET + 1]), -1);
            operands[FIRST_LENGTH] = body.operand(length, edge);
            operands[LENGTH] = operands[FIRST_LENGTH];
            build.before(body.last(body.predecessor(block, edge)));
            body.setOperand(previous, edge, build.emitLike(splice, type(splice), operands));
        }
        body.setOperand(splice, FIRST_LENGTH, build.like(length, 1));
        build.before(splice);
    }
}
