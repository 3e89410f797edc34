package dev.rivet.ir.analysis;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Graph;
import java.util.Arrays;

/// The natural loops and how they nest. A loop is named by its header block. A cycle with several
/// entries is no loop.
public final class Loops {
    private final Graph graph;
    private final int[] innermost;
    private final int[] parent;
    private final int[] depth;
    private final int[] headers;

    public Loops(Graph graph, Dominators dominators) {
        this.graph = graph;
        int bound = graph.blockCount();
        innermost = new int[bound];
        parent = new int[bound];
        depth = new int[bound];
        Arrays.fill(innermost, NONE);
        Arrays.fill(parent, NONE);
        int[] blocks = dominators.reversePostorder();
        var found = new int[blocks.length];
        int first = found.length;
        var merged = new int[bound];
        Arrays.fill(merged, NONE);
        var work = new int[bound + 1];
        for (int i = blocks.length - 1; i >= 0; i--) {
            collect(blocks[i], dominators, merged, work);
            if (isHeader(blocks[i])) {
                found[--first] = blocks[i];
            }
        }
        headers = Arrays.copyOfRange(found, first, found.length);
        for (int header : headers) {
            depth[header] = parent[header] == NONE ? 1 : depth[parent[header]] + 1;
        }
    }

    /// Walks back from the latches of `header`. Inner loops were found first, and each is `merged`
    /// into its header, so the walk steps over it at once.
    private void collect(int header, Dominators dominators, int[] merged, int[] work) {
        int pending = 0;
        work[pending++] = header;
        while (pending > 0) {
            int block = work[--pending];
            for (int i = 0; i < graph.predecessorCount(block); i++) {
                int from = graph.predecessor(block, i);
                if (!dominators.isReachable(from) || !dominators.dominates(header, from)) {
                    continue;
                }
                innermost[header] = header;
                int member = outermost(from, merged);
                if (member != header) {
                    merged[member] = header;
                    (isHeader(member) ? parent : innermost)[member] = header;
                    work[pending++] = member;
                }
            }
        }
    }

    private static int outermost(int block, int[] merged) {
        int root = block;
        while (merged[root] != NONE) {
            root = merged[root];
        }
        for (int at = block, next; at != root; at = next) {
            next = merged[at];
            merged[at] = root;
        }
        return root;
    }

    /// Every loop, each before those inside it. Callers must not change it.
    public int[] headers() {
        return headers;
    }

    public boolean isHeader(int block) {
        return innermost[block] == block;
    }

    /// The innermost loop that holds `block`, or `NONE`.
    public int loopOf(int block) {
        return innermost[block];
    }

    /// The loop around `loop`, or `NONE`.
    public int parent(int loop) {
        return parent[loop];
    }

    /// How many loops hold `block`.
    public int depth(int block) {
        return innermost[block] == NONE ? 0 : depth[innermost[block]];
    }

    public boolean contains(int loop, int block) {
        int at = innermost[block];
        while (at != NONE && depth[at] > depth[loop]) {
            at = parent[at];
        }
        return at == loop;
    }

    /// The only block outside `loop` with an edge into it, or `NONE`. It may have other successors.
    public int entering(int loop) {
        return onlyPredecessor(loop, false);
    }

    /// The only block inside `loop` with an edge to its header, or `NONE`.
    public int latch(int loop) {
        return onlyPredecessor(loop, true);
    }

    private int onlyPredecessor(int loop, boolean inside) {
        int only = NONE;
        for (int i = 0; i < graph.predecessorCount(loop); i++) {
            int block = graph.predecessor(loop, i);
            if (contains(loop, block) == inside) {
                if (only != NONE) {
                    return NONE;
                }
                only = block;
            }
        }
        return only;
    }
}
