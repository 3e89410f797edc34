package dev.rivet.ir.analysis;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Graph;
import java.util.Arrays;

/// The dominator tree, by Lengauer and Tarjan's algorithm with path compression: O(E log V) on any
/// graph. Inside the algorithm a block is named by its preorder number.
public final class Dominators {
    private final BlockOrder order;
    private final int[] immediate;
    private final int[] depth;

    /// A block dominates those whose `start` is in its range from `start` for `size` places.
    private final int[] start;

    private final int[] size;
    private final int[] treeOrder;

    public Dominators(Graph graph) {
        this(graph, new BlockOrder(graph));
    }

    public Dominators(Graph graph, BlockOrder order) {
        this.order = order;
        int bound = graph.blockCount();
        immediate = new int[bound];
        Arrays.fill(immediate, NONE);
        int[] byNumber = new Search(graph, order).run();
        for (int i = 1; i < byNumber.length; i++) {
            immediate[order.preorder[i]] = order.preorder[byNumber[i]];
        }
        depth = new int[bound];
        start = new int[bound];
        size = new int[bound];
        treeOrder = new int[byNumber.length];
        numberTree();
    }

    private void numberTree() {
        int[] blocks = order.reversePostorder();
        for (int i = blocks.length - 1; i >= 0; i--) {
            size[blocks[i]]++;
            if (i > 0) {
                size[immediate[blocks[i]]] += size[blocks[i]];
            }
        }
        var placed = new int[size.length];
        for (int block : blocks) {
            int parent = immediate[block];
            if (parent != NONE) {
                start[block] = start[parent] + 1 + placed[parent];
                placed[parent] += size[block];
                depth[block] = depth[parent] + 1;
            }
            treeOrder[start[block]] = block;
        }
    }

    /// The reachable blocks, each after all its dominators. Callers must not change it.
    public int[] reversePostorder() {
        return order.reversePostorder();
    }

    /// The reachable blocks in a preorder of the tree. Callers must not change it.
    public int[] treeOrder() {
        return treeOrder;
    }

    public boolean isReachable(int block) {
        return order.isReachable(block);
    }

    /// The parent in the tree; `NONE` for the entry and for an unreachable block.
    public int immediate(int block) {
        return immediate[block];
    }

    /// The distance from the entry in the tree.
    public int depth(int block) {
        return depth[block];
    }

    /// A block dominates itself, and every block dominates an unreachable one.
    public boolean dominates(int dominator, int block) {
        return size[block] == 0
                || Integer.compareUnsigned(start[block] - start[dominator], size[dominator]) < 0;
    }

    /// The deepest block that dominates two reachable blocks.
    public int common(int first, int second) {
        int block = depth[first] < depth[second] ? first : second;
        while (!dominates(block, first) || !dominates(block, second)) {
            block = immediate[block];
        }
        return block;
    }

    private static final class Search {
        private final Graph graph;
        private final BlockOrder order;
        private final int[] semi;
        private final int[] ancestor;
        private final int[] best;
        private final int[] path;

        Search(Graph graph, BlockOrder order) {
            this.graph = graph;
            this.order = order;
            int count = order.preorder.length;
            semi = new int[count];
            ancestor = new int[count];
            best = new int[count];
            path = new int[count];
            for (int i = 0; i < count; i++) {
                semi[i] = i;
                best[i] = i;
                ancestor[i] = NONE;
            }
        }

        int[] run() {
            int count = semi.length;
            var dominator = new int[count];
            // Lists of the nodes that each node semidominates; 0, the entry, ends a list.
            var bucket = new int[count];
            var nextInBucket = new int[count];
            for (int node = count - 1; node > 0; node--) {
                int block = order.preorder[node];
                for (int i = 0; i < graph.predecessorCount(block); i++) {
                    int predecessor = order.number[graph.predecessor(block, i)];
                    if (predecessor != NONE) {
                        semi[node] = Math.min(semi[node], semi[lowestOnPath(predecessor)]);
                    }
                }
                nextInBucket[node] = bucket[semi[node]];
                bucket[semi[node]] = node;
                int parent = order.number[order.parent[block]];
                ancestor[node] = parent;
                for (int waiting = bucket[parent]; waiting != 0; waiting = nextInBucket[waiting]) {
                    int lowest = lowestOnPath(waiting);
                    dominator[waiting] = semi[lowest] < semi[waiting] ? lowest : parent;
                }
                bucket[parent] = 0;
            }
            for (int node = 1; node < count; node++) {
                if (dominator[node] != semi[node]) {
                    dominator[node] = dominator[dominator[node]];
                }
            }
            return dominator;
        }

        /// The node with the least semidominator between `node` and the root of its linked tree.
        private int lowestOnPath(int node) {
            int length = 0;
            for (int at = node; ancestor[at] != NONE && ancestor[ancestor[at]] != NONE; ) {
                path[length++] = at;
                at = ancestor[at];
            }
            while (length > 0) {
                int at = path[--length];
                int above = ancestor[at];
                if (semi[best[above]] < semi[best[at]]) {
                    best[at] = best[above];
                }
                ancestor[at] = ancestor[above];
            }
            return best[node];
        }
    }
}
