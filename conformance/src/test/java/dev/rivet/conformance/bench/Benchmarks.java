package dev.rivet.conformance.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/// `scripts/bench [SUITE...]`: runs rivet beside its peers, and prints the ratios.
public final class Benchmarks {
    /// Measures one thing, and prints its tables.
    interface Body {
        void run(Bench bench) throws IOException;
    }

    private record Suite(String name, Body body) {}

    private static final List<Suite> SUITES =
            List.of(
                    new Suite("start", StartBench::run),
                    new Suite("commands", CommandsBench::run),
                    new Suite("explain", ExplainBench::run),
                    new Suite("growth", GrowthBench::run),
                    new Suite("limits", LimitsBench::run),
                    new Suite("test", TestRunnerBench::run),
                    new Suite("compile", CompileBench::run),
                    new Suite("rebuild", RebuildBench::run),
                    new Suite("code", CodeBench::run),
                    new Suite("vector-code", VectorCodeBench::run),
                    new Suite("optimize", OptimizeBench::run),
                    new Suite("mca", McaBench::run),
                    new Suite("cycles", CyclesBench::run),
                    new Suite("relax", RelaxBench::run),
                    new Suite("assemble", AssembleBench::run),
                    new Suite("link", LinkBench::run),
                    new Suite("simulate", SimulateBench::run),
                    new Suite("interpret", InterpreterBench::run),
                    new Suite("bare", BareMetalBench::run),
                    new Suite("vector", VectorBench::run));

    private Benchmarks() {}

    public static void main(String[] arguments) throws IOException {
        List<String> names = SUITES.stream().map(Suite::name).toList();
        List<String> chosen = arguments.length == 0 ? names : List.of(arguments);
        if (!names.containsAll(chosen)) {
            System.err.println("usage: scripts/bench [" + String.join("|", names) + "]...");
            System.exit(2);
        }
        for (String name : chosen) {
            var bench = new Bench(Files.createTempDirectory("rivet-bench"));
            try {
                SUITES.get(names.indexOf(name)).body().run(bench);
            } finally {
                PathUtils.deleteDirectory(bench.scratch());
            }
        }
    }
}
