package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.regalloc.Interval.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// An interval as a graph, whose nodes are its bundles and whose edges are its [Span]s, and a
/// choice of the nodes at which the value is in a register of its own.
///
/// The best choice is a minimum cut. [#shrink] comes close in linear time: it starts from every
/// node that the register is free at, and drops nodes for as long as that costs nothing.
final class Region {
    /// Sums of block frequencies that should be equal differ by rounding, up to this share.
    private static final float TOLERANCE = 1e-3f;

    final Interval interval;
    final Span[] spans;

    final Span[] mentioning;

    /// Whether each node is in the region.
    final boolean[] inside;

    private final Numbering numbering;
    private int nodeCount;

    /// The spans that touch each node: `touching[firstTouching[n]]` up to that of node n + 1.
    private final int[] firstTouching;

    private final Span[] touching;

    // Scratch space for each node.
    private final float[] gains;
    private final int[] pending;
    private final boolean[] isPending;
    private final int[] leaders;

    /// `nodeOf` has a zero for each bundle, and is left so.
    Region(Interval interval, Numbering numbering, Bundles bundles, int[] nodeOf) {
        this.interval = interval;
        this.numbering = numbering;
        spans = findSpans();
        var withMentions = new Span[Math.min(spans.length, interval.mentionCount)];
        int count = 0;
        for (Span span : spans) {
            if (span.hasMentions()) {
                withMentions[count++] = span;
            }
        }
        mentioning = Arrays.copyOf(withMentions, count);
        for (Span span : spans) {
            if (span.from == numbering.start(span.block)) {
                span.in = node(nodeOf, bundles.entry(span.block));
            }
            if (span.to == numbering.end(span.block)) {
                span.out = node(nodeOf, bundles.exit(span.block));
            }
        }
        for (Span span : spans) {
            nodeOf[bundles.entry(span.block)] = 0;
            nodeOf[bundles.exit(span.block)] = 0;
        }
        inside = new boolean[nodeCount];
        gains = new float[nodeCount];
        pending = new int[nodeCount];
        isPending = new boolean[nodeCount];
        leaders = new int[nodeCount];
        firstTouching = new int[nodeCount + 1];
        touching = new Span[2 * spans.length];
        indexSpans();
    }

    private Span[] findSpans() {
        List<Span> found = new ArrayList<>();
        int next = 0;
        for (int k = 0; k < interval.boundCount; k += 2) {
            for (int from = interval.bounds[k], to; from < interval.bounds[k + 1]; from = to) {
                Block block = numbering.blockAt(from);
                to = Math.min(interval.bounds[k + 1], numbering.end(block));
                int first = next;
                while (next < interval.mentionCount && position(next) < to) {
                    next++;
                }
                found.add(new Span(block, from, to, first, next));
            }
        }
        return found.toArray(new Span[0]);
    }

    private int node(int[] nodeOf, int bundle) {
        if (nodeOf[bundle] == 0) {
            nodeOf[bundle] = ++nodeCount;
        }
        return nodeOf[bundle] - 1;
    }

    private void indexSpans() {
        for (Span span : spans) {
            if (span.in != Span.NO_NODE) {
                firstTouching[span.in]++;
            }
            if (span.out != Span.NO_NODE && span.out != span.in) {
                firstTouching[span.out]++;
            }
        }
        for (int node = 1; node <= nodeCount; node++) {
            firstTouching[node] += firstTouching[node - 1];
        }
        for (Span span : spans) {
            if (span.in != Span.NO_NODE) {
                touching[--firstTouching[span.in]] = span;
            }
            if (span.out != Span.NO_NODE && span.out != span.in) {
                touching[--firstTouching[span.out]] = span;
            }
        }
    }

    /// The position of the interval's mention at `index`.
    int position(int index) {
        return numbering.position(interval.mentions[index]);
    }

    boolean isDef(int index) {
        return numbering.isDef(interval.mentions[index]);
    }

    boolean has(int node) {
        return node != Span.NO_NODE && inside[node];
    }

    /// The greatest loop depth among the blocks that touch `node`.
    int depth(int node) {
        int depth = 0;
        for (int k = firstTouching[node]; k < firstTouching[node + 1]; k++) {
            depth = Math.max(depth, touching[k].block.loopDepth);
        }
        return depth;
    }

    /// The cost of the current choice.
    float cost() {
        float cost = 0;
        for (Span span : spans) {
            cost += span.cost(has(span.in), has(span.out));
        }
        return cost;
    }

    /// The cost with no region at all.
    float costOutside() {
        Arrays.fill(inside, false);
        return cost();
    }

    boolean isEmpty() {
        for (boolean isInside : inside) {
            if (isInside) {
                return false;
            }
        }
        return true;
    }

    /// Chooses the region, from the spans' conflicts and costs.
    void shrink() {
        Arrays.fill(inside, true);
        for (Span span : spans) {
            if (span.conflicts && span.in != Span.NO_NODE) {
                inside[span.in] &= span.leaveBy >= numbering.firstGap(span.block);
            }
            if (span.conflicts && span.out != Span.NO_NODE) {
                inside[span.out] &= span.returnAt <= numbering.lastGap(span.block);
            }
        }
        Arrays.fill(gains, 0);
        for (Span span : spans) {
            addGains(span, 1);
        }
        int depth = 0;
        for (int node = 0; node < nodeCount; node++) {
            depth = offer(node, depth);
        }
        while (depth > 0) {
            depth = drop(pending[--depth], depth);
        }
        dropUselessParts();
    }

