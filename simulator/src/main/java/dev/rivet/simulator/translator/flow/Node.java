package dev.rivet.simulator.translator.flow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A block's place in a region.
public final class Node {
    private static final float[] NO_SCORES = {};

    public final Block block;

    /// The call that this node is inlined at. No frame for that call is on the host's stack.
    public final @Nullable Node callSite;

    /// Its position in [Region#nodes].
    public int index;

    /// How often it ran, in no particular unit.
    float weight;

    /// Where a direct transfer goes, if it does not return.
    public @Nullable Edge taken;

    /// Where control falls through to, or goes on after a call or an inlined return.
    public @Nullable Edge next;

    /// Whether a backward edge comes here.
    public boolean isLoopHeader;

    /// Of a loop header: the registers that the loop changes.
    public long changedInLoop;

    /// Of a loop header: the registers that the loop reads or changes.
    public long usedInLoop;

    /// For each register, how soon and how often it is used from here on.
    public float[] scores = NO_SCORES;

    /// Registers whose values here will probably have to be checked: `x` registers as addresses,
    /// `f` registers for NaN boxing.
    public long needed;

    /// Registers whose values here will probably be one term of an address.
    public long neededAsTerms;

    final List<Node> predecessors = new ArrayList<>(2);

    Node(Block block, @Nullable Node callSite) {
        this.block = block;
        this.callSite = callSite;
    }

    /// Whether there is more than one way to get here.
    public boolean isJoin() {
        return isLoopHeader || predecessors.size() > 1;
    }

    /// Whether it ends in a call that leaves the region.
    public boolean callsOut() {
        Transfer.Kind kind = block.transfer().kind;
        return kind == Transfer.Kind.INDIRECT_CALL || (kind == Transfer.Kind.CALL && taken == null);
    }
}
