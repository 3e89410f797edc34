package dev.rivet.conformance.explain;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.conformance.explain.Explanation.Function;
import dev.rivet.conformance.explain.Explanation.History;
import dev.rivet.conformance.explain.Explanation.Work;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Input;
import dev.rivet.driver.Rivet;
import dev.rivet.linker.LinkResult;
import dev.rivet.linker.RelaxReport;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.cycles.CycleCounter;
import dev.rivet.simulator.cycles.CycleEstimate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/// Builds and runs a program, and gathers what each tool did with it.
///
/// @param model estimates the cycles
/// @param input the program's standard input
/// @param wanted functions whose passes to record, besides the costliest
public record Explainer(
        Rivet rivet, Setup setup, ProcessorModel model, byte[] input, Set<String> wanted) {
    /// The passes of every function of a large program would fill hundreds of megabytes.
    private static final int RECORDED_FUNCTIONS = 20;

    private static final int OUTPUT_SHOWN = 20_000;
    private static final int LARGEST_VLEN = 4096;

    public Explanation explain(List<Input> inputs) {
        BuildOptions build = setup.build().withTargetOf(inputs);
        LinkResult link =
                inputs.getFirst().kind() == Input.Kind.EXECUTABLE
                        ? null
                        : rivet.link(objects(inputs, build), build);
        Executable program = link == null ? rivet.build(inputs, build) : link.executable();
        RelaxReport relaxation = link == null ? RelaxReport.NONE : link.relaxReport();

        var counter = new CycleCounter(model);
        Execution run = rivet.run(program, machine().addObserver(counter).build(), input);
        CycleEstimate estimate = counter.estimate();

        List<Input> texts = inputs.stream().filter(Explainer::isText).toList();
        List<Function> functions =
                new Listings(
                                program,
                                texts.stream().map(Input::name).toList(),
                                relaxation,
                                estimate.addresses())
                        .functions();
        Isa isa = Simulator.isa(program, setup.run());
        return new Explanation(
                inputs.getFirst().name(),
                isa.toString(),
                new Explanation.Run(
                        run.status(),
                        run.result().instructions(),
                        estimate.cycles(),
                        model.name(),
                        transcript(run)),
                relaxation.bytesSaved(),
                texts.stream()
                        .map(text -> new Explanation.Source(text.name(), text.source().text()))
                        .toList(),
                functions,
                histories(texts, build, functions),
                estimate.total().vectorCycles() == 0 ? List.of() : vectorWork(program, isa));
    }

    private static boolean isText(Input input) {
        return switch (input.kind()) {
            case IR, ASSEMBLY, CLANG -> true;
            default -> false;
        };
    }

    /// With line tables that point into the inputs. They do not change the code.
    private List<Input> objects(List<Input> inputs, BuildOptions build) {
        return inputs.stream()
                .map(
                        file ->
                                isText(file)
                                        ? Input.of(
                                                file.name(),
                                                rivet.compile(file, withLines(file, build)).bytes())
                                        : file)
                .toList();
    }

    private static BuildOptions withLines(Input file, BuildOptions build) {
        if (file.kind() != Input.Kind.CLANG) {
            return build.withCompile(build.compile().toBuilder().inputLines(true).build());
        }
        var flags = new ArrayList<>(build.clangFlags());
        flags.add("-gline-tables-only");
        return build.withClangFlags(flags);
    }

    /// The program runs several times, so what it writes stays its own.
    private RunOptions.Builder machine() {
        return setup.run().toBuilder().files(setup.run().files().withPrivateWrites());
    }

    private static String transcript(Execution run) {
        var text =
                new StringBuilder(
                        StringUtils.abbreviate(run.outputText() + run.errorText(), OUTPUT_SHOWN));
        for (Diagnostic diagnostic : run.result().diagnostics()) {
            text.append(diagnostic.render());
        }
        return text.toString();
    }

    /// Compiles again, now that it is known which functions matter.
    private Map<String, History> histories(
            List<Input> texts, BuildOptions build, List<Function> functions) {
        var chosen = new HashSet<>(wanted);
        functions.stream()
                .filter(Function::own)
                .limit(RECORDED_FUNCTIONS)
                .forEach(function -> chosen.add(function.name()));
        var recorder = new PassRecorder(chosen);
        CompileOptions compile = build.compile();
        BuildOptions recording =
                build.withCompile(
                        compile.toBuilder().passes(compile.passes().withGate(recorder)).build());
        var quiet = new Rivet();
        texts.forEach(text -> quiet.compile(text, recording));
        Map<String, History> histories = recorder.histories();
        for (String name : wanted) {
            if (!histories.containsKey(name)) {
                throw new RivetException(
                        Location.NONE,
                        "no function '" + name + "' was compiled",
                        "it may have been inlined, which -O0 prevents");
            }
        }
        return histories;
    }

    private List<Work> vectorWork(Executable program, Isa isa) {
        return IntStream.iterate(isa.minVlen(), vlen -> vlen <= LARGEST_VLEN, vlen -> 2 * vlen)
                .mapToObj(
                        vlen -> {
                            RunOptions options =
                                    machine().vector(setup.run().vector().withVlen(vlen)).build();
                            Execution run = rivet.run(program, options, input);
                            return new Work(vlen, run.result().instructions(), run.status());
                        })
                .toList();
    }
}
