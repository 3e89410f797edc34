package dev.rivet.compiler.ssa;

import dev.rivet.compiler.ssa.SwitchClusters.Cluster;
import dev.rivet.compiler.ssa.SwitchClusters.Range;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Turns each switch into a search tree, balanced by weight, over the [SwitchClusters] of its
/// cases.
///
/// A `SWITCH` that remains is a jump table: its operand is at most its last case, the cases ascend
/// from 0 or above, and successor 0 fills the holes.
public final class SwitchLowering extends Rewriter {
    /// Up to this many clusters are tested one after the other.
    private static final int MAX_CHAIN = 3;

    /// For speed, a table may grow by this many entries to save a subtraction or a range check.
    private static final int MAX_PADDING = 16;

    private static final long MAX_WEIGHT = Integer.MAX_VALUE;

    private final int condition;
    private final int fallback;
    private final boolean fallbackIsDead;
    private final long fallbackWeight;

    /// For each target, what its phis take from the switch.
    private final Map<Integer, int[]> phiInputs = new HashMap<>();

    private SwitchLowering(Body body, Subtarget subtarget, int block) {
        super(body, subtarget);
        condition = left(body.last(block));
        fallback = body.successor(block, 0);
        fallbackIsDead = FlowCleaner.isDeadEnd(body, fallback);
        long[] weights = body.branchWeights(block);
        fallbackWeight = fallbackIsDead ? 0 : weights.length == 0 ? 1 : weights[0] + 1;
    }

    public static void run(Body body, Subtarget subtarget) {
        @Nullable KnownBits known = null;
        int end = body.blockCount();
        for (int block = 0; block < end; block++) {
            if (!body.isPlaced(block) || body.op(body.last(block)) != Op.SWITCH) {
                continue;
            }
            if (known == null && subtarget.optimizes()) {
                known = new KnownBits(body, new BlockOrder(body).reversePostorder());
            }
            new SwitchLowering(body, subtarget, block).lower(block, known);
        }
    }

    private void lower(int block, @Nullable KnownBits known) {
        long most = Masks.low((known == null ? xlen : known.signedWidth(condition)) - 1);
        long least = ~most;
        if (known != null && known.isNonNegative(condition)) {
            least = 0;
            most = known.ones(condition);
        }
        boolean tables = !"true".equals(body.function().attributes().string("no-jump-tables"));
        List<Cluster> clusters = SwitchClusters.of(ranges(block, least, most), subtarget, tables);
        for (int i = 0; i < body.successorCount(block); i++) {
            savePhiInputs(block, i);
        }
        int terminator = body.last(block);
        builder.before(terminator); // for its source position
        body.clearSuccessors(block);
        body.remove(terminator);
        search(block, clusters, least, most);
    }

    /// The cases that can happen and do not go to the default, with equal neighbours joined.
    private List<Range> ranges(int block, long least, long most) {
        int terminator = body.last(block);
        long[] weights = body.branchWeights(block);
        var cases = new ArrayList<Range>();
        for (int i = 1; i < body.successorCount(block); i++) {
            long value = body.intValue(body.operand(terminator, i));
            int target = body.successor(block, i);
            if (target != fallback && least <= value && value <= most) {
                cases.add(
                        new Range(value, value, target, weights.length == 0 ? 1 : weights[i] + 1));
            }
        }
        cases.sort((a, b) -> Long.compare(a.low(), b.low()));
        var joined = new ArrayList<Range>();
        for (Range next : cases) {
            Range last = joined.isEmpty() ? null : joined.getLast();
            if (last != null && last.target() == next.target() && last.high() + 1 == next.low()) {
                long weight = last.weight() + next.weight();
                joined.set(
                        joined.size() - 1,
                        new Range(last.low(), next.high(), last.target(), weight));
            } else {
                joined.add(next);
            }
        }
        return joined;
    }

    private void savePhiInputs(int block, int index) {
        int target = body.successor(block, index);
        if (!phiInputs.containsKey(target)) {
            var inputs = new IntList();
            for (int phi = body.first(target); body.isPhi(phi); phi = body.next(phi)) {
                inputs.add(body.operand(phi, body.indexInSuccessor(block, index)));
            }
            phiInputs.put(target, inputs.toArray());
        }
    }

    /// Fills `block`, where the condition is known to lie from `least` to `most`. Each level halves
    /// the weight, which bounds the depth.
    private void search(int block, List<Cluster> clusters, long least, long most) {
        if (clusters.size() <= (subtarget.minSize() ? 4 * MAX_CHAIN : MAX_CHAIN)) {
            chain(block, clusters, least, most);
            return;
        }
        long total = weightOf(clusters);
        int pivot = 1;
        long below = clusters.getFirst().weight();
        while (pivot < clusters.size() - 1 && 2 * below + clusters.get(pivot).weight() <= total) {
            below += clusters.get(pivot++).weight();
        }
        long bound = clusters.get(pivot).low();
        int upper = body.addBlockAfter(block);
        int lower = body.addBlockAfter(block);
        builder.atEnd(block);
        branch(
                compare(Predicate.SLT, condition, number(bound)),
                lower,
                below,
                upper,
                total - below);
        search(lower, clusters.subList(0, pivot), least, bound - 1);
        search(upper, clusters.subList(pivot, clusters.size()), bound, most);
    }

    private static long weightOf(List<Cluster> clusters) {
        long total = 0;
        for (Cluster cluster : clusters) {
            total += cluster.weight();
        }
        return total;
    }

