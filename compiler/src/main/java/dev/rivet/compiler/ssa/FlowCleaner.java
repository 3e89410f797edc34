package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.BlockOrder;

/// Decides branches on constants, drops what cannot be reached, and joins straight runs of blocks.
public final class FlowCleaner extends Rewriter {
    private FlowCleaner(Body body, Subtarget subtarget) {
        super(body, subtarget);
    }

    public static void run(Body body, Subtarget subtarget) {
        var cleaner = new FlowCleaner(body, subtarget);
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            cleaner.decide(block);
        }
        for (int block : BlockOrder.removeUnreachable(body).reversePostorder()) {
            if (body.isPlaced(block)) {
                cleaner.removeTrivialPhis(block);
                cleaner.absorbSuccessors(block);
            }
        }
    }

    private void decide(int block) {
        int terminator = body.last(block);
        if (!BlockOrder.decideConstantBranch(body, block) && is(terminator, Op.BRANCH)) {
            if (isDeadEnd(body, body.successor(block, 0))) {
                body.keepOnlySuccessor(block, 1);
            } else if (isDeadEnd(body, body.successor(block, 1))
                    || body.successor(block, 0) == body.successor(block, 1)) {
                body.keepOnlySuccessor(block, 0);
            }
        }
    }

    /// Whether the program promises never to come to `block`.
    static boolean isDeadEnd(Body body, int block) {
        return body.op(body.first(block)) == Op.UNREACHABLE;
    }

    private void removeTrivialPhis(int block) {
        for (int phi = body.first(block); body.isPhi(phi); phi = body.next(phi)) {
            int input = soleInput(phi);
            if (input != NONE) {
                body.replace(phi, input);
            }
        }
    }

    private void absorbSuccessors(int block) {
        while (is(body.last(block), Op.JUMP)) {
            int next = body.successor(block, 0);
            if (body.predecessorCount(next) != 1 || body.isAddressTaken(next) || next == block) {
                return;
            }
            body.mergeWithSuccessor(block);
        }
    }
}
