package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;

/// Shapes control flow for a machine whose branches compare and whose calls can be jumps.
///
/// A branch on `a && b` becomes two branches, which saves computing either as a value. A call that
/// only a shared return follows gets a return of its own, so that it can be a tail call.
public final class BranchShaper extends Rewriter {
    /// How deep a tree of `&&` and `||` is searched.
    private static final int MAX_DEPTH = 4;

    private BranchShaper(Body body, Subtarget subtarget) {
        super(body, subtarget);
    }

    public static void run(Body body, Subtarget subtarget) {
        var shaper = new BranchShaper(body, subtarget);
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            boolean split = true;
            while (split) {
                split = shaper.splitCondition(block);
            }
            shaper.returnAfterCall(block);
        }
    }

    private boolean splitCondition(int block) {
        int branch = body.last(block);
        if (!is(branch, Op.BRANCH)) {
            return false;
        }
        int condition = left(branch);
        if (isNot(condition)) {
            body.setOperand(branch, 0, left(condition));
            body.swapSuccessors(block);
            if (!body.isUsed(condition)) {
                body.remove(condition);
            }
            return true;
        }
        if (!isLogic(condition)
                || !body.hasOneUse(condition)
                || body.block(condition) != block
                || !hasComparison(condition, MAX_DEPTH)
                || body.successor(block, 0) == body.successor(block, 1)) {
            return false;
        }
        splitLogic(block, branch, condition);
        return true;
    }

    /// Ends `block` with a branch on the first operand of `condition`, and leaves `branch` the
    /// second.
    private void splitLogic(int block, int branch, int condition) {
        int first = left(condition);
        int second = right(condition);
        int decided = is(condition, Op.AND) ? 1 : 0; // where the first operand alone may lead
        int target = body.successor(block, decided);
        int slot = body.indexInSuccessor(block, decided);
        long[] weights = body.branchWeights(block);
        int rest = body.splitBefore(branch);
        body.setOperand(branch, 0, second);
        body.remove(condition);
        builder.before(branch).atEnd(block);
        builder.branch(first, decided == 0 ? target : rest, decided == 0 ? rest : target);
        for (int phi = body.first(target); body.isPhi(phi); phi = body.next(phi)) {
            body.setOperand(phi, body.predecessorCount(target) - 1, body.operand(phi, slot));
        }
        if (weights.length == 2) {
            // Each operand takes half of the decided side.
            long[] shared = weights.clone();
            shared[decided] = weights[decided] / 2;
            body.setBranchWeights(rest, shared);
            shared[1 - decided] =
                    Math.min(weights[1 - decided] + shared[decided], Integer.MAX_VALUE);
            body.setBranchWeights(block, shared);
        }
        if (isLogic(second) && body.hasOneUse(second) && body.block(second) == block) {
            body.moveBefore(second, branch);
        }
    }

    /// Whether `value` is not zero exactly when both, or either, of its operands are not.
    private boolean isLogic(int value) {
        return is(value, Op.OR)
                || (is(value, Op.AND)
                        && isTruth(left(value), MAX_DEPTH)
                        && isTruth(right(value), MAX_DEPTH));
    }

    private boolean isNot(int value) {
        return isWith(value, Op.XOR, 1) && isTruth(left(value), MAX_DEPTH);
    }

    /// Whether `value` is plainly 0 or 1.
    private boolean isTruth(int value, int depth) {
        return switch (body.op(value)) {
            case ICMP, FCMP -> true;
            case INT -> body.isInt(value, 0) || body.isInt(value, 1);
            case AND ->
                    depth > 0
                            && (isTruth(right(value), depth - 1)
                                    || isTruth(left(value), depth - 1));
            case OR, XOR ->
                    depth > 0
                            && isTruth(left(value), depth - 1)
                            && isTruth(right(value), depth - 1);
            default -> body.has(value, Flags.BOOLEAN);
        };
    }

    /// Whether splitting `logic` lets a branch absorb a comparison.
    private boolean hasComparison(int logic, int depth) {
        for (int i = 0; i < 2; i++) {
            int operand =
                    isNot(body.operand(logic, i))
                            ? left(body.operand(logic, i))
                            : body.operand(logic, i);
            if (is(operand, Op.ICMP)
                    || is(operand, Op.FCMP)
                    || (depth > 0 && isLogic(operand) && hasComparison(operand, depth - 1))) {
                return !body.isInt(right(logic));
            }
        }
        return false;
    }

    private void returnAfterCall(int block) {
        int jump = body.last(block);
        int call = body.previous(jump);
        if (!is(jump, Op.JUMP)
                || call == NONE
                || !is(call, Op.CALL)
                || !body.has(call, Flags.TAIL)) {
            return;
        }
        int exit = body.successor(block, 0);
        int ret = body.firstAfterPhis(exit);
        while (is(ret, Op.LIFETIME_END)) {
            ret = body.next(ret);
        }
        if (!is(ret, Op.RET) || body.operandCount(ret) > 1) {
            return;
        }
        if (body.operandCount(ret) == 1) {
            int result = left(ret);
            if (body.block(result) == exit) {
                result = body.operand(result, body.indexInSuccessor(block, 0));
            }
            if (result != call) {
                return;
            }
            body.addOperand(jump, call);
        }
        body.clearSuccessors(block);
        body.setOp(jump, Op.RET);
    }
}
