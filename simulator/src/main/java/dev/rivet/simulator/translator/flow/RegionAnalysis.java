package dev.rivet.simulator.translator.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Orders a region's nodes, finds its loops, and looks ahead from each node.
///
/// Correct code depends only on the backward edges and the longest path. Scores and needs are
/// advice: a few sweeps get them near enough, and bad advice only makes slower code.
public final class RegionAnalysis {
    /// A use that is one step further away counts for this much less.
    public static final float DECAY = 0.94f;

    /// What leaving the region counts for, as a use of each resident register.
    private static final float EXIT_SCORE = 1f;

    private static final int SWEEPS_WITH_LOOPS = 4;

    /// Needs are not followed along rarer edges than this.
    private static final float LIKELY = 0.25f;

    private static final long FLOATS = -1L << Step.FIRST_FLOAT;

    private final List<Node> nodes;
    private final long resident;

    /// Every register that has a score anywhere.
    private long scored;

    private RegionAnalysis(List<Node> nodes, long resident) {
        this.nodes = nodes;
        this.resident = resident;
        scored = resident;
    }

    static Region analyze(Node root, long resident) {
        var analysis = new RegionAnalysis(reversePostorder(root), resident);
        boolean loops = analysis.findLoops();
        analysis.lookAhead(loops ? SWEEPS_WITH_LOOPS : 1);
        return new Region(analysis.nodes, false, analysis.longestPath());
    }

    private static List<Node> reversePostorder(Node root) {
        var postorder = new ArrayList<Node>();
        var path = new ArrayDeque<Node>();
        Set<Node> seen = new HashSet<>();
        path.push(root);
        seen.add(root);
        while (!path.isEmpty()) {
            Node node = path.element();
            Node unseen = unseenSuccessor(node, seen);
            if (unseen == null) {
                postorder.add(path.pop());
            } else {
                seen.add(unseen);
                path.push(unseen);
            }
        }
        var order = new ArrayList<Node>(postorder.size());
        for (int i = postorder.size() - 1; i >= 0; i--) {
            postorder.get(i).index = order.size();
            order.add(postorder.get(i));
        }
        return order;
    }

    private static @Nullable Node unseenSuccessor(Node node, Set<Node> seen) {
        Node taken = destination(node.taken);
        Node next = destination(node.next);
        if (taken != null && !seen.contains(taken)) {
            return taken;
        }
        return next != null && !seen.contains(next) ? next : null;
    }

    private static @Nullable Node destination(@Nullable Edge edge) {
        return edge == null ? null : edge.node;
    }

    private boolean findLoops() {
        long[] changed = new long[nodes.size()];
        long[] used = new long[nodes.size()];
        for (Node node : nodes) {
            classify(node, node.taken);
            classify(node, node.next);
            Transfer transfer = node.block.transfer();
            changed[node.index] = node.callsOut() ? -1L : transfer.targets();
            used[node.index] = transfer.sources() | transfer.targets();
            for (Step step : node.block.steps) {
                changed[node.index] |= step.targets();
                used[node.index] |= step.sources() | step.targets();
            }
            scored |= used[node.index];
        }
        boolean loops = false;
        for (Node node : nodes) {
            if (node.isLoopHeader) {
                summarizeLoop(node, changed, used);
                loops = true;
            }
        }
        return loops;
    }

    private static void classify(Node from, @Nullable Edge edge) {
        if (edge != null && edge.node != null) {
            edge.node.predecessors.add(from);
            edge.isBackward = edge.node.index <= from.index;
            edge.node.isLoopHeader |= edge.isBackward;
        }
    }

    /// The loop is what reaches the header again without going above it.
    private void summarizeLoop(Node header, long[] changed, long[] used) {
        boolean[] inLoop = new boolean[nodes.size()];
        var work = new ArrayDeque<Node>();
        work.push(header);
        while (!work.isEmpty()) {
            Node node = work.pop();
            header.changedInLoop |= changed[node.index];
            header.usedInLoop |= used[node.index];
            for (Node predecessor : node.predecessors) {
                if (predecessor.index > header.index && !inLoop[predecessor.index]) {
                    inLoop[predecessor.index] = true;
                    work.push(predecessor);
                }
            }
        }
    }

