package dev.rivet.compiler.schedule;

import dev.rivet.core.timing.Pipeline;
import dev.rivet.core.timing.ProcessorModel;
import java.util.ArrayList;
import java.util.List;

/// Times the steps of a region in their surroundings: after what probably comes before them, and up
/// to a little way into what follows. Time is counted in issue slots, so that half a cycle of a
/// dual-issue core shows.
final class Stopwatch {
    /// The trips of a loop that are timed, after one that fills the pipeline.
    private static final int TRIPS = 2;

    /// Code on one side of the region.
    ///
    /// @param jumps whether a taken branch lies between the two
    record Neighbour(List<Step> steps, boolean jumps, float probability) {
        static final Neighbour NONE = new Neighbour(List.of(), false, 1);
    }

    private final ProcessorModel model;
    private final Pipeline pipeline;
    private final List<Neighbour> before;
    private final List<Neighbour> after;
    private final boolean loops;

    /// The pipeline after each of `before`. Time is counted from there.
    private final Pipeline.Snapshot[] entries;

    private Stopwatch(
            Describer describer, List<Neighbour> before, List<Neighbour> after, boolean loops) {
        model = describer.model;
        pipeline = new Pipeline(model, describer.nameCount());
        this.before = before.isEmpty() ? List.of(Neighbour.NONE) : new ArrayList<>(before);
        this.after = after.isEmpty() ? List.of(Neighbour.NONE) : new ArrayList<>(after);
        this.loops = loops;
        entries = new Pipeline.Snapshot[this.before.size()];
        for (int b = 0; b < entries.length; b++) {
            pipeline.reset();
            run(this.before.get(b).steps());
            if (this.before.get(b).jumps()) {
                redirect();
            }
            entries[b] = pipeline.snapshot();
        }
    }

    /// Make it once all the steps have been described.
    static Stopwatch between(Describer describer, List<Neighbour> before, List<Neighbour> after) {
        return new Stopwatch(describer, before, after, false);
    }

    /// For a region that is all of a loop, and so is its own neighbour.
    static Stopwatch forLoop(Describer describer) {
        return new Stopwatch(describer, List.of(), List.of(), true);
    }

    /// How many steps one call of [#time] issues, for a region of `size`.
    int work(int size) {
        return loops
                ? (1 + TRIPS) * size
                : before.size() * after.size() * (size + Surroundings.CONTEXT);
    }

    /// The expected time of `steps` in `order`.
    float time(Step[] steps, int[] order) {
        return loops ? timeOfTrip(steps, order) : timeOfPassage(steps, order);
    }

    private float timeOfTrip(Step[] steps, int[] order) {
        pipeline.reset();
        long start = 0;
        for (int trip = 0; trip <= TRIPS; trip++) {
            run(steps, order);
            redirect();
            start = trip == 0 ? pipeline.stage().slots() : start;
        }
        return (float) (pipeline.stage().slots() - start) / TRIPS;
    }

    private float timeOfPassage(Step[] steps, int[] order) {
        float time = 0;
        for (int b = 0; b < entries.length; b++) {
            Neighbour from = before.get(b);
            for (int a = 0; a < after.size(); a++) {
                Neighbour to = after.get(a);
                pipeline.restore(entries[b]);
                run(steps, order);
                if (to.jumps()) {
                    redirect();
                }
                run(to.steps());
                time += from.probability() * to.probability() * (float) pipeline.stage().slots();
            }
        }
        return time;
    }

    /// Makes ready for a list scheduler to [#issue] the region step by step.
    void start(Step[] steps, int[] order) {
        if (loops) {
            pipeline.reset();
            run(steps, order);
            redirect();
        } else {
            pipeline.restore(entries[0]);
        }
    }

    /// The cycle in which `step` would start, were it the next.
    long earliest(Step step) {
        return step.operations.length == 0
                ? pipeline.stage().now()
                : pipeline.earliest(step.operations[0], step.timings[0]);
    }

    void issue(Step step) {
        for (int o = 0; o < step.operations.length; o++) {
            pipeline.issue(step.operations[o], step.timings[o]);
        }
    }

    private void run(Step[] steps, int[] order) {
        for (int s : order) {
            issue(steps[s]);
        }
    }

    private void run(List<Step> steps) {
        for (int s = 0; s < steps.size(); s++) {
            issue(steps.get(s));
        }
    }

    private void redirect() {
        pipeline.redirect(model.core().takenBranch());
    }
}