    private void chain(int start, List<Cluster> clusters, long least, long most) {
        var heaviestFirst = new ArrayList<>(clusters);
        heaviestFirst.sort((a, b) -> Long.compare(b.weight(), a.weight()));
        long rest = weightOf(clusters) + fallbackWeight;
        int block = start;
        for (int i = 0; i < clusters.size(); i++) {
            Cluster cluster = heaviestFirst.get(i);
            boolean last = i == clusters.size() - 1;
            int next = last ? fallback : body.addBlockAfter(block);
            rest -= cluster.weight();
            builder.atEnd(block);
            if (last && fallbackIsDead) {
                test(cluster, cluster.low(), cluster.high(), next, rest);
            } else {
                test(cluster, least, most, next, rest);
            }
            block = next;
        }
        if (clusters.isEmpty()) {
            builder.atEnd(start);
            jump(fallback);
        }
    }

    /// Dispatches on `cluster` if the condition is within it, and else goes to `next`.
    private void test(Cluster cluster, long least, long most, int next, long nextWeight) {
        long low = cluster.low();
        long high = cluster.high();
        if (cluster.kind() == SwitchClusters.Kind.RANGE) {
            int target = cluster.ranges().getFirst().target();
            if (least == low && most == high) {
                jump(target);
            } else {
                branch(within(low, high, least, most), target, cluster.weight(), next, nextWeight);
            }
            return;
        }
        // Padding sends values outside the cluster to the default, so nothing may be left to test.
        boolean table = cluster.kind() == SwitchClusters.Kind.TABLE;
        if (next == fallback && !(table && subtarget.optSize())) {
            low = low > 0 && (table ? low <= MAX_PADDING : high < xlen) ? 0 : low;
            boolean reachesEnd =
                    least >= low && Long.compareUnsigned(most - high, MAX_PADDING) <= 0;
            high = table && reachesEnd ? most : high;
        }
        int index = plus(condition, -low);
        if (least < low || most > high) {
            int inside = body.addBlockAfter(builder.block());
            int isInside = compare(Predicate.ULE, index, number(high - low));
            branch(isInside, inside, cluster.weight(), next, nextWeight);
            builder.atEnd(inside);
        }
        if (table) {
            jumpThroughTable(cluster, index, low, high);
        } else {
            testBits(cluster, index, low);
        }
    }

    private int within(long low, long high, long least, long most) {
        if (low == high) {
            return compare(Predicate.EQ, condition, number(low));
        } else if (low == least) {
            return compare(Predicate.SLE, condition, number(high));
        } else if (high == most) {
            return compare(Predicate.SGE, condition, number(low));
        }
        return compare(Predicate.ULE, plus(condition, -low), number(high - low));
    }

    private void jumpThroughTable(Cluster cluster, int index, long low, long high) {
        int table = builder.emit(Op.SWITCH, Type.VOID, index);
        var weights = new ArrayList<Long>();
        boolean holes = high - low + 1 > cluster.caseCount() && !fallbackIsDead;
        addEdge(holes ? fallback : cluster.ranges().getFirst().target());
        weights.add(holes ? fallbackWeight : 0);
        for (Range range : cluster.ranges()) {
            for (long i = range.low() - low; i <= range.high() - low; i++) {
                body.addOperand(table, number(i));
                addEdge(range.target());
                weights.add(range.weight() / range.size());
            }
        }
        if (high > cluster.high()) {
            body.addOperand(table, number(high - low));
            addEdge(fallback);
            weights.add(0L);
        }
        var scaled = new long[weights.size()];
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] = Math.min(weights.get(i), MAX_WEIGHT);
        }
        body.setBranchWeights(builder.block(), scaled);
    }

    private void testBits(Cluster cluster, int index, long low) {
        var masks = new LinkedHashMap<Integer, Long>();
        for (Range range : cluster.ranges()) {
            long bits = Masks.low((int) range.size()) << (range.low() - low);
            masks.merge(range.target(), bits, (a, b) -> a | b);
        }
        long rest = cluster.caseCount() + (fallbackIsDead ? 0 : 1);
        int remaining = masks.size();
        for (Map.Entry<Integer, Long> entry : masks.entrySet()) {
            boolean last = --remaining == 0;
            if (last && fallbackIsDead) {
                jump(entry.getKey());
                return;
            }
            int next = last ? fallback : body.addBlockAfter(builder.block());
            int bit = mask(builder.binary(Op.LSHR, number(entry.getValue()), index), 1);
            int weight = Long.bitCount(entry.getValue());
            rest -= weight;
            branch(bit, entry.getKey(), weight, next, rest);
            builder.atEnd(next);
        }
    }

    private void jump(int target) {
        builder.emit(Op.JUMP, Type.VOID);
        addEdge(target);
    }

    private void branch(int test, int ifTrue, long trueWeight, int ifFalse, long falseWeight) {
        builder.emit(Op.BRANCH, Type.VOID, test);
        addEdge(ifTrue);
        addEdge(ifFalse);
        long scale = Math.max(trueWeight, falseWeight) / MAX_WEIGHT + 1;
        body.setBranchWeights(builder.block(), trueWeight / scale, falseWeight / scale);
    }

    private void addEdge(int target) {
        body.addEdge(builder.block(), target);
        int slot = body.predecessorCount(target) - 1;
        int next = 0;
        for (int phi = body.first(target); body.isPhi(phi); phi = body.next(phi)) {
            body.setOperand(phi, slot, Objects.requireNonNull(phiInputs.get(target))[next++]);
        }
    }
}
