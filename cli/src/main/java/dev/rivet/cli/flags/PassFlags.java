package dev.rivet.cli.flags;

import dev.rivet.cli.console.Console;
import dev.rivet.compiler.Pipeline;
import dev.rivet.compiler.target.PassOptions;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.Optional;
import java.util.function.Supplier;

/// llc's options for running part of the pipeline, and for seeing inside it.
public final class PassFlags {
    private final Supplier<Optional<String>> startBefore;
    private final Supplier<Optional<String>> startAfter;
    private final Supplier<Optional<String>> stopBefore;
    private final Supplier<Optional<String>> stopAfter;
    private final Supplier<Optional<String>> runPass;
    private final Supplier<Optional<Debug>> debug;
    private final WatchFlags watch;

    private enum Debug {
        ISEL
    }

    public PassFlags(Options command) {
        Options options = command.section("Passes");
        stopBefore =
                options.text("-stop-before", "PASS", "Write the functions as this pass gets them.");
        stopAfter =
                options.text(
                        "-stop-after", "PASS", "Write the functions as this pass leaves them.");
        startBefore = options.text("-start-before", "PASS", "Read machine IR for this pass.");
        startAfter = options.text("-start-after", "PASS", "Read machine IR that this pass left.");
        runPass = options.text("-run-pass", "PASS", "Read machine IR, run one pass, and write it.");
        debug =
                options.choice(
                        "-debug-only",
                        Debug.values(),
                        "Show the candidate rules, their costs and the cover.");
        watch =
                new WatchFlags(
                        options,
                        "-verify-machineinstrs",
                        name -> Pipeline.PASSES.get(Pipeline.indexOf(name)).name());
    }

    public PassOptions passOptions(Console console) {
        for (String name : watch.disabled()) {
            if (!name.equals(PassOptions.ALL)
                    && Pipeline.PASSES.get(Pipeline.indexOf(name)).required()) {
                throw new RivetException(
                        Location.NONE, "the pass '" + name + "' cannot be disabled");
            }
        }
        return watch.passOptions(console, debug.get().isPresent());
    }

    /// Whether the input is machine IR.
    public boolean startsLate() {
        return runPass.get().isPresent()
                || startBefore.get().isPresent()
                || startAfter.get().isPresent();
    }

    /// Whether the output is the functions as the passes leave them.
    public boolean stopsEarly() {
        return runPass.get().isPresent()
                || stopBefore.get().isPresent()
                || stopAfter.get().isPresent();
    }

    /// The position of the first pass to run.
    public int first() {
        return runPass.get()
                .or(startBefore)
                .map(Pipeline::indexOf)
                .orElse(startAfter.get().map(name -> Pipeline.indexOf(name) + 1).orElse(0));
    }

    /// The position after the last pass to run.
    public int end() {
        Optional<Integer> after =
                runPass.get().or(stopAfter).map(name -> Pipeline.indexOf(name) + 1);
        return after.orElse(stopBefore.get().map(Pipeline::indexOf).orElse(Pipeline.PASSES.size()));
    }
}
