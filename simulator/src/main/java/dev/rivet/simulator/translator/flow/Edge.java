package dev.rivet.simulator.translator.flow;

import org.jspecify.annotations.Nullable;

/// One way on from a node.
public final class Edge {
    public final Block block;

    /// The call that the destination is inlined at.
    public final @Nullable Node callSite;

    /// How many of the node's executions go this way, from 0 to 1.
    public final float share;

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
