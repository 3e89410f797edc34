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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/// Builds and runs a program, and gathers what each tool did with it.
///
/// @param model estimates the cycles
/// @param input the program's standard input
/// @param wanted functions whose passes to record, besides the costliest
public record Explainer(
        Rivet rivet, Setup setup, ProcessorModel model, byte[] input, Set<String> wanted) {
    /// The passes of every function of a large program would fill hundreds of megabytes. So the
    /// costliest are recorded, and then as many others as fit into some machine instructions.
    private static final int ALWAYS_RECORDED = 5;

    private static final int RECORDED_INSTRUCTIONS = 10_000;

    private static final int OUTPUT_SHOWN = 20_000;
    private static final int LARGEST_VLEN = 4096;

    public Explanation explain(List<Input> inputs) {
        var build = new TracedBuild(rivet, inputs, setup.build());
        Set<String> compiled = ConcurrentHashMap.newKeySet();
        boolean isLinked = inputs.size() == 1 && inputs.getFirst().kind() == Input.Kind.EXECUTABLE;
        LinkResult link = isLinked ? null : build.link(_ -> collecting(compiled));
        Executable program = link == null ? rivet.build(inputs, setup.build()) : link.executable();
        RelaxReport relaxation = link == null ? RelaxReport.NONE : link.relaxReport();
        requireWanted(compiled);

        var counter = new CycleCounter(model);
        Execution run = rivet.run(program, machine().addObserver(counter).build(), input);
        CycleEstimate estimate = counter.estimate();

        List<Source> sources = build.sources();
        List<Function> functions =
                new Listings(program, sources, compiled, relaxation, estimate.addresses())
                        .functions();
        Isa isa = Simulator.isa(program, setup.run());
        return new Explanation(
                inputs.getFirst().name(),
                isa.toString(),
                summary(run, estimate),
                new Relaxation(
                        relaxation.bytesSaved(), relaxation.kinds(), relaxation.longSites().size()),
                sources,
                compiled.isEmpty() ? functions : withHistories(functions, build),
                estimate.total().vectorCycles() == 0 ? List.of() : vectorWork(program, isa));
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
    private List<Function> withHistories(List<Function> functions, TracedBuild build) {
        var chosen = new HashSet<String>();
        int room = RECORDED_INSTRUCTIONS;
        for (Function function : functions) {
            int size = function.rows().size();
            if (function.own() && (chosen.size() < ALWAYS_RECORDED || size <= room)) {
                chosen.add(function.name());
                room -= size;
            }
        }
        chosen.addAll(wanted);
        var recorder = new PassRecorder(chosen);
        build.watchAgain(recorder::gate);
        return functions.stream()
                .map(f -> f.own() ? f.with(recorder.history(f.name(), f.source())) : f)
                .toList();
    }

    private List<Work> vectorWork(Executable program, Isa isa) {
        int[] vlens =
                IntStream.iterate(isa.minVlen(), vlen -> vlen <= LARGEST_VLEN, vlen -> 2 * vlen)
                        .toArray();
        return Parallel.map(vlens.length, vlens.length, k -> workAt(vlens[k], program));
    }

    private Work workAt(int vlen, Executable program) {
        RunOptions options = machine().vector(setup.run().vector().withVlen(vlen)).build();
        Execution run = rivet.run(program, options, input);
        return new Work(vlen, run.result().instructions(), run.status());
    }
}
