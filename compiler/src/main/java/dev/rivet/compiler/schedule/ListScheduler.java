package dev.rivet.compiler.schedule;

import dev.rivet.core.timing.Timing;
import dev.rivet.core.util.IntList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/// Finds a quick order for the steps of a [Graph].
///
/// It lists them from the top, each time taking the ready step that best trades starting soon
/// against heading a long chain. No one trade suits all code, so several are tried and timed. The
/// quickest order, which may be the given one, is then polished by moving single steps. An order
/// that needs too many registers is never taken.
final class ListScheduler {
    /// How many cycles of height make up for starting one cycle later.
    private static final int[] PATIENCE = {1000, 4, 2, 1};

    /// How far polishing moves a step at once.
    private static final int REACH = 12;

    /// Leaves room below a cycle for what breaks ties.
    private static final int SCALE = 4;

    private static final float LEAST_GAIN = 1e-3f;
    private static final long MIXER = 0x9e37_79b9_7f4a_7c15L;

    private final Graph graph;
    private final Stopwatch stopwatch;
    private final Pressure pressure;
    private final Set<Long> timed = new HashSet<>();
    private int[] best;
    private float bestTime;

    ListScheduler(Graph graph, Stopwatch stopwatch, Pressure pressure) {
        this.graph = graph;
        this.stopwatch = stopwatch;
        this.pressure = pressure;
        best = givenOrder(graph.size());
        bestTime = stopwatch.time(graph.steps, best);
        timed.add(hash(best));
    }

    static int[] givenOrder(int size) {
        int[] order = new int[size];
        Arrays.setAll(order, s -> s);
        return order;
    }

    /// Where each step stands in `order`.
    static int[] positions(int[] order) {
        int[] positions = new int[order.length];
        for (int position = 0; position < order.length; position++) {
            positions[order[position]] = position;
        }
        return positions;
    }

    /// Returns the steps' numbers in their new order.
    ///
    /// @param effort how many steps may be issued in trials while polishing
    int[] run(int effort) {
        for (int patience : PATIENCE) {
            consider(list(patience));
        }
        int trials = effort / stopwatch.work(graph.size());
        for (float before = Float.MAX_VALUE; bestTime < before && trials > 0; ) {
            before = bestTime;
            for (int from = best.length - 1; from >= 0 && trials > 0; from--) {
                trials -= polish(from, -1);
                trials -= polish(from, 1);
            }
        }
        return best;
    }

    /// The time of the order that [#run] returned.
    float time() {
        return bestTime;
    }

    private void consider(int[] order) {
        if (!timed.add(hash(order))) {
            return;
        }
        float time = stopwatch.time(graph.steps, order);
        if (time < bestTime - LEAST_GAIN && pressure.allows(order)) {
            best = order.clone();
            bestTime = time;
        }
    }

    /// Lists often agree, and polishing meets each swap from both sides. An order is known by its
    /// hash, so once in a long while a new one goes untried.
    private static long hash(int[] order) {
        long hash = 0;
        for (int s : order) {
            hash = (hash + s + 1) * MIXER;
        }
        return hash;
    }

    private int[] list(int patience) {
        int[] order = new int[graph.size()];
        int[] waitingFor = graph.predecessorCounts.clone();
        var ready = new IntList();
        for (int s = 0; s < order.length; s++) {
            if (waitingFor[s] == 0) {
                ready.add(s);
            }
        }
        stopwatch.start(graph.steps, best);
        pressure.start();
        for (int position = 0; position < order.length; position++) {
            int s = takeBest(ready, patience);
            order[position] = s;
            stopwatch.issue(graph.steps[s]);
            pressure.issue(s);
            for (int e = 0; e < graph.successors[s].size(); e++) {
                int next = graph.successors[s].get(e);
                if (--waitingFor[next] == 0) {
                    ready.add(next);
                }
            }
        }
        return order;
    }

    private int takeBest(IntList ready, int patience) {
        int chosen = 0;
        long chosenScore = Long.MIN_VALUE;
        for (int r = 0; r < ready.size(); r++) {
            long score = score(ready.get(r), patience);
            if (score > chosenScore || (score == chosenScore && ready.get(r) < ready.get(chosen))) {
                chosen = r;
                chosenScore = score;
            }
        }
        int s = ready.get(chosen);
        ready.set(chosen, ready.get(ready.size() - 1));
        ready.removeLast();
        return s;
    }

    /// Steps that would take a scarce register come last, and in the given order, which fits.
    private long score(int s, int patience) {
        if (pressure.isShortFor(s)) {
            return Long.MIN_VALUE / 2 - s;
        }
        Step step = graph.steps[s];
        Timing timing = step.head();
        // What only one unit can run goes first, and leaves the others to its neighbour.
        boolean particular = timing.useCount() > 0 && Integer.bitCount(timing.units(0)) == 1;
        return SCALE * (graph.heights[s] - patience * stopwatch.earliest(step))
                + (particular ? SCALE + 1 : 0);
    }

    /// Tries the step at `from` at each place in one direction, and returns how many that was.
    private int polish(int from, int direction) {
        int[] order = best.clone();
        int s = order[from];
        int trials = 0;
        for (int to = from + direction;
                to >= 0 && to < order.length && trials < REACH;
                to += direction) {
            if (direction < 0 ? graph.mustPrecede(order[to], s) : graph.mustPrecede(s, order[to])) {
                break;
            }
            order[to - direction] = order[to];
            order[to] = s;
            trials++;
            consider(order);
        }
        return trials;
    }
}
