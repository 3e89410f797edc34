package dev.rivet.compiler.ssa;

import static dev.rivet.compiler.ssa.Masks.fitsImmediate;
import static dev.rivet.compiler.ssa.Masks.isPowerOfTwo;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Body;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;

/// Gives each select its cheapest form: arithmetic on the condition, Zicond, or a branch.
///
/// A branch absorbs its comparison and skips the move half of the time, so it costs about two
/// instructions. Arithmetic is chosen where it costs no more. Selects that remain are for Zicond.
public final class SelectLowering extends Rewriter {
    /// How far apart two selects on one condition may stand and still share a branch.
    private static final int MAX_GAP = 8;

    private SelectLowering(Body body, Subtarget subtarget) {
        super(body, subtarget);
    }

    public static void run(Body body, Subtarget subtarget) {
        var lowering = new SelectLowering(body, subtarget);
        int end = body.blockCount();
        for (int block = 0; block < end; block++) {
            // Backwards, so that each split moves only what lies before the previous one.
            int value = body.isPlaced(block) ? body.last(block) : NONE;
            while (value != NONE) {
                value = body.op(value) == Op.SELECT ? lowering.lower(value) : body.previous(value);
            }
        }
    }

    /// Returns the instruction to look at next.
    private int lower(int select) {
        int previous = body.previous(select);
        if (body.type(select) == register) {
            builder.before(select);
            int result = arithmetic(left(select), right(select), body.operand(select, 2));
            if (result != NONE) {
                body.replace(select, result);
                return previous;
            } else if (subtarget.has(Extension.ZICOND) && !subtarget.minSize()) {
                return previous;
            }
        }
        int block = body.block(select);
        branchAround(gather(select), select);
        return body.last(block);
    }

    private int arithmetic(int condition, int ifTrue, int ifFalse) {
        if (isSignTest(condition)) {
            boolean negative = body.predicate(condition) == Predicate.SLT;
            int ifNegative = negative ? ifTrue : ifFalse;
            if (body.isInt(negative ? ifFalse : ifTrue, 0)) {
                return builder.and(builder.ashr(left(condition), xlen - 1), ifNegative);
            }
        }
        if (body.isInt(ifTrue) && body.isInt(ifFalse)) {
            return betweenConstants(condition, body.intValue(ifTrue), body.intValue(ifFalse));
        } else if (isWith(ifTrue, Op.ADD, 1) && left(ifTrue) == ifFalse && costsOne(condition)) {
            return builder.add(ifFalse, condition);
        } else if (is(condition, Op.ICMP) || subtarget.has(Extension.ZICOND)) {
            return NONE;
        } else if (body.isInt(ifFalse, 0)) {
            return builder.and(builder.negate(condition), ifTrue);
        }
        return body.isInt(ifTrue, 0) ? builder.and(plus(condition, -1), ifFalse) : NONE;
    }

    private int betweenConstants(int condition, long ifTrue, long ifFalse) {
        long step = ifTrue - ifFalse;
        if (!fitsImmediate(ifFalse)) {
            return NONE;
        } else if (step == 1 || (ifFalse == 0 && isPowerOfTwo(step))) {
            return plus(times(condition, step), ifFalse);
        } else if (step == -1) {
            return ifFalse == 1
                    ? builder.immediate(Op.XOR, condition, 1)
                    : builder.sub(number(ifFalse), condition);
        }
        return NONE;
    }

    private boolean isSignTest(int condition) {
        return isWith(condition, Op.ICMP, 0)
                && (body.predicate(condition) == Predicate.SLT
                        || body.predicate(condition) == Predicate.SGE);
    }

    /// Whether at most one instruction puts `condition` in a register.
    private boolean costsOne(int condition) {
        if (!is(condition, Op.ICMP)) {
            return true;
        }
        Predicate predicate = body.predicate(condition);
        return predicate.isEquality()
                ? body.isInt(right(condition), 0)
                : !predicate.holdsFor(Predicate.Outcome.EQUAL);
    }

    /// Moves the nearby selects on the same condition down to `last`, and returns the first.
    private int gather(int last) {
        int first = last;
        int value = body.previous(last);
        for (int gap = 0; value != NONE && gap < MAX_GAP && !body.isPhi(value); gap++) {
            int previous = body.previous(value);
            if (is(value, Op.SELECT) && left(value) == left(last) && !isUsedBetween(value, first)) {
                body.moveBefore(value, first);
                first = value;
                gap = 0;
            }
            value = previous;
        }
        return first;
    }

    private boolean isUsedBetween(int value, int end) {
        for (int user = body.next(value); user != end; user = body.next(user)) {
            for (int i = 0; i < body.operandCount(user); i++) {
                if (body.operand(user, i) == value) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Replaces the selects from `first` to `last` by phis, after a branch around an empty arm.
    /// Later passes sink the arm's values into it.
    private void branchAround(int first, int last) {
        int head = body.block(first);
        int condition = left(first);
        boolean armIsTrue = sinkingGain(right(last)) > sinkingGain(body.operand(last, 2));
        Metadata.Node profile = body.metadata(last).get("prof");
        int tail = body.splitBefore(body.next(last));
        int arm = body.addBlockAfter(head);
        builder.before(last).atEnd(arm).jump(tail);
        int branch =
                builder.atEnd(head)
                        .branch(condition, armIsTrue ? arm : tail, armIsTrue ? tail : arm);
        if (profile != null) {
            body.setMetadata(branch, body.metadata(branch).with("prof", profile));
        }
        for (int select = first; select != branch; select = body.next(select)) {
            int phi = builder.phi(tail, body.type(select));
            body.setOperand(phi, 0, inputOf(select, armIsTrue ? 1 : 2, tail));
            body.setOperand(phi, 1, inputOf(select, armIsTrue ? 2 : 1, tail));
            body.replace(select, phi);
        }
    }

    /// An operand that was an earlier select of the same group is now a phi of `tail`, and stands
    /// for its own input on the same side.
    private int inputOf(int select, int operand, int tail) {
        int input = body.operand(select, operand);
        if (body.block(input) != tail) {
            return input;
        }
        int head = body.predecessor(tail, 1);
        boolean viaArm = body.successor(head, operand - 1) != tail;
        return body.operand(input, viaArm ? 0 : 1);
    }

    /// How much it helps to have `value` in the arm: most if only the select needs it computed.
    private int sinkingGain(int value) {
        if (body.op(value).isLeaf()) {
            return is(value, Op.PARAMETER) ? 0 : 2;
        } else if (body.isPhi(value)) {
            return 0; // probably the old value of what is being updated
        }
        return body.hasOneUse(value) && body.isPure(value) ? 3 : 1;
    }
}
