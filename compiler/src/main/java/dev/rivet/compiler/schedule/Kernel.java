package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.schedule.LoopBody.Edge;
import dev.rivet.compiler.schedule.LoopBody.Kind;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/// The steady state of a pipelined loop: one *pass* runs each stage once, each for a different
/// trip.
///
/// A modulo schedule knows nothing of write-back order or of which unit is picked. So only its
/// stages are kept, and the list scheduler orders and times the pass as it would any loop.
final class Kernel {
    private static final int EFFORT = 1500;

    /// By step of the body.
    final int[] stages;

    final int stageCount;

    /// The steps of the body, as a pass runs them.
    final int[] order;

    /// How often the pass must be written out for no value to outlive its register: the most
    /// instances of one value that are live at once.
    final int copies;

    /// In issue slots.
    final float time;

    /// By bank: the most units that the loop's own values fill.
    final int[] load;

    private final LoopBody body;
    private final Code code;
    private final List<Edge> edges;

    /// @param room by bank, the units that the loop's own values may fill
    Kernel(
            LoopBody body,
            List<Edge> edges,
            int[] times,
            int interval,
            Describer describer,
            int[] room) {
        this.body = body;
        this.edges = edges;
        code = describer.code;
        stages = Arrays.stream(times).map(time -> time / interval).toArray();
        stageCount = Arrays.stream(stages).max().orElseThrow() + 1;
        int[] steps =
                IntStream.range(0, body.size())
                        .boxed()
                        .sorted(Comparator.comparingInt(s -> times[s] % interval))
                        .mapToInt(s -> s)
                        .toArray();
        int[] positions = ListScheduler.positions(steps);
        var pressure =
                new Pressure() {
                    @Override
                    public boolean allows(int[] candidate) {
                        return fits(load(reorder(steps, candidate)), room);
                    }
                };
        var scheduler =
                new ListScheduler(
                        graph(steps, positions, describer), Stopwatch.forLoop(describer), pressure);
        order = reorder(steps, scheduler.run(EFFORT * body.size()));
        time = scheduler.time();
        load = load(order);
        int[] lifetimes = lifetimes(ListScheduler.positions(order));
        copies =
                Math.max(
                        1, Math.ceilDiv(Arrays.stream(lifetimes).max().orElseThrow(), body.size()));
    }

    static boolean fits(int[] load, int[] room) {
        return IntStream.range(0, load.length).allMatch(bank -> load[bank] <= room[bank]);
    }

    private static int[] reorder(int[] steps, int[] order) {
        return Arrays.stream(order).map(k -> steps[k]).toArray();
    }

    /// How many passes after its source the edge's target runs.
    private int passes(Edge edge) {
        return edge.distance() + stages[edge.to()] - stages[edge.from()];
    }

    private Graph graph(int[] steps, int[] positions, Describer describer) {
        Step[] pass = Arrays.stream(steps).mapToObj(body.steps::get).toArray(Step[]::new);
        var graph = new Graph(pass);
        for (Edge edge : edges) {
            int from = positions[edge.from()];
            int to = positions[edge.to()];
            if (passes(edge) == 0) {
                graph.order(from, to, edge.kind() == Kind.VALUE ? edge.latency() : 0);
            } else if (edge.kind() == Kind.VALUE && passes(edge) == 1 && to <= from) {
                graph.order(to, from, 0); // so that one register does for the value
            } else if (edge.kind() == Kind.VALUE) {
                // It reads an older instance, which has long been ready.
                pass[to] = pass[to].without(describer.name(code.rd(pass[from].instruction)));
            }
        }
        graph.pinLast();
        graph.measure();
        return graph;
    }

    /// By step: for how many places in the order its value stays live.
    private int[] lifetimes(int[] positions) {
        int[] lifetimes = new int[body.size()];
        for (Edge edge : edges) {
            if (edge.kind() == Kind.VALUE) {
                int span =
                        passes(edge) * body.size() + positions[edge.to()] - positions[edge.from()];
                lifetimes[edge.from()] = Math.max(lifetimes[edge.from()], span);
            }
        }
        return lifetimes;
    }

    private int[] load(int[] steps) {
        int[] positions = ListScheduler.positions(steps);
        int[] lifetimes = lifetimes(positions);
        int[][] live = new int[LiveSet.BANKS][body.size()];
        for (int s = 0; s < body.size(); s++) {
            int result = code.rd(body.steps.get(s).instruction);
            for (int k = 0; k < lifetimes[s] && Reg.isVirtual(result); k++) {
                live[LiveSet.bank(code, result)][(positions[s] + k) % body.size()] +=
                        code.regClass(result).width();
            }
        }
        return Arrays.stream(live).mapToInt(row -> Arrays.stream(row).max().orElse(0)).toArray();
    }
}
