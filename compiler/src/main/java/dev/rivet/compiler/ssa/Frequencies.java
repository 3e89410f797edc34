package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import java.util.Arrays;

/// How likely each edge is, and how often each block runs for one call of the function.
///
/// Probabilities come from `!prof`, or else from the heuristics of Ball and Larus. Frequencies
/// follow as Wu and Larus describe: a loop that returns to its header with probability `p` runs `1
/// / (1 - p)` times. That takes one sweep for each level of nesting, up to a fixed number.
public final class Frequencies {
    private static final float COLD = 1f / 2048;
    private static final float LEAVES_LOOP = 1f / 15;
    private static final float UNLIKELY = 0.6f;
    private static final float MAX_TRIPS = 64;
    private static final float MAX_FREQUENCY = 1e12f;
    private static final float MIN_FREQUENCY = 1e-9f;
    private static final int MAX_LEVELS = 8;

    private final Body body;
    private final Loops loops;
    private final int[] order;
    private final boolean[] cold;

    /// Each block's first place in `probabilities`.
    private final int[] firstEdge;

    private final float[] probabilities;
    private final float[] frequencies;
    private final float[] trips;

    public Frequencies(Body body, Dominators dominators, Loops loops) {
        this.body = body;
        this.loops = loops;
        this.order = dominators.reversePostorder();
        this.cold = new boolean[body.blockCount()];
        this.firstEdge = new int[cold.length];
        this.frequencies = new float[cold.length];
        this.trips = new float[cold.length];
        int edges = 0;
        int deepest = 0;
        for (int i = order.length - 1; i >= 0; i--) {
            int block = order[i];
            firstEdge[block] = edges;
            edges += body.successorCount(block);
            deepest = Math.max(deepest, loops.depth(block));
            cold[block] = isCold(block);
        }
        this.probabilities = new float[edges];
        for (int block : order) {
            estimateEdges(block);
        }
        Arrays.fill(trips, 1);
        for (int level = Math.min(deepest, MAX_LEVELS); level >= 0; level--) {
            sweep(level);
        }
    }

    public float of(int block) {
        return frequencies[block];
    }

    public float probability(int block, int successor) {
        return probabilities[firstEdge[block] + successor];
    }

    /// Whether `block` handles an error, or leads only to blocks that do.
    private boolean isCold(int block) {
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            Op op = body.op(value);
            if (op == Op.UNREACHABLE
                    || op == Op.LANDINGPAD
                    || (op == Op.CALL && body.callHas(value, Attribute.COLD))) {
                return true;
            }
        }
        for (int i = 0; i < body.successorCount(block); i++) {
            if (!cold[body.successor(block, i)]) {
                return false;
            }
        }
        return body.successorCount(block) > 0;
    }

    private void estimateEdges(int block) {
        int count = body.successorCount(block);
        int first = firstEdge[block];
        if (count == 1) {
            probabilities[first] = 1;
            return;
        }
        long[] weights = body.branchWeights(block);
        float total = 0;
        for (int i = 0; i < count; i++) {
            probabilities[first + i] = weights.length > 0 ? weights[i] + COLD : weight(block, i);
            total += probabilities[first + i];
        }
        for (int i = 0; i < count; i++) {
            probabilities[first + i] /= total;
        }
    }

    private float weight(int block, int index) {
        int target = body.successor(block, index);
        int loop = loops.loopOf(block);
        int terminator = body.last(block);
        if (cold[target]) {
            return body.op(body.first(target)) == Op.LANDINGPAD ? COLD * COLD : COLD;
        } else if (loop != NONE && !loops.contains(loop, target)) {
            return LEAVES_LOOP;
        }
        boolean guessed = body.op(terminator) == Op.BRANCH;
        return guessed && isUnlikely(body.operand(terminator, 0), index == 0) ? UNLIKELY : 1;
    }

    /// Values are seldom equal, and seldom negative.
    private boolean isUnlikely(int condition, boolean outcome) {
        if (body.op(condition) != Op.ICMP && body.op(condition) != Op.FCMP) {
            return false;
        }
        boolean withZero = body.isInt(body.operand(condition, 1), 0);
        return switch (body.predicate(condition)) {
            case EQ, OEQ -> outcome;
            case NE -> !outcome;
            case SLT, SLE -> withZero && outcome;
            case SGT, SGE -> withZero && !outcome;
            default -> false;
        };
    }

    /// Runs each loop at depth `level` once, to find its trips; level 0 is the whole function.
    private void sweep(int level) {
        Arrays.fill(frequencies, 0);
        frequencies[body.entry()] = 1;
        var done = new boolean[frequencies.length];
        var returning = new float[frequencies.length];
        for (int block : order) {
            int depth = loops.depth(block);
            if (depth < level) {
                continue;
            }
            boolean starts = depth == level && loops.isHeader(block);
            float frequency = starts ? 1 : frequencies[block] * trips[block];
            frequencies[block] = Math.clamp(frequency, MIN_FREQUENCY, MAX_FREQUENCY);
            done[block] = true;
            for (int i = 0; i < body.successorCount(block); i++) {
                int target = body.successor(block, i);
                float[] sums = done[target] ? returning : frequencies;
                sums[target] += frequencies[block] * probability(block, i);
            }
        }
        for (int header : loops.headers()) {
            if (loops.depth(header) == level) {
                trips[header] = 1 / Math.max(1 - returning[header], 1 / MAX_TRIPS);
            }
        }
    }
}
