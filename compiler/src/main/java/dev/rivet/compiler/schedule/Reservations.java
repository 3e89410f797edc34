package dev.rivet.compiler.schedule;

import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.timing.Timing;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/// A modulo reservation table: what is in use in each cycle of a repeating interval.
///
/// A resource is the issue slots, or a set of units among which some step may choose. A use counts
/// against every set that includes all of its own choices.
final class Reservations {
    /// Stands for the issue slots, as the set that includes all others.
    private static final int SLOTS = -1;

    private final List<Step> steps;
    private final int width;
    private final int[] sets;

    /// By resource, then by cycle.
    private final int[][] used;

    Reservations(List<Step> steps, ProcessorModel model, int interval) {
        this.steps = steps;
        width = model.core().issueWidth();
        IntStream units =
                steps.stream()
                        .flatMap(step -> Arrays.stream(step.timings))
                        .flatMapToInt(t -> IntStream.range(0, t.useCount()).map(t::units));
        sets = IntStream.concat(IntStream.of(SLOTS), units).distinct().toArray();
        used = new int[sets.length][interval];
    }

    /// The cycles that the busiest resource needs for one trip.
    static int leastInterval(List<Step> steps, ProcessorModel model) {
        var totals = new Reservations(steps, model, 1);
        for (int s = 0; s < steps.size(); s++) {
            totals.count(s, 0, 1);
        }
        int least = 1;
        for (int r = 0; r < totals.sets.length; r++) {
            least = Math.max(least, Math.ceilDiv(totals.used[r][0], totals.capacity(r)));
        }
        return least;
    }

    /// Takes what step `s` needs from `time` on, if all of that is free.
    boolean reserve(int s, int time) {
        boolean fits = count(s, time, 1);
        if (!fits) {
            release(s, time);
        }
        return fits;
    }

    void release(int s, int time) {
        count(s, time, -1);
    }

    private int capacity(int resource) {
        return sets[resource] == SLOTS ? width : Integer.bitCount(sets[resource]);
    }

    /// Returns whether all that it counted is within capacity.
    private boolean count(int s, int time, int change) {
        boolean fits = true;
        Timing[] timings = steps.get(s).timings;
        for (int part = 0; part < timings.length; part++) {
            Timing timing = timings[part];
            fits &= count(0, time + part, 1, change);
            for (int use = 0; use < timing.useCount(); use++) {
                for (int r = 1; r < sets.length; r++) {
                    if ((timing.units(use) & ~sets[r]) == 0) {
                        fits &= count(r, time + part, timing.cycles(use), change);
                    }
                }
            }
        }
        return fits;
    }

    private boolean count(int resource, int time, int cycles, int change) {
        int[] row = used[resource];
        boolean fits = true;
        for (int c = 0; c < Math.min(cycles, row.length); c++) {
            int laps = Math.ceilDiv(cycles - c, row.length);
            row[(time + c) % row.length] += change * laps;
            fits &= row[(time + c) % row.length] <= capacity(resource);
        }
        return fits;
    }
}
