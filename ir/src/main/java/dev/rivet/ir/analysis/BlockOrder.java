package dev.rivet.ir.analysis;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Graph;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.Arrays;

/// One depth-first search from the entry, and the orders that it gives.
public final class BlockOrder {
    /// The reachable blocks, as they were first seen.
    final int[] preorder;

    /// For each block, its index in `preorder`, or [Body#NONE].
    final int[] number;

    /// For each reachable block, the one from which the search came.
    final int[] parent;

    private final int[] reversePostorder;

    public BlockOrder(Graph graph) {
        int bound = graph.blockCount();
        number = new int[bound];
        parent = new int[bound];
        Arrays.fill(number, NONE);
        var seen = new int[bound];
        var finished = new int[bound];
        var edgesTried = new int[bound];
        int seenCount = 0;
        int unfinished = bound;
        int block = graph.entry();
        parent[block] = NONE;
        number[block] = seenCount;
        seen[seenCount++] = block;
        while (block != NONE) {
            // The last successor is tried first, which puts the first one first in the result.
            int index = graph.successorCount(block) - ++edgesTried[block];
            if (index < 0) {
                finished[--unfinished] = block;
                block = parent[block];
            } else if (number[graph.successor(block, index)] == NONE) {
                int successor = graph.successor(block, index);
                parent[successor] = block;
                number[successor] = seenCount;
                seen[seenCount++] = successor;
                block = successor;
            }
        }
        preorder = Arrays.copyOf(seen, seenCount);
        reversePostorder = Arrays.copyOfRange(finished, unfinished, bound);
    }

    /// The reachable blocks, each after all its dominators. Callers must not change it.
    public int[] reversePostorder() {
        return reversePostorder;
    }

    /// For each reachable block, its index in [#reversePostorder].
    public int[] ranks() {
        var ranks = new int[number.length];
        for (int i = 0; i < reversePostorder.length; i++) {
            ranks[reversePostorder[i]] = i;
        }
        return ranks;
    }

    public boolean isReachable(int block) {
        return number[block] != NONE;
    }

    /// Turns the branch or switch that ends `block` into a jump, if it tests a constant.
    public static boolean decideConstantBranch(Body body, int block) {
        int terminator = body.last(block);
        Op op = body.op(terminator);
        if ((op != Op.BRANCH && op != Op.SWITCH) || !body.isInt(body.operand(terminator, 0))) {
            return false;
        }
        int subject = body.operand(terminator, 0);
        int chosen = body.operandCount(terminator) - 1;
        while (chosen > 0 && body.operand(terminator, chosen) != subject) {
            chosen--;
        }
        body.keepOnlySuccessor(block, op == Op.BRANCH && body.intValue(subject) == 0 ? 1 : chosen);
        return true;
    }

    /// Removes the blocks that cannot be reached. One whose address is taken is only emptied.
    ///
    /// @return the order of what is left
    public static BlockOrder removeUnreachable(Body body) {
        var order = new BlockOrder(body);
        for (int block = body.entry(), next; block != NONE; block = next) {
            next = body.nextBlock(block);
            if (!order.isReachable(block)) {
                int previous = body.previousBlock(block);
                body.removeBlock(block);
                if (body.isAddressTaken(block)) {
                    body.placeAfter(block, previous);
                    body.insert(body.create(Op.UNREACHABLE, Type.VOID, 0), block, NONE);
                }
            }
        }
        return order;
    }
}
