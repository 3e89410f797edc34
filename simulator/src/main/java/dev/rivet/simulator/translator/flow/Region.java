package dev.rivet.simulator.translator.flow;

import java.util.List;

/// Blocks that are translated together.
public final class Region {
    /// The root comes first. But for backward edges, a node comes before its successors.
    public final List<Node> nodes;

    /// Whether this is one block, to be translated quickly and with counters.
    public final boolean isCounting;

    /// The most instructions that can retire between two tests of the fuel.
    public final int longestPath;

    Region(List<Node> nodes, boolean isCounting, int longestPath) {
        this.nodes = nodes;
        this.isCounting = isCounting;
        this.longestPath = longestPath;
    }

    public Node root() {
        return nodes.getFirst();
    }
}
