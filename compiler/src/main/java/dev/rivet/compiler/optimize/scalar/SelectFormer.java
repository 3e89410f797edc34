package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Op;

/// Turns a branch around little or nothing into selects, from which the simplifier can make
/// arithmetic. The back end makes branches again of those that are left.
public final class SelectFormer extends Editor {
    private static final int MAX_SELECTS = 2;

    private static final int MAX_MERGED = 4;

    private SelectFormer(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        var pass = new SelectFormer(routine);
        int[] order = routine.shape().order().reversePostorder();
        for (int i = order.length - 1; i >= 0; i--) {
            if (pass.body.isPlaced(order[i]) && pass.is(pass.body.last(order[i]), Op.BRANCH)) {
                pass.convert(order[i]);
            }
        }
        return pass.changed;
    }

    private boolean isArm(int block) {
        if (body.predecessorCount(block) != 1
                || !is(body.last(block), Op.JUMP)
                || body.isAddressTaken(block)) {
            return false;
        }
        int budget = subtarget.has(Extension.ZICOND) ? 2 : 1;
        for (int value = body.first(block); value != body.last(block); value = body.next(value)) {
            if (!isCheap(value) || --budget < 0) {
                return false;
            }
        }
        return true;
    }

    private boolean isCheap(int value) {
        return switch (body.op(value)) {
            case ADD,
                    SUB,
                    AND,
                    OR,
                    XOR,
                    SHL,
                    LSHR,
                    ASHR,
                    ICMP,
                    ZEXT,
                    SEXT,
                    TRUNC,
                    SMIN,
                    SMAX,
                    UMIN,
                    UMAX ->
                    isNumber(value) && bits(value) <= xlen;
            default -> false;
        };
    }

    private void convert(int head) {
        int onTrue = body.successor(head, 0);
        int onFalse = body.successor(head, 1);
        int trueArm = isArm(onTrue) && body.successor(onTrue, 0) != head ? onTrue : NONE;
        int falseArm = isArm(onFalse) ? onFalse : NONE;
        int join = trueArm == NONE ? onTrue : body.successor(trueArm, 0);
        if (join == onFalse) {
            falseArm = NONE;
        } else if (falseArm != NONE && body.successor(falseArm, 0) == onTrue) {
            trueArm = NONE;
            join = onTrue;
        } else if (falseArm == NONE || body.successor(falseArm, 0) != join) {
            return;
        }
        int trueEdge = body.indexInSuccessor(trueArm == NONE ? head : trueArm, 0);
        int falseEdge =
                falseArm == NONE
                        ? body.indexInSuccessor(head, 1)
                        : body.indexInSuccessor(falseArm, 0);
        if (join != head
                && body.branchWeights(head).length == 0
                && isWorthIt(join, trueEdge, falseEdge)) {
            empty(trueArm, head);
            empty(falseArm, head);
            choose(head, join, trueEdge, falseEdge);
            body.keepOnlySuccessor(head, 0);
            if (falseArm != NONE) {
                body.removeBlock(falseArm);
            }
            absorb(head);
        }
    }

    private boolean isWorthIt(int join, int trueEdge, int falseEdge) {
        int selects = 0;
        for (int phi = body.first(join); body.isPhi(phi); phi = body.next(phi)) {
            if (body.operand(phi, trueEdge) != body.operand(phi, falseEdge)) {
                selects += type(phi).isScalar() ? 1 : MAX_SELECTS + 1;
            }
        }
        return selects <= (subtarget.has(Extension.ZICOND) ? MAX_SELECTS : 1);
    }

    private void empty(int arm, int head) {
        while (arm != NONE && body.first(arm) != body.last(arm)) {
            hoist(body.first(arm), body.last(head));
        }
    }

    private void choose(int head, int join, int trueEdge, int falseEdge) {
        int branch = body.last(head);
        builder.before(branch);
        for (int phi = body.first(join); body.isPhi(phi); phi = body.next(phi)) {
            int chosen =
                    builder.select(
                            left(branch),
                            body.operand(phi, trueEdge),
                            body.operand(phi, falseEdge));
            body.setOperand(phi, trueEdge, chosen);
        }
        changed = true;
    }

    private void absorb(int head) {
        for (int i = 0; i < 2 && is(body.last(head), Op.JUMP); i++) {
            int next = body.successor(head, 0);
            if (body.predecessorCount(next) == 1
                    && !body.isAddressTaken(next)
                    && next != head
                    && isShort(next)) {
                body.mergeWithSuccessor(head);
            }
        }
    }

    /// Only a short block can become an arm. Moving a long one again and again would be quadratic.
    private boolean isShort(int block) {
        int value = body.firstAfterPhis(block);
        for (int i = 0; i < MAX_MERGED && value != NONE; i++) {
            value = body.next(value);
        }
        return value == NONE;
    }
}
