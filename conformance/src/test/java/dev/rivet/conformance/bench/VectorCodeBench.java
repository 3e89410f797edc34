package dev.rivet.conformance.bench;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Rivet;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.hart.VectorOptions;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// The vector code that rivet generates against llc's, from the same IR and through the same
/// linker: all the instructions retired, and those among them that set `vl` and `vtype`.
final class VectorCodeBench {
    /// Counting by mnemonic needs the interpreter, so the workloads run at this scale.
    private static final String SCALE = System.getProperty("scale", "20");

    private record Counts(double instructions, double configurations, String output) {}

    private VectorCodeBench() {}

    static void run(Bench bench) {
        List<String> names = Project.vectorWorkloads();
        Map<String, Path> programs = new HashMap<>();
        for (String name : names) {
            Path object = bench.scratch().resolve(name + ".o");
            programs.put(name, bench.scratch().resolve(name));
            Peers.run(
                    Bench.rivet(
                            "compile",
                            "-O2",
                            Project.workload(name).resolve("O2.ll"),
                            "-o",
                            object));
            Peers.run("ld.lld-22", Project.linkArguments(name, object), "-o", programs.get(name));
        }
        for (int vlen : List.of(128, 512)) {
            var configurations = new LinkedHashMap<String, double[]>();
            var total = new double[2];
            try (var table =
                    new Table(
                            "Instructions retired, O2.ll, VLEN " + vlen, "llc", Table.Ratio.COST)) {
                for (String name : names) {
                    Counts ours = count(Objects.requireNonNull(programs.get(name)), vlen);
                    Counts theirs = count(Project.workload(name).resolve("ref.elf"), vlen);
                    if (!ours.output.equals(theirs.output)) {
                        throw new AssertionError(name + " printed " + ours.output);
                    }
                    table.row(name, ours.instructions, theirs.instructions);
                    configurations.put(
                            name, new double[] {ours.configurations, theirs.configurations});
                    total[0] += ours.configurations;
                    total[1] += theirs.configurations;
                }
            }
            try (var table =
                    new Table("vsetvli retired, O2.ll, VLEN " + vlen, "llc", Table.Ratio.COST)) {
                configurations.forEach(table::row);
            }
            try (var table =
                    new Table("vsetvli retired in all, VLEN " + vlen, "llc", Table.Ratio.COST)) {
                table.row("total", total);
            }
        }
    }

    private static Counts count(Path program, int vlen) {
        RunOptions options =
                RunOptions.builder()
                        .virtualClock(true)
                        .statistics(true)
                        .vector(VectorOptions.DEFAULT.withVlen(vlen))
                        .arguments(List.of(SCALE))
                        .build();
        Execution run = new Rivet().run(Executable.read(program), options, new byte[0]);
        if (run.status() != 0) {
            throw new AssertionError(program + " exited with " + run.status());
        }
        Map<String, Long> mnemonics = Objects.requireNonNull(run.result().statistics()).mnemonics();
        long configurations =
                mnemonics.getOrDefault("vsetvli", 0L)
                        + mnemonics.getOrDefault("vsetivli", 0L)
                        + mnemonics.getOrDefault("vsetvl", 0L);
        return new Counts(
                (double) run.result().instructions(), (double) configurations, run.outputText());
    }
}
