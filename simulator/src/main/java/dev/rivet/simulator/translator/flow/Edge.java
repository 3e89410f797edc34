package dev.rivet.simulator.translator.flow;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/// One way on from a node.
public final class Edge {
    public static final Comparator<Edge> HOTTEST_FIRST =
            (a, b) -> Float.compare(b.weight, a.weight);

    public final Block block;

    /// The call that the destination is inlined at.
    public final @Nullable Node callSite;

    /// How many of the node's executions go this way, from 0 to 1.
    public final float share;

    /// How often it is taken, in the unit of [Node#weight].
    float weight;

    /// The destination, or null if that is outside the region.
    public @Nullable Node node;

    /// Every cycle has a backward edge, and fuel is tested there.
    public boolean isBackward;

    Edge(Block block, @Nullable Node callSite, float share) {
        this.block = block;
        this.callSite = callSite;
        this.share = share;
    }
}
