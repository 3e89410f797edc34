package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.core.util.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/// The compiler's speed against llc's, cold, and how its time grows with a function's size.
final class CompileBench {
    private static final int ROUNDS = 5;
    private static final int SMALL_STEPS = 2_000;
    private static final int GROWTH = 10;

    private CompileBench() {}

    static void run(Bench bench) throws IOException {
        Path duktape = Project.workload("duktape").resolve("O2.ll");
        try (var table = new Table("Seconds to compile", "llc", Table.Ratio.SPEED)) {
            table.row("duktape O2.ll", race(bench, "-O2", List.of(duktape)));
            table.row("all O2.ll, 2 cores", race(bench, "-O2", sources("O2.ll")));
            table.row("all O0.ll at -O0", race(bench, "-O0", sources("O0.ll")));
        }
        try (var table = new Table("Peak megabytes", "llc", Table.Ratio.COST)) {
            Path object = bench.scratch().resolve("duktape.o");
            table.row(
                    "duktape O2.ll",
                    Bench.cost(0, Bench.rivet("compile", duktape, "-o", object)).megabytes(),
                    Bench.cost(0, llc("-O2", duktape, object)).megabytes());
        }
        try (var table =
                new Table(
                        "Seconds for one function, " + GROWTH + " times as large",
                        "small",
                        Table.Ratio.COST)) {
            for (LargeFunctions.Shape shape : LargeFunctions.Shape.values()) {
                table.row(
                        shape.name().toLowerCase(Locale.ROOT),
                        Bench.race(
                                1,
                                compiling(bench, shape, GROWTH * SMALL_STEPS),
                                compiling(bench, shape, SMALL_STEPS)));
            }
        }
    }

    private static List<Path> sources(String file) {
        return Project.scalarWorkloads().stream()
                .map(name -> Project.workload(name).resolve(file))
                .sorted(Comparator.comparingLong(path -> -path.toFile().length()))
                .toList();
    }

    /// One rivet command against two llc at a time, largest file first.
    private static double[] race(Bench bench, String level, List<Path> sources) {
        Runnable peers =
                () -> {
                    Path scratch = bench.scratch();
                    Parallel.forEach(
                            sources.size(),
                            2,
                            () ->
                                    i ->
                                            Peers.run(
                                                    llc(
                                                            level,
                                                            sources.get(i),
                                                            scratch.resolve(i + ".o"))));
                };
        return Bench.race(
                ROUNDS,
                () ->
                        Peers.run(
                                Bench.rivet(
                                        "compile", level, sources, "--out-dir", bench.scratch())),
                peers);
    }

    private static List<String> llc(String level, Path source, Path object) {
        return Peers.words(
                "llc-22",
                level,
                "-mattr=+m,+a,+f,+d,+c,+relax",
                "-filetype=obj",
                source,
                "-o",
                object);
    }

    private static Runnable compiling(Bench bench, LargeFunctions.Shape shape, int steps)
            throws IOException {
        Path source =
                Files.writeString(
                        bench.scratch().resolve(shape + "-" + steps + ".ll"),
                        LargeFunctions.of(shape, steps));
        return () -> Peers.run(Bench.rivet("compile", source));
    }
}
