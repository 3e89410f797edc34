package dev.rivet.conformance.bench;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Rivet;
import dev.rivet.simulator.RunOptions;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// rivet's optimiser and compiler against `opt -O2` and `llc -O2`, from what clang hands to its own
/// optimiser: the time that they take, and the instructions that their code retires.
final class OptimizeBench {
    private static final int ROUNDS = 3;

    private final Bench bench;
    private final Map<Path, Double> counts = new HashMap<>();

    private OptimizeBench(Bench bench) {
        this.bench = bench;
    }

    static void run(Bench bench) {
        var suite = new OptimizeBench(bench);
        List<String> scalar = Project.scalarWorkloads();
        List<String> automatic =
                Project.vectorWorkloads().stream()
                        .filter(name -> name.startsWith("auto-"))
                        .toList();
        double[] seconds =
                Bench.race(
                        ROUNDS,
                        () -> scalar.forEach(suite::withRivet),
                        () -> scalar.forEach(suite::withLlvm),
                        () -> scalar.forEach(suite::asWholeProgram));
        try (var table =
                new Table(
                        "Seconds from raw.ll, all scalar workloads", "opt+llc", Table.Ratio.COST)) {
            table.row("opt, compile", seconds[0], seconds[1]);
            table.row("build --lto=fat", seconds[2], seconds[1]);
        }
        automatic.forEach(suite::withRivet);
        suite.compare("scalar", scalar, ".o");
        suite.compare("--lto=fat", scalar, ".whole");
        suite.compare("vectorised", automatic, ".o");
    }

    private Path file(String name, String suffix) {
        return bench.scratch().resolve(name + suffix);
    }

    private static Path raw(String name) {
        return Project.workload(name).resolve("raw.ll");
    }

    private void withRivet(String name) {
        Peers.run(Bench.rivet("opt", "-O2", raw(name), "-o", file(name, ".ll")));
        Peers.run(Bench.rivet("compile", file(name, ".ll"), "-o", file(name, ".o")));
    }

    /// This links too, which the peers' time leaves out.
    private void asWholeProgram(String name) {
        Peers.run(
                Bench.rivet(
                        "build",
                        "--libc=glibc",
                        "--lto=fat",
                        "--cache=off",
                        raw(name),
                        "-o",
                        file(name, ".whole")));
    }

    /// LLVM's tools pass bitcode, which is their fastest way.
    private void withLlvm(String name) {
        Peers.run("opt-22", "-O2", raw(name), "-o", file(name, ".bc"));
        Peers.run("llc-22", "-O2", "-filetype=obj", file(name, ".bc"), "-o", file(name, ".llc.o"));
    }

    /// @param suffix that of an object, which ld.lld links as it links `ref.elf`; or of an
    ///   executable
    private void compare(String title, List<String> names, String suffix) {
        try (var table =
                new Table(
                        "Instructions retired from raw.ll, " + title,
                        "ref.elf",
                        Table.Ratio.COST)) {
            for (String name : names) {
                Path program = file(name, suffix.equals(".o") ? ".elf" : suffix);
                if (suffix.equals(".o")) {
                    Peers.run(
                            "ld.lld-22",
                            Project.linkArguments(name, file(name, suffix)),
                            "-o",
                            program);
                }
                table.row(
                        name,
                        instructions(name, program),
                        instructions(name, Project.workload(name).resolve("ref.elf")));
            }
        }
    }

    private double instructions(String name, Path program) {
        return counts.computeIfAbsent(
                program,
                _ -> {
                    RunOptions options = RunOptions.builder().virtualClock(true).build();
                    Execution run = new Rivet().run(Executable.read(program), options, new byte[0]);
                    if (run.status() != 0
                            || !run.outputText()
                                    .equals(
                                            Project.read(
                                                    Project.workload(name)
                                                            .resolve("expected.txt")))) {
                        throw new AssertionError(program + " printed " + run.outputText());
                    }
                    return (double) run.result().instructions();
                });
    }
}