    private void lookAhead(int sweeps) {
        for (Node node : nodes) {
            node.scores = new float[Step.REGISTERS];
        }
        for (int sweep = 0; sweep < sweeps; sweep++) {
            for (int i = nodes.size() - 1; i >= 0; i--) {
                score(nodes.get(i));
                findNeeds(nodes.get(i));
            }
        }
    }

    /// A register's score is the sum of `DECAY` to the power of the distance to each use.
    private void score(Node node) {
        float[] scores = new float[Step.REGISTERS];
        float weight = 1;
        for (Step step : node.block.steps) {
            addUses(scores, step, weight);
            weight *= DECAY;
        }
        addUses(scores, node.block.transfer(), weight);
        weight *= DECAY;
        if (node.callsOut() || (node.taken == null && node.next == null)) {
            addExit(scores, weight);
        } else {
            addSuccessor(scores, node.taken, weight);
            addSuccessor(scores, node.next, weight);
        }
        node.scores = scores;
    }

    /// Adds a step's uses to scores. A negative weight takes them away again.
    public static void addUses(float[] scores, Step step, float weight) {
        scores[step.target] += weight;
        scores[step.first] += weight;
        scores[step.second] += weight;
        scores[step.third] += weight;
    }

    private void addSuccessor(float[] scores, @Nullable Edge edge, float weight) {
        if (edge == null) {
            return;
        }
        if (edge.node == null) {
            addExit(scores, weight * edge.share);
            return;
        }
        float[] later = edge.node.scores;
        float share = weight * edge.share;
        for (long left = scored; left != 0; left &= left - 1) {
            int register = Long.numberOfTrailingZeros(left);
            scores[register] += share * later[register];
        }
    }

    private void addExit(float[] scores, float weight) {
        for (long left = resident; left != 0; left &= left - 1) {
            scores[Long.numberOfTrailingZeros(left)] += weight * EXIT_SCORE;
        }
    }

    private static void findNeeds(Node node) {
        long needed = 0;
        long terms = 0;
        for (int way = 0; way < 2 && !node.callsOut(); way++) {
            Edge edge = way == 0 ? node.taken : node.next;
            if (edge != null && edge.node != null && edge.share >= LIKELY) {
                needed |= edge.node.needed;
                terms |= edge.node.neededAsTerms;
            }
        }
        Step[] steps = node.block.steps;
        for (int i = steps.length - 1; i >= 0; i--) {
            Step step = steps[i];
            boolean resultNeeded = (needed & step.targets()) != 0;
            boolean resultIsTerm = (terms & step.targets()) != 0;
            needed &= ~step.targets();
            terms &= ~step.targets();
            switch (step.need) {
                case ADDRESS -> needed |= 1L << step.first;
                case OFFSET -> {
                    needed |= resultNeeded ? step.sources() : 0;
                    terms |= resultIsTerm ? step.sources() : 0;
                }
                case SUM -> terms |= resultNeeded || resultIsTerm ? step.sources() : 0;
                case INDEXED -> terms |= resultNeeded || resultIsTerm ? 1L << step.second : 0;
                case BOXED -> needed |= step.sources() & FLOATS;
                case NOTHING -> {}
            }
        }
        node.needed = needed & ~1L;
        node.neededAsTerms = terms & ~1L;
    }

    private int longestPath() {
        int[] from = new int[nodes.size()];
        int longest = 0;
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            int onward = Math.max(pathFrom(node.taken, from), pathFrom(node.next, from));
            from[i] = node.block.length + onward;
            longest = Math.max(longest, from[i]);
        }
        return longest;
    }

    private static int pathFrom(@Nullable Edge edge, int[] from) {
        return edge == null || edge.node == null || edge.isBackward ? 0 : from[edge.node.index];
    }
}
