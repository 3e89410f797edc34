package dev.rivet.compiler.schedule;

import dev.rivet.core.util.IntList;
import java.util.BitSet;

/// Steps, and which must come before which. They are numbered in an order that is allowed.
final class Graph {
    final Step[] steps;
    final IntList[] successors;
    final int[] predecessorCounts;

    /// For each step, the cycles from its start to the end of the longest chain that waits for it.
    final int[] heights;

    private final IntList[] latencies;
    private final BitSet[] edges;

    Graph(Step[] steps) {
        this.steps = steps;
        successors = new IntList[steps.length];
        latencies = new IntList[steps.length];
        edges = new BitSet[steps.length];
        predecessorCounts = new int[steps.length];
        heights = new int[steps.length];
        for (int s = 0; s < steps.length; s++) {
            successors[s] = new IntList();
            latencies[s] = new IntList();
            edges[s] = new BitSet();
        }
    }

    int size() {
        return steps.length;
    }

    /// Keeps `from` before `to`, which has the higher number.
    void order(int from, int to, int latency) {
        if (from != to && (latency > 0 || !mustPrecede(from, to))) {
            successors[from].add(to);
            latencies[from].add(latency);
            edges[from].set(to);
            predecessorCounts[to]++;
        }
    }

    /// Whether an edge leads straight from one to the other.
    boolean mustPrecede(int from, int to) {
        return edges[from].get(to);
    }

    /// Keeps the last step last.
    void pinLast() {
        for (int s = 0; s < size() - 1; s++) {
            order(s, size() - 1, 0);
        }
    }

    /// Call it once all edges are there.
    void measure() {
        for (int s = size() - 1; s >= 0; s--) {
            heights[s] = steps[s].latencyTo(steps[s], true);
            for (int e = 0; e < successors[s].size(); e++) {
                heights[s] =
                        Math.max(heights[s], latencies[s].get(e) + heights[successors[s].get(e)]);
            }
        }
    }
}
