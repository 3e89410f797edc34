package dev.rivet.compiler.ssa;

import dev.rivet.compiler.target.Subtarget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/// Divides the cases of a switch into jump tables, bit tests and plain ranges, in linear time.
///
/// Runs of cases are kept on a stack, and the top two join while the result would still be dense.
final class SwitchClusters {
    /// Fewer ranges than this are quicker to compare.
    private static final int MIN_TABLE_RANGES = 5;

    // A table may have this many entries for each case.
    private static final int SPARSENESS = 10;
    private static final int SPARSENESS_FOR_SIZE = 3;

    // In bytes: a table's entry, the code that uses it, and one comparison.
    private static final int ENTRY_SIZE = 4;
    private static final int DISPATCH_SIZE = 22;
    private static final int COMPARISON_SIZE = 7;

    /// By the number of targets, how many comparisons bit tests must replace.
    private static final int[] MIN_COMPARISONS = {0, 4, 6, 8};

    /// The values from `low` to `high` go to the block `target`.
    record Range(long low, long high, int target, long weight) {
        long size() {
            return high - low + 1;
        }
    }

    enum Kind {
        RANGE,
        TABLE,
        BITS
    }

    /// Neighbouring ranges that one piece of code tells apart.
    record Cluster(Kind kind, List<Range> ranges, long caseCount, long weight) {
        long low() {
            return ranges.getFirst().low();
        }

        long high() {
            return ranges.getLast().high();
        }
    }

    /// The ranges from `from` up to but not including `to`.
    private record Run(int from, int to, long caseCount, long weight) {}

    private SwitchClusters() {}

    /// @param ranges in ascending order
    static List<Cluster> of(List<Range> ranges, Subtarget subtarget, boolean tables) {
        var clusters = new ArrayList<Cluster>();
        for (Run run : denseRuns(ranges, subtarget)) {
            List<Range> members = ranges.subList(run.from(), run.to());
            if (suitsBits(members, subtarget)) {
                clusters.add(new Cluster(Kind.BITS, members, run.caseCount(), run.weight()));
            } else if (tables && suitsTable(members, subtarget)) {
                clusters.add(new Cluster(Kind.TABLE, members, run.caseCount(), run.weight()));
            } else {
                for (Range range : members) {
                    clusters.add(
                            new Cluster(Kind.RANGE, List.of(range), range.size(), range.weight()));
                }
            }
        }
        return clusters;
    }

    private static List<Run> denseRuns(List<Range> ranges, Subtarget subtarget) {
        int sparseness = subtarget.optSize() ? SPARSENESS_FOR_SIZE : SPARSENESS;
        var runs = new ArrayList<Run>();
        for (int i = 0; i < ranges.size(); i++) {
            Range range = ranges.get(i);
            var run = new Run(i, i + 1, range.size(), range.weight());
            while (!runs.isEmpty()) {
                Run before = runs.getLast();
                long cases = before.caseCount() + run.caseCount();
                long span = range.high() - ranges.get(before.from()).low();
                if (Long.compareUnsigned(span, cases * sparseness) >= 0) {
                    break;
                }
                run = new Run(before.from(), i + 1, cases, before.weight() + run.weight());
                runs.removeLast();
            }
            runs.add(run);
        }
        return runs;
    }

    private static long span(List<Range> ranges) {
        return ranges.getLast().high() - ranges.getFirst().low() + 1;
    }

    private static boolean suitsBits(List<Range> ranges, Subtarget subtarget) {
        if (span(ranges) > subtarget.xlen()) {
            return false;
        }
        var targets = new HashSet<Integer>();
        int comparisons = 0;
        for (Range range : ranges) {
            targets.add(range.target());
            comparisons += range.size() == 1 ? 1 : 2;
        }
        return targets.size() < MIN_COMPARISONS.length
                && comparisons >= MIN_COMPARISONS[targets.size()];
    }

    private static boolean suitsTable(List<Range> ranges, Subtarget subtarget) {
        boolean smaller =
                span(ranges) * ENTRY_SIZE + DISPATCH_SIZE <= (long) ranges.size() * COMPARISON_SIZE;
        return ranges.size() >= MIN_TABLE_RANGES && (smaller || !subtarget.minSize());
    }
}
