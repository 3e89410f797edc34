package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Costs;
import dev.rivet.compiler.optimize.edit.Duplicator;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Evaluator;
import dev.rivet.compiler.optimize.edit.Ranges;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.BitSet;
import java.util.HashMap;

/// Gives a predecessor its own copy of a small block whose branch is decided on the way from there,
/// or whose condition that predecessor computes. Loop headers are not copied, so loops keep one
/// entry.
public final class JumpThreader extends Editor {
    private static final int MAX_COST = 7;
    private static final int MAX_COST_FOR_SIZE = 1;
    private static final int MAX_SWEEPS = 3;

    /// How many edges before a predecessor are searched for what they imply.
    private static final int MAX_HISTORY = 4;

    private static final int MAX_DEPTH = 4;
    private static final int MAX_PREDECESSORS = 128;

    private final Duplicator duplicator;
    private final Evaluator evaluator;
    private final Ranges ranges;
    private BitSet headers = new BitSet();

    private JumpThreader(Routine routine) {
        super(routine);
        duplicator = new Duplicator(routine);
        evaluator = new Evaluator(body);
        ranges = new Ranges(body);
    }

    public static boolean run(Routine routine) {
        var pass = new JumpThreader(routine);
        int sweeps = 0;
        while (sweeps < MAX_SWEEPS && pass.sweep()) {
            FlowSimplifier.run(routine);
            sweeps++;
        }
        return sweeps > 0;
    }

    private boolean sweep() {
        changed = false;
        headers = routine.shape().headers();
        for (int block : routine.shape().order().reversePostorder()) {
            int count = body.predecessorCount(block);
            boolean tests = is(body.last(block), Op.BRANCH) || is(body.last(block), Op.SWITCH);
            if (count > 1
                    && count <= MAX_PREDECESSORS
                    && tests
                    && !headers.get(block)
                    && isSmall(block)) {
                thread(block);
            }
        }
        return changed;
    }

    private boolean isSmall(int block) {
        int cost = Costs.ofCopy(body, block) - Costs.of(body, body.last(block));
        return cost <= (subtarget.optSize() ? MAX_COST_FOR_SIZE : MAX_COST)
                && !is(body.firstAfterPhis(block), Op.LANDINGPAD);
    }

    private void thread(int block) {
        // For each edge that is threaded: where it is from, its index there, and the exit it takes.
        var edges = new IntList();
        for (int edge = 0; edge < body.predecessorCount(block); edge++) {
            int from = body.predecessor(block, edge);
            int exit =
                    hasPlainEdges(from) || is(body.last(from), Op.INVOKE)
                            ? exitFor(block, edge)
                            : NONE;
            if ((exit != NONE && entersNoLoop(block, exit)) || bringsCondition(block, edge)) {
                edges.addAll(from, body.indexInPredecessor(block, edge), exit);
            }
        }
        if (edges.isEmpty()) {
            return;
        }
        duplicator.start(block);
        // A copy for each exit, shared by all the edges that take it.
        var copies = new HashMap<Integer, Integer>();
        for (int i = 0; i < edges.size(); i += 3) {
            int exit = edges.get(i + 2);
            Integer copy = exit == NONE ? null : copies.get(exit);
            if (copy == null) {
                copy = duplicator.copy(edges.get(i)).block(block);
                if (exit != NONE) {
                    body.keepOnlySuccessor(copy, exit);
                    copies.put(exit, copy);
                }
            }
            duplicator.redirect(edges.get(i), edges.get(i + 1), copy);
        }
        duplicator.finish();
        if (body.predecessorCount(block) == 0) {
            body.removeBlock(block);
        }
        changed = true;
    }

    /// A second way back to a header would hide the loop's counter behind a phi.
    private boolean entersNoLoop(int block, int exit) {
        return !headers.get(body.successor(block, exit))
                || body.isPhi(left(body.last(block)))
                || Costs.ofCopy(body, block) <= 1;
    }

    /// Whether the block branches at once on a comparison that this predecessor makes.
    private boolean bringsCondition(int block, int edge) {
        int branch = body.last(block);
        int from = body.predecessor(block, edge);
        return body.isPhi(left(branch))
                && body.block(left(branch)) == block
                && is(branch, Op.BRANCH)
                && is(body.last(from), Op.JUMP)
                && body.block(body.operand(left(branch), edge)) == from
                && !body.isPhi(body.operand(left(branch), edge))
                && Costs.ofCopy(body, block) <= 2;
    }

    /// The successor that `block` takes when it is entered by `edge`, or `NONE`.
    private int exitFor(int block, int edge) {
        int at = block;
        int way = edge;
        var history = new IntList();
        for (int i = 0;
                i < MAX_HISTORY && (i == 0 || body.predecessorCount(at) == 1);
                i++, way = 0) {
            history.addAll(body.predecessor(at, way), body.indexInPredecessor(at, way));
            at = body.predecessor(at, way);
        }
        for (int i = history.size() - 2; i >= 0; i -= 2) {
            ranges.assumeEdge(history.get(i), history.get(i + 1));
        }
        int terminator = body.last(block);
        int condition = valueAlong(left(terminator), block, edge, MAX_DEPTH);
        ranges.forgetSince(0);
        return condition != NONE && body.isInt(condition)
                ? successorFor(terminator, condition)
                : NONE;
    }

    /// What `value` would be, as a constant or as a value from before `block`; else `NONE`.
    private int valueAlong(int value, int block, int edge, int depth) {
        if (body.block(value) != block || body.isPhi(value)) {
            int input = body.block(value) == block ? body.operand(value, edge) : value;
            int constant = ranges.constantFor(input);
            if (constant == NONE && is(input, Op.ICMP) && type(input) == Type.I1) {
                constant = decide(body.predicate(input), left(input), right(input));
            }
            return constant != NONE ? constant : input;
        }
        int count = body.operandCount(value);
        if (depth == 0 || !body.isPure(value) || count == 0 || count > 3) {
            return NONE;
        }
        int a = valueAlong(left(value), block, edge, depth - 1);
        if (is(value, Op.SELECT)) {
            boolean decided = a != NONE && body.isInt(a);
            return decided
                    ? valueAlong(
                            body.operand(value, body.isInt(a, 0) ? 2 : 1), block, edge, depth - 1)
                    : NONE;
        }
        int b = count == 1 || a == NONE ? a : valueAlong(right(value), block, edge, depth - 1);
        if (b == NONE) {
            return NONE;
        } else if (Evaluator.isKnown(body, a) && Evaluator.isKnown(body, b)) {
            return evaluator.evaluate(body, value, a, b);
        }
        return is(value, Op.ICMP) && type(value) == Type.I1
                ? decide(body.predicate(value), a, b)
                : NONE;
    }

    private int decide(Predicate predicate, int a, int b) {
        int outcome = ranges.decide(predicate, a, b);
        return outcome == Ranges.UNDECIDED ? NONE : body.bool(outcome == 1);
    }
}
