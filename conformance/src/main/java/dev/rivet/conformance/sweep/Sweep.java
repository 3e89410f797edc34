package dev.rivet.conformance.sweep;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.util.Parallel;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.agnostic.AgnosticTracker;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.host.Streams;
import dev.rivet.simulator.machine.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/// Runs a program on a grid of vector machines. Each gets the same input, clock and random bytes,
/// and keeps its file writes to itself.
public final class Sweep {
    /// From the smallest legal machine to the largest, densest where hardware exists.
    public static final List<Integer> DEFAULT_VLENS =
            List.of(32, 64, 128, 256, 512, 1024, 4096, 65536);

    /// An unportable loop may never end. Unless a limit is given, a run is stopped once it has
    /// retired this many times what an earlier one needed, and the allowance below.
    private static final long RUNAWAY_FACTOR = 32;

    private static final long RUNAWAY_ALLOWANCE = 50_000_000;

    /// A few seconds' worth of instructions.
    private static final long FIRST_BUDGET = 2_000_000_000L;

    private static final long BUDGET_GROWTH = 16;

    private final Executable program;
    private final RunOptions options;
    private final SharedInput input;
    private final IntFunction<Runnable> progress;

    private Sweep(Executable program, RunOptions options, IntFunction<Runnable> progress) {
        this.progress = progress;
        this.program = program;
        this.options = options;
        input = new SharedInput(options.streams().in());
    }

    /// @param options what all runs share; their output streams and vector machine are not used
    /// @param vlens those to try, unless the program's extensions rule them out
    /// @param jobs how many machines run at once
    /// @param progress given the number of machines, returns what to call as each ends
    /// @throws RivetException if the program cannot run, or runs on none of these VLENs
    public static SweepReport run(
            Executable program,
            RunOptions options,
            List<Integer> vlens,
            int jobs,
            IntFunction<Runnable> progress) {
        Isa isa = Simulator.isa(program, options);
        List<Integer> sorted =
                vlens.stream().map(VectorOptions::requireLegal).distinct().sorted().toList();
        // This throws if even the largest is ruled out.
        new VectorOptions(sorted.getLast()).vlenFor(isa);
        var sweep = new Sweep(program, options, progress);
        if (!isa.has(Extension.ZVE32X)) {
            Outcome only = sweep.runOn(sorted.getLast(), Variation.DEFAULT, options.limits());
            return new SweepReport(isa, List.of(), List.of(only), List.of());
        }
        List<Integer> skipped = sorted.stream().filter(vlen -> vlen < isa.minVlen()).toList();
        List<Outcome> outcomes = sweep.runGrid(sorted.subList(skipped.size(), sorted.size()), jobs);
        return new SweepReport(isa, skipped, outcomes, sweep.explain(outcomes));
    }

    /// The outcomes, row by row.
    private List<Outcome> runGrid(List<Integer> vlens, int jobs) {
        List<Outcome> first = limitIsGiven() ? List.of() : measure(vlens);
        Limits limits = limitIsGiven() ? options.limits() : limitsAfter(first);
        Variation[] columns = Variation.values();
        var grid = new Outcome[vlens.size() * columns.length];
        Runnable step = progress.apply(grid.length);
        IntConsumer runCell =
                cell -> {
                    int row = cell / columns.length;
                    Variation variation = columns[cell % columns.length];
                    boolean known =
                            variation == Variation.DEFAULT
                                    && row < first.size()
                                    && first.get(row).ranToItsEnd();
                    grid[cell] = known ? first.get(row) : runOn(vlens.get(row), variation, limits);
                    step.run();
                };
        Parallel.forEach(grid.length, jobs, () -> runCell);
        return List.of(grid);
    }

    private boolean limitIsGiven() {
        return options.limits().instructions() != Limits.DEFAULT.instructions();
    }

    /// Learns how long the program is, from the default machines in order until one succeeds. Any
    /// of them may loop for ever, so each has a budget, which grows until some run ends.
    private List<Outcome> measure(List<Integer> vlens) {
        for (long budget = FIRST_BUDGET; ; budget *= BUDGET_GROWTH) {
            var tried = new ArrayList<Outcome>();
            Limits limits = options.limits().withInstructions(budget);
            do {
                tried.add(runOn(vlens.get(tried.size()), Variation.DEFAULT, limits));
            } while (!tried.getLast().succeeded() && tried.size() < vlens.size());
            if (tried.stream().anyMatch(Outcome::ranToItsEnd)) {
                return tried;
            }
        }
    }

    private Limits limitsAfter(List<Outcome> measured) {
        long longest =
                measured.stream()
                        .filter(Outcome::ranToItsEnd)
                        .mapToLong(outcome -> outcome.result().instructions())
                        .max()
                        .orElseThrow();
        return options.limits().withInstructions(RUNAWAY_ALLOWANCE + RUNAWAY_FACTOR * longest);
    }

    private Outcome runOn(int vlen, Variation variation, Limits limits) {
        var out = new Transcript();
        var err = new Transcript();
        RunOptions.Builder machine =
                machine(vlen, variation, limits).streams(new Streams(input.open(), out, err));
        var outcome =
                new Outcome(vlen, variation, Simulator.run(program, machine.build()), out, err);
        Cancellation.check();
        return outcome;
    }

    /// Follows the agnostic lanes on the first machine where they changed the result.
    private List<Diagnostic> explain(List<Outcome> outcomes) {
        for (Difference difference : Difference.among(outcomes)) {
            if (difference.property() == Variation.Property.AGNOSTIC) {
                Outcome usual = difference.expected();
                var tracker = new AgnosticTracker();
                Streams streams = new Streams(input.open(), new Transcript(), new Transcript());
                Limits limits =
                        options.limits().withInstructions(usual.result().instructions() + 1);
                Simulator.run(
                        program,
                        machine(usual.vlen(), Variation.DEFAULT, limits)
                                .streams(streams)
                                .addObserver(tracker)
                                .build());
                return tracker.diagnostics(options.name());
            }
        }
        return List.of();
    }

    private RunOptions.Builder machine(int vlen, Variation variation, Limits limits) {
        return options.toBuilder()
                .vector(variation.machine(vlen, options.seed()))
                .limits(limits)
                .files(options.files().withPrivateWrites())
                .virtualClock(true)
                .notes(null);
    }
}