    /// Adds, `sign` times, what `span` would gain if either of its nodes left the region.
    private void addGains(Span span, int sign) {
        boolean atEntry = has(span.in);
        boolean atExit = has(span.out);
        float now = span.cost(atEntry, atExit) * (1 + TOLERANCE);
        if (atEntry) {
            gains[span.in] += sign * (now - span.cost(false, atExit && span.in != span.out));
        }
        if (atExit && span.in != span.out) {
            gains[span.out] += sign * (now - span.cost(atEntry, false));
        }
    }

    private int offer(int node, int depth) {
        if (!has(node) || isPending[node] || gains[node] < 0) {
            return depth;
        }
        isPending[node] = true;
        pending[depth] = node;
        return depth + 1;
    }

    private int drop(int node, int pendingCount) {
        isPending[node] = false;
        int depth = pendingCount;
        for (int k = firstTouching[node]; k < firstTouching[node + 1]; k++) {
            addGains(touching[k], -1);
        }
        inside[node] = false;
        for (int k = firstTouching[node]; k < firstTouching[node + 1]; k++) {
            addGains(touching[k], 1);
            depth = offer(touching[k].out, offer(touching[k].in, depth));
        }
        return depth;
    }

    /// A loop holds on to the register even if nothing there needs it: no one node gains by
    /// leaving. So each connected part must also pay its way as a whole.
    void dropUselessParts() {
        findParts();
        Arrays.fill(gains, 0);
        for (Span span : spans) {
            if (has(span.in) && has(span.out) && !span.conflicts) {
                gains[part(span.in)] += span.neither - span.both;
                continue;
            }
            if (has(span.in)) {
                gains[part(span.in)] += span.neither - span.inOnly;
            }
            if (has(span.out)) {
                gains[part(span.out)] += span.neither - span.outOnly;
            }
        }
        for (int node = 0; node < nodeCount; node++) {
            inside[node] &= gains[part(node)] > 0;
        }
    }

    private void findParts() {
        for (int node = 0; node < nodeCount; node++) {
            leaders[node] = node;
        }
        for (Span span : spans) {
            if (has(span.in) && has(span.out) && !span.conflicts) {
                leaders[part(span.in)] = part(span.out);
            }
        }
    }

    private int part(int node) {
        return Bundles.leader(leaders, node);
    }

    /// Cuts the interval along the region's border. The last piece returned is what lies outside;
    /// before it comes the region, whole or as one piece for each connected part.
    List<Interval> cut(boolean byParts, Stage stage) {
        findParts();
        List<Interval> pieces = new ArrayList<>();
        @Nullable Interval[] pieceOf = new Interval[nodeCount];
        for (int node = 0; node < nodeCount; node++) {
            if (inside[node] && part(node) == node) {
                if (byParts || pieces.isEmpty()) {
                    pieces.add(interval.newPiece(stage));
                }
                pieceOf[node] = pieces.getLast();
            }
        }
        Interval rest = interval.newPiece(stage);
        for (Span span : spans) {
            Interval head = has(span.in) ? pieceOf[part(span.in)] : null;
            Interval tail = has(span.out) ? pieceOf[part(span.out)] : null;
            int leave = head == null ? span.from : leavingPoint(span, tail != null);
            int enter = tail == null ? span.to : Math.max(leave, enteringPoint(span));
            int next = give(head, span.from, leave, span.firstMention);
            give(tail, enter, span.to, give(rest, leave, enter, next));
        }
        pieces.add(rest);
        pieces.removeIf(Interval::isEmpty);
        return pieces;
    }

    /// Where the value leaves the region's register: just after its last mention there.
    private int leavingPoint(Span span, boolean staysAtExit) {
        if (!span.conflicts && (staysAtExit || span.out == Span.NO_NODE)) {
            return span.to;
        }
        int latest = span.conflicts ? span.leaveBy : numbering.lastGap(span.block);
        int point = numbering.firstGap(span.block);
        for (int k = span.firstMention; k < span.endMention && position(k) <= latest + 1; k++) {
            point = Math.min(latest, Numbering.after(position(k)));
        }
        return Math.min(point, span.to);
    }

    /// Where the value enters the region's register: just before its first mention there.
    private int enteringPoint(Span span) {
        if (!span.conflicts && span.in == Span.NO_NODE) {
            return span.from;
        }
        for (int k = span.firstMention; k < span.endMention; k++) {
            if (!span.conflicts || position(k) >= span.returnAt) {
                return Math.max(span.from, Numbering.before(position(k)));
            }
        }
        return Math.max(span.from, numbering.lastGap(span.block));
    }

    /// Adds `[from, to)` to `piece`, with the mentions there, which start at index `next`.
    private int give(@Nullable Interval piece, int from, int to, int next) {
        int k = next;
        if (piece != null) {
            piece.addRange(from, to);
            for (; k < interval.mentionCount && position(k) < to; k++) {
                piece.addMention(interval.mentions[k]);
            }
        }
        return k;
    }
}
