package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// The build cache: Duktape in 20 modules, built after a change to one function, beside a build of
/// the same files with an empty cache. Both must give the same bytes.
final class RebuildBench {
    private static final int MODULES = 20;

    private final Path folder;
    private final String lto;
    private final List<Path> modules = new ArrayList<>();
    private final Path edited;
    private final String original;
    private int edits;

    private RebuildBench(Path folder, String source, String lto) throws IOException {
        this.folder = Files.createDirectory(folder);
        this.lto = lto;
        Peers.run(
                "llvm-split-22",
                "-j" + MODULES,
                Project.workload("duktape").resolve(source),
                "-o",
                folder.resolve("part"));
        for (int k = 0; k < MODULES; k++) {
            modules.add(folder.resolve("part" + k + ".ll"));
            Peers.run("llvm-dis-22", folder.resolve("part" + k), "-o", modules.getLast());
        }
        edited =
                modules.stream()
                        .filter(
                                file ->
                                        Project.read(file)
                                                .lines()
                                                .anyMatch(RebuildBench::startsMain))
                        .findFirst()
                        .orElseThrow();
        original = Project.read(edited);
    }

    static void run(Bench bench) throws IOException {
        try (var table =
                new Table(
                        "Seconds to rebuild after one function changes",
                        "empty cache",
                        Table.Ratio.COST)) {
            for (String source : List.of("raw.ll", "O2.ll")) {
                for (String lto : List.of("none", "thin")) {
                    var suite =
                            new RebuildBench(bench.scratch().resolve(source + lto), source, lto);
                    table.row(source + " --lto=" + lto, suite.measure());
                }
            }
        }
    }

    private static boolean startsMain(String line) {
        return line.startsWith("define") && line.contains(" @main(");
    }

    private double[] measure() {
        build("kept", "rebuilt");
        double[] seconds =
                Bench.race(
                        3,
                        () -> {
                            edit();
                            build("kept", "rebuilt");
                        },
                        () -> build("empty" + edits, "clean"));
        Peers.run("cmp", folder.resolve("rebuilt"), folder.resolve("clean"));
        String expected = Project.read(Project.workload("duktape").resolve("expected-1.txt"));
        Bench.printing(expected, Bench.rivet("run", folder.resolve("rebuilt"), 1)).run();
        return seconds;
    }

    /// Gives `main` a first instruction that it has not had before.
    private void edit() {
        String head = original.lines().filter(RebuildBench::startsMain).findFirst().orElseThrow();
        String added = "\n  call void asm sideeffect \"addi zero, zero, " + ++edits + "\", \"\"()";
        try {
            Files.writeString(edited, original.replace(head, head + added));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void build(String cache, String output) {
        Peers.run(
                Bench.rivet(
                        "build",
                        "--libc=glibc",
                        "--opt=on",
                        "--lto=" + lto,
                        "--cache=" + folder.resolve(cache),
                        modules,
                        "-o",
                        folder.resolve(output)));
    }
}
