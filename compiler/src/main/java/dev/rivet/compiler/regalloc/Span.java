package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;

/// One range of an interval within one block, and what it costs to have the value in a *region's*
/// register, or out of it, at either end.
final class Span {
    /// In place of a node, at an end where the value is not live.
    static final int NO_NODE = -1;

    final Block block;
    final int from;
    final int to;

    /// Its mentions, as a range of indices into the interval's.
    final int firstMention;

    final int endMention;

    /// The nodes, one for each bundle, through which the value enters and leaves the block.
    int in = NO_NODE;

    int out = NO_NODE;

    /// Whether the region's register is taken somewhere in the span. If so, the value must leave
    /// the register by `leaveBy`, and cannot come back before `returnAt`; both are even.
    boolean conflicts;

    int leaveBy;
    int returnAt;

    // The cost by whether the value is in the region at the entry, at the exit, at both or neither.
    float neither;
    float inOnly;
    float outOnly;
    float both;

    Span(Block block, int from, int to, int firstMention, int endMention) {
        this.block = block;
        this.from = from;
        this.to = to;
        this.firstMention = firstMention;
        this.endMention = endMention;
    }

    boolean hasMentions() {
        return firstMention < endMention;
    }

    void setCosts(float neither, float inOnly, float outOnly, float both) {
        this.neither = neither;
        this.inOnly = inOnly;
        this.outOnly = outOnly;
        this.both = both;
    }

    float leastCost() {
        boolean enters = in != NO_NODE;
        boolean leaves = out != NO_NODE;
        return lesser(
                lesser(neither, cost(enters, leaves)),
                lesser(cost(enters, false), cost(false, leaves)));
    }

    /// `Math.min` minds NaNs and signed zeros, and without the optimising JIT it is a call.
    static float lesser(float a, float b) {
        return a < b ? a : b;
    }

    float cost(boolean atEntry, boolean atExit) {
        return atEntry ? (atExit ? both : inOnly) : (atExit ? outOnly : neither);
    }
}
