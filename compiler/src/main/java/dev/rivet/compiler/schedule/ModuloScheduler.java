package dev.rivet.compiler.schedule;

import dev.rivet.compiler.schedule.LoopBody.Edge;
import dev.rivet.core.timing.ProcessorModel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Gives each step of a loop a starting cycle, such that a new trip can start every `interval`
/// cycles. Cycle `t` is in stage `t / interval`.
///
/// The branch and the counters are kept in the first stage. A trip then only starts once it is
/// known to be needed, so nothing is speculative and the number of trips need not be known.
///
/// The longest paths between all steps are found first. They show whether the recurrences fit, and
/// give each step a window that no choice within it can close, so only units can make a try fail.
/// Steps on tight recurrences choose first, and then the others in order, each as early as it can.
/// Last, those that start a chain sink towards their users, to keep their values briefly.
final class ModuloScheduler {
    private static final int NO_PATH = Integer.MIN_VALUE / 4;
    private static final int UNPLACED = -1;

    private final LoopBody body;
    private final List<Edge> edges;
    private final ProcessorModel model;
    private final int size;

    /// The least number of cycles from the start of one step to the start of another.
    private final int[][] paths;

    private int[] times = {};
    private int interval;

    ModuloScheduler(LoopBody body, List<Edge> edges, ProcessorModel model) {
        this.body = body;
        this.edges = edges;
        this.model = model;
        size = body.size();
        paths = new int[size][size];
    }

    /// The least interval that both the units and the recurrences allow, or else `limit`.
    int leastInterval(int limit) {
        int low = Reservations.leastInterval(body.steps, model);
        int high = limit;
        while (low < high) {
            int middle = (low + high) / 2;
            if (findPaths(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return Math.min(low, limit);
    }

    /// The starting cycle of each step, or null if none was found.
    int @Nullable [] schedule(int wanted) {
        if (!findPaths(wanted)) {
            return null;
        }
        interval = wanted;
        times = new int[size];
        Arrays.fill(times, UNPLACED);
        var table = new Reservations(body.steps, model, interval);
        for (int s : placingOrder()) {
            int first = s == size - 1 ? interval - 1 : earliest(s);
            if (first < earliest(s)
                    || !place(table, s, first, Math.min(latest(s), first + interval - 1))) {
                return null;
            }
        }
        for (int s = size - 2; s >= 0; s--) {
            if (startsChain(s)) {
                int was = times[s];
                table.release(s, was);
                times[s] = UNPLACED;
                for (int time = latest(s); times[s] == UNPLACED; time--) {
                    place(table, s, time, time);
                }
            }
        }
        return times;
    }

    /// False if some recurrence takes longer than its trips allow.
    private boolean findPaths(int cycles) {
        for (int[] row : paths) {
            Arrays.fill(row, NO_PATH);
        }
        for (Edge edge : edges) {
            int length = edge.latency() - edge.distance() * cycles;
            paths[edge.from()][edge.to()] = Math.max(paths[edge.from()][edge.to()], length);
        }
        for (int via = 0; via < size; via++) {
            for (int[] row : paths) {
                for (int to = 0; to < size && row[via] != NO_PATH; to++) {
                    if (paths[via][to] != NO_PATH) {
                        row[to] = Math.max(row[to], row[via] + paths[via][to]);
                    }
                }
            }
            for (int s = 0; s < size; s++) {
                if (paths[s][s] > 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private int[] placingOrder() {
        IntStream tight = IntStream.range(0, size).filter(s -> 2 * paths[s][s] > -interval);
        return IntStream.concat(
                        IntStream.concat(IntStream.of(size - 1), tight), IntStream.range(0, size))
                .distinct()
                .toArray();
    }

    private int earliest(int s) {
        int time = 0;
        for (int other = 0; other < size; other++) {
            time = Math.max(time, Math.max(0, times[other]) + paths[other][s]);
        }
        return time;
    }

    private int latest(int s) {
        int time = (body.isStepper(s) || s == size - 1 ? 1 : LoopBody.MAX_STAGES) * interval - 1;
        for (int other = 0; other < size; other++) {
            time = times[other] == UNPLACED ? time : Math.min(time, times[other] - paths[s][other]);
        }
        return time;
    }

    private boolean place(Reservations table, int s, int first, int last) {
        for (int time = first; time <= last; time++) {
            if (table.reserve(s, time)) {
                times[s] = time;
                return true;
            }
        }
        return false;
    }

    /// Whether `s` gives a value, and reads none that its own trip computes.
    private boolean startsChain(int s) {
        boolean isRead = false;
        for (Edge edge : edges) {
            if (edge.kind() == LoopBody.Kind.VALUE && edge.to() == s) {
                return false;
            }
            isRead |= edge.kind() == LoopBody.Kind.VALUE && edge.from() == s;
        }
        return isRead;
    }
}
