package dev.rivet.simulator.translator.flow;

import dev.rivet.simulator.translator.flow.Transfer.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/// Chooses the blocks of a region by their counters: from the root along direct transfers, past
/// calls and into small callees, most frequent first, until the rest is cold or the region full.
public final class RegionBuilder {
    private static final int MOST_INSTRUCTIONS = 1500;
    private static final int MOST_INLINED_INSTRUCTIONS = 64;

    /// A block joins if it ran at least once for this many executions of the root.
    private static final int WARM_RATIO = 128;

    /// A call is inlined if it ran at least once for this many executions of the root.
    private static final int INLINE_RATIO = 8;

    /// Keeps translation time in proportion to the code when many paths turn hot one by one.
    private static final int MOST_OPTIMIZATIONS = 3;

    /// No way is taken to be rarer than this, since counters stop when a block is optimised.
    private static final float LEAST_SHARE = 1f / 256;

    private final Host host;
    private final int rootExecutions;
    private final Map<@Nullable Node, Map<Block, Node>> nodesByCallSite = new HashMap<>();
    private final Map<Block, Integer> executions = new HashMap<>();
    private final PriorityQueue<Edge> frontier = new PriorityQueue<>(Edge.HOTTEST_FIRST);
    private int instructions;

    private RegionBuilder(Host host, Block root) {
        this.host = host;
        rootExecutions = executions(root);
    }

    /// One block, all of whose edges leave.
    public static Region counting(Block block) {
        var node = new Node(block, null);
        connect(node, 0.5f, false);
        return new Region(List.of(node), true, block.length);
    }

    public static Region around(Block root, Host host) {
        var builder = new RegionBuilder(host, root);
        Node first = builder.add(root, null);
        builder.grow();
        return RegionAnalysis.analyze(first, host.residentRegisters());
    }

    private void grow() {
        while (!frontier.isEmpty()) {
            Edge edge = frontier.remove();
            edge.node = nodesAt(edge.callSite).get(edge.block);
            if (edge.node == null && mayJoin(edge)) {
                edge.node = add(edge.block, edge.callSite);
            }
        }
    }

    private boolean mayJoin(Edge edge) {
        return instructions + edge.block.length <= MOST_INSTRUCTIONS
                && isWarm(edge.block)
                && (edge.callSite != null || edge.block.optimizations < MOST_OPTIMIZATIONS);
    }

    private boolean isWarm(Block block) {
        return block.entry != 0 && executions(block) > rootExecutions / WARM_RATIO;
    }

    /// Reading a counter is slow in a cold JVM.
    private int executions(Block block) {
        Integer known = executions.get(block);
        if (known == null) {
            known = host.executions(block);
            executions.put(block, known);
        }
        return known;
    }

    private Node add(Block block, @Nullable Node callSite) {
        var node = new Node(block, callSite);
        nodesAt(callSite).put(block, node);
        instructions += Math.max(block.length, 1);
        float runs = Math.max(executions(block), 1);
        node.weight = callSite == null ? runs : Math.min(runs, callSite.weight);
        float fallShare = block.transfer().isConditional() ? host.fallThroughs(block) / runs : 1;
        boolean inlines =
                block.transfer().kind == Kind.CALL
                        && callSite == null
                        && runs * INLINE_RATIO > rootExecutions
                        && isSmallFunction(block.taken());
        connect(node, Math.clamp(fallShare, LEAST_SHARE, 1 - LEAST_SHARE), inlines);
        propose(node, node.taken);
        propose(node, node.next);
        return node;
    }

    private static void connect(Node node, float fallShare, boolean inlines) {
        Block block = node.block;
        Node site = node.callSite;
        switch (block.transfer().kind) {
            case BRANCH, SHAPE_TEST -> {
                node.taken = new Edge(block.taken(), site, 1 - fallShare);
                node.next = new Edge(block.next(), site, fallShare);
            }
            case JUMP -> node.taken = new Edge(block.taken(), site, 1);
            case FALL, CALL, INDIRECT_CALL -> {
                node.taken = inlines ? new Edge(block.taken(), node, 1) : null;
                node.next = inlines ? null : new Edge(block.next(), site, 1);
            }
            case RETURN -> node.next = site == null ? null : new Edge(site.block.next(), null, 1);
            case INDIRECT_JUMP, INTERPRET -> {}
        }
    }

    private void propose(Node from, @Nullable Edge edge) {
        if (edge != null) {
            edge.weight = from.weight * edge.share;
            frontier.add(edge);
        }
    }

    private Map<Block, Node> nodesAt(@Nullable Node callSite) {
        Map<Block, Node> nodes = nodesByCallSite.get(callSite);
        if (nodes == null) {
            nodes = new HashMap<>();
            nodesByCallSite.put(callSite, nodes);
        }
        return nodes;
    }

    /// Whether the warm part of a function is short, and left only by returning.
    private boolean isSmallFunction(Block start) {
        var body = new ArrayList<Block>();
        addIfWarm(body, start);
        int size = 0;
        boolean returns = false;
        for (int i = 0; i < body.size(); i++) {
            Block block = body.get(i);
            Transfer transfer = block.transfer();
            size += Math.max(block.length, 1);
            if (size > MOST_INLINED_INSTRUCTIONS
                    || transfer.kind == Kind.INDIRECT_JUMP
                    || transfer.kind == Kind.INTERPRET) {
                return false;
            }
            returns |= transfer.kind == Kind.RETURN;
            if (transfer.isConditional() || transfer.kind == Kind.JUMP) {
                addIfWarm(body, block.taken());
            }
            if (transfer.kind != Kind.JUMP && transfer.kind != Kind.RETURN) {
                addIfWarm(body, block.next());
            }
        }
        return returns;
    }

    private void addIfWarm(List<Block> body, Block block) {
        if (isWarm(block) && !body.contains(block)) {
            body.add(block);
        }
    }
}
