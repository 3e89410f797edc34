package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.CtrlC;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.flags.Options;
import dev.rivet.cli.flags.TuningFlags;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.Executable;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.agnostic.AgnosticTracker;
import dev.rivet.simulator.cycles.CycleCounter;
import dev.rivet.simulator.cycles.CycleEstimate;
import dev.rivet.simulator.host.Streams;
import dev.rivet.simulator.observe.Profiler;
import dev.rivet.simulator.observe.TraceFormat;
import dev.rivet.simulator.observe.Tracer;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// One run on the console's streams, with the options that look inside it.
final class Simulation {
    private static final int LAST_PORT = 0xffff;

    private final Supplier<Optional<String>> statistics;
    private final Supplier<Optional<String>> profile;
    private final TuningFlags tuning;
    private final Supplier<Boolean> cycles;
    private final Supplier<Boolean> trace;
    private final Supplier<Optional<String>> traceFile;
    private final Supplier<Optional<TraceFormat>> traceFormat;
    private final Supplier<List<String>> traceFunctions;
    private final Supplier<Optional<Long>> debugPort;
    private final Supplier<Boolean> trackAgnostic;

    Simulation(Options command, TuningFlags tuning) {
        Options options = command.section("Looking inside");
        this.tuning = tuning;
        cycles = options.flag("--cycles", "Estimate cycles, on the -mcpu or -mtune processor.");
        statistics = options.text("--stats", "FILE", "Write instruction counts as JSON.");
        profile = options.text("--profile", "FILE", "Write a profile in callgrind's format.");
        trace = options.flag("--trace", "Show each instruction and what it writes.");
        traceFile = options.text("--trace-file", "FILE", "Trace to here, not to standard error.");
        traceFormat =
                options.choice(
                        "--trace-format", TraceFormat.values(), "spike gives its commit log.");
        traceFunctions = options.list("--trace-function", "NAME", "Trace only this function.");
        trackAgnostic =
                options.flag("--track-agnostic", "Warn where an agnostic vector lane matters.");
        debugPort =
                options.value(
                        "--gdb",
                        "PORT",
                        "Wait for GDB on this loopback port, or on any for 0.",
                        text -> Options.parseNumber(text, 0, LAST_PORT));
    }

    /// Runs the program, and reports how it ended.
    RunResult run(Executable program, RunOptions machine, Console console) {
        RunOptions.Builder builder = machine.toBuilder();
        Output statisticsFile = output(statistics, console);
        Output profileFile = output(profile, console);
        builder.streams(
                new Streams(console.in(), console.out(), console.err(), console.ownsProcess()));
        builder.notes(note -> console.report(List.of(note)));
        builder.statistics(statisticsFile != null);
        debugPort.get().ifPresent(port -> builder.debugPort(port.intValue()));
        Profiler profiler = profileFile == null ? null : new Profiler();
        if (profiler != null) {
            builder.addObserver(profiler);
        }
        AgnosticTracker tracker = trackAgnostic.get() ? new AgnosticTracker() : null;
        if (tracker != null) {
            builder.addObserver(tracker);
        }
        CycleCounter counter = cycles.get() ? new CycleCounter(tuning.requireModel()) : null;
        if (counter != null) {
            builder.addObserver(counter);
        }
        try (var _ = new CtrlC(console.ownsProcess())) {
            RunResult result =
                    traces()
                            ? runTraced(program, builder, console)
                            : Simulator.run(program, builder.build());
            if (tracker != null) {
                console.report(tracker.diagnostics(program.name()));
            }
            console.report(result.diagnostics());
            CycleEstimate estimate = counter == null ? null : counter.estimate();
            if (estimate != null) {
                TuningFlags.warnOfUnknown(estimate.model(), estimate.unknown(), console);
                console.err().print(estimate.report());
            }
            if (statisticsFile != null && result.statistics() != null) {
                statisticsFile.write(result.statistics().toJson(estimate).getBytes(UTF_8));
            }
            if (profileFile != null && profiler != null) {
                profileFile.write(profiler.toCallgrind(program.name()).getBytes(UTF_8));
            }
            return result;
        }
    }

    private boolean traces() {
        return trace.get()
                || traceFile.get().isPresent()
                || traceFormat.get().isPresent()
                || !traceFunctions.get().isEmpty();
    }

    private RunResult runTraced(Executable program, RunOptions.Builder builder, Console console) {
        Output target = output(traceFile, console);
        if (target == null) {
            return traceTo(console.err(), program, builder, console);
        }
        var result = new AtomicReference<RunResult>();
        target.stream(out -> result.set(traceTo(out, program, builder, console)));
        return Objects.requireNonNull(result.get());
    }

    private RunResult traceTo(
            OutputStream out, Executable program, RunOptions.Builder builder, Console console) {
        var tracer =
                new Tracer(
                        new BufferedWriter(new OutputStreamWriter(out, UTF_8)),
                        traceFormat.get().orElse(TraceFormat.TEXT),
                        traceFunctions.get());
        RunResult result = Simulator.run(program, builder.addObserver(tracer).build());
        if (tracer.isEmpty() && !traceFunctions.get().isEmpty()) {
            String message = "nothing ran in " + String.join(" or ", traceFunctions.get());
            String hint = "a function may have been inlined; --stats names those that ran";
            console.report(List.of(Diagnostic.warning(Location.NONE, message).withHint(hint)));
        }
        return result;
    }

    private static @Nullable Output output(Supplier<Optional<String>> file, Console console) {
        return file.get().isPresent()
                ? console.output(file.get().get(), List.of()).requireFolder()
                : null;
    }
}
