package dev.rivet.conformance.explain;

import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.target.PassOptions.Gate;
import dev.rivet.conformance.explain.Explanation.Function;
import dev.rivet.conformance.explain.Explanation.Relaxation;
import dev.rivet.conformance.explain.Explanation.Source;
import dev.rivet.conformance.explain.Explanation.Work;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.Suggestions;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.util.Parallel;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Input;
import dev.rivet.driver.Rivet;
import dev.rivet.linker.LinkResult;
import dev.rivet.linker.RelaxReport;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.cycles.CycleCounter;
import dev.rivet.simulator.cycles.CycleEstimate;
import dev.rivet.simulator.machine.Ending;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/// Builds and runs a program, and gathers what each tool did with it.
///
/// @param model estimates the cycles
/// @param input the program's standard input
/// @param wanted functions whose passes to record, besides the busiest
public record Explainer(
        Rivet rivet, Setup setup, ProcessorModel model, byte[] input, Set<String> wanted) {
    /// The passes of every function of a large program would fill hundreds of megabytes. So the
    /// busiest are recorded, and then as many more as fit into a budget of code.
    private static final int ALWAYS_RECORDED = 10;

    private static final int RECORDED_BYTES = 32 * 1024;

    private static final int OUTPUT_SHOWN = 20_000;
    private static final int LARGEST_VLEN = 4096;

    private record Measured(Explanation.Run run, List<Function> functions, boolean usesVectors) {
        Measured with(PassRecorder passes) {
            return new Measured(
                    run,
                    functions.stream().map(function -> function.with(passes)).toList(),
                    usesVectors);
        }
    }

    public Explanation explain(List<Input> inputs) {
        var build = new TracedBuild(rivet, inputs, setup.build());
        Set<String> compiled = ConcurrentHashMap.newKeySet();
        boolean isLinked = inputs.size() == 1 && inputs.getFirst().kind() == Input.Kind.EXECUTABLE;
        LinkResult link = isLinked ? null : build.link(_ -> collecting(compiled));
        Executable program = link == null ? rivet.build(inputs, setup.build()) : link.executable();
        RelaxReport relaxation = link == null ? RelaxReport.NONE : link.relaxReport();
        requireWanted(compiled);

        List<Source> sources = build.sources();
        var listings = new Listings(program, sources, compiled, relaxation);
        // Counting cycles takes only one thread, so the passes are recorded beside it.
        Measured measured =
                Parallel.both(
                        () -> measure(program, listings),
                        () -> recordPasses(build, worthRecording(program, compiled)),
                        Measured::with);
        Isa isa = Simulator.isa(program, setup.run());
        return new Explanation(
                inputs.getFirst().name(),
                isa.toString(),
                measured.run,
                new Relaxation(
                        relaxation.bytesSaved(), relaxation.kinds(), relaxation.longSites().size()),
                sources,
                measured.functions,
                measured.usesVectors ? vectorWork(program, isa) : List.of());
    }

    private Measured measure(Executable program, Listings listings) {
        var counter = new CycleCounter(model);
        Execution run = rivet.run(program, machine().addObserver(counter).build(), input);
        CycleEstimate estimate = counter.estimate();
        return new Measured(
                summary(run, estimate),
                listings.functions(estimate.addresses(), counter.symbols().programBias()),
                estimate.total().vectorCycles() > 0);
    }

    /// Notes the functions that get as far as machine code.
    private static Gate collecting(Set<String> symbols) {
        return new Gate() {
            @Override
            public boolean allows(String pass, String function) {
                return true;
            }

            @Override
            public void ran(String pass, MachineFunction function) {
                symbols.add(function.name);
            }
        };
    }

    private void requireWanted(Set<String> compiled) {
        for (String name : wanted) {
            if (!compiled.contains(name)) {
                String near = Suggestions.nearest(name, compiled);
                throw new RivetException(
                        Location.NONE,
                        "no function '" + name + "' was compiled",
                        near == null
                                ? "it may have been inlined, which -O0 prevents"
                                : "did you mean " + near + "?");
            }
        }
    }

    /// The program runs several times, so what it writes stays its own.
    private RunOptions.Builder machine() {
        return setup.run().toBuilder().files(setup.run().files().withPrivateWrites());
    }

    private Explanation.Run summary(Execution run, CycleEstimate estimate) {
        var text =
                new StringBuilder(
                        StringUtils.abbreviate(run.outputText() + run.errorText(), OUTPUT_SHOWN));
        for (Diagnostic diagnostic : run.result().diagnostics()) {
            text.append(diagnostic.render());
        }
        Ending ending = run.result().ending();
        return new Explanation.Run(
                run.status(),
                ending == Ending.INSTRUCTION_LIMIT || ending == Ending.TIMEOUT,
                run.result().instructions(),
                estimate.cycles(),
                model.name(),
                text.toString());
    }

    /// Compiles again, now that it is known which functions matter.
    private static PassRecorder recordPasses(TracedBuild build, Set<String> functions) {
        var recorder = new PassRecorder(functions);
        if (!functions.isEmpty()) {
            build.watchAgain(recorder::gate);
        }
        return recorder;
    }

    private Set<String> worthRecording(Executable program, Set<String> compiled) {
        var sizes = new HashMap<String, Long>();
        for (Symbol symbol : program.symbols()) {
            if (compiled.contains(symbol.name())) {
                sizes.merge(symbol.name(), symbol.size(), Long::sum);
            }
        }
        if (sizes.values().stream().mapToLong(size -> size).sum() <= RECORDED_BYTES) {
            return sizes.keySet();
        }
        // The translator counts instructions many times faster than cycles can be.
        Execution run = rivet.run(program, machine().statistics(true).build(), input);
        var chosen = new HashSet<String>();
        long room = RECORDED_BYTES;
        for (String name : Objects.requireNonNull(run.result().statistics()).functions().keySet()) {
            Long size = sizes.get(name);
            if (size != null && (chosen.size() < ALWAYS_RECORDED || size <= room)) {
                chosen.add(name);
                room -= size;
            }
        }
        chosen.addAll(wanted);
        return chosen;
    }

    private List<Work> vectorWork(Executable program, Isa isa) {
        int largest = Math.max(LARGEST_VLEN, isa.minVlen());
        int[] vlens =
                IntStream.iterate(isa.minVlen(), vlen -> vlen <= largest, vlen -> 2 * vlen)
                        .toArray();
        return Parallel.map(vlens.length, vlens.length, k -> workAt(vlens[k], program));
    }

    private Work workAt(int vlen, Executable program) {
        RunOptions options = machine().vector(setup.run().vector().withVlen(vlen)).build();
        Execution run = rivet.run(program, options, input);
        return new Work(vlen, run.result().instructions(), run.status());
    }
}
