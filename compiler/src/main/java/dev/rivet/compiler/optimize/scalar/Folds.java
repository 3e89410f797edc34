package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Bits;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;

/// A family of the [Simplifier]'s folds. A fold gives a value equal to the instruction, the
/// instruction itself if it changed that in place, [#REMOVE], or `NONE`.
abstract class Folds extends Editor {
    /// The instruction has no users, and can go.
    static final int REMOVE = -2;

    static final int NO_WRAP = Flags.NSW | Flags.NUW;

    private static final int MAX_STEPS_BACK = 8;

    final Bits known;

    Folds(Routine routine) {
        super(routine);
        known = new Bits(body);
    }

    abstract int fold(int value);

    final int apply(int value) {
        builder.before(value);
        return fold(value);
    }

    final int zero(int like) {
        return builder.like(like, 0);
    }

    /// The right operand of `value`, sign-extended even from an `i1`.
    final long signed(int value) {
        return body.signedValue(right(value));
    }

    final long unsigned(int value) {
        return body.unsignedValue(right(value));
    }

    final boolean isSole(int value, Op op) {
        return is(value, op) && body.hasOneUse(value);
    }

    final boolean isSoleWithConstant(int value, Op op) {
        return isWithConstant(value, op) && body.hasOneUse(value);
    }

    /// Changes an operand in place, to one for which the flags may not hold.
    final int withOperand(int value, int index, int operand) {
        int old = body.operand(value, index);
        body.setOperand(value, index, operand);
        dropFlags(value, Flags.POISON_GENERATING);
        if (!body.isUsed(old) && body.block(old) != NONE && body.isPure(old) && !body.isPhi(old)) {
            erase(old);
        }
        return value;
    }

    /// An operand of `value`, or further back, that agrees with it in the bits of `needed`.
    final int within(int value, long needed) {
        int found = value;
        for (int i = 0; i < MAX_STEPS_BACK && isNumber(found) && body.op(found).isBinary(); i++) {
            int simpler = simplerWithin(found, needed);
            if (simpler == NONE) {
                break;
            }
            found = simpler;
        }
        return found;
    }

    private int simplerWithin(int value, long needed) {
        Op op = body.op(value);
        if (op == Op.AND) {
            return body.isInt(right(value)) && (needed & ~signed(value)) == 0 ? left(value) : NONE;
        } else if (op != Op.OR && op != Op.XOR && op != Op.ADD) {
            return NONE;
        }
        long felt = op == Op.ADD ? Masks.low(Masks.length(needed)) : needed;
        if ((known.ones(right(value)) & felt) == 0) {
            return left(value);
        }
        return (known.ones(left(value)) & felt) == 0 ? right(value) : NONE;
    }
}
