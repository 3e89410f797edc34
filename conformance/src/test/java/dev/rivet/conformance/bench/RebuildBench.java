package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// The build cache: a program of 20 modules, built after a change to one function, beside a build
/// of the same files with no cache. Both must give the same bytes.
final class RebuildBench {
    private static final Pattern FUNCTION =
            Pattern.compile("^(define [^\\n]*\\n).*?^}$", Pattern.MULTILINE | Pattern.DOTALL);

    private final SplitProgram program;
    private final Path folder;
    private final String lto;
    private int edits;

    private RebuildBench(SplitProgram program, Path folder, String lto) throws IOException {
        this.program = program;
        this.folder = Files.createDirectory(folder);
        this.lto = lto;
    }

    static void run(Bench bench) throws IOException {
        measure("Duktape", List.of("duktape"), bench.scratch().resolve("small"));
        // Split up, that one's private functions would clash with glibc's.
        List<String> all =
                Project.scalarWorkloads().stream().filter(name -> !name.equals("libm")).toList();
        measure("Eleven workloads", all, bench.scratch().resolve("large"));
    }

    private static void measure(String name, List<String> workloads, Path folder)
            throws IOException {
        SplitProgram program = SplitProgram.of(workloads, folder);
        long bytes = program.modules().stream().mapToLong(file -> file.toFile().length()).sum();
        String title =
                "%s, %d MB of IR: seconds to rebuild after one function changes"
                        .formatted(name, bytes / 1_000_000);
        try (var table = new Table(title, "no cache", Table.Ratio.COST)) {
            for (String lto : List.of("none", "thin")) {
                new RebuildBench(program, folder.resolve(lto), lto).addRows(table);
            }
        }
    }

    private void addRows(Table table) {
        List<Path> bySize =
                program.modules().stream()
                        .sorted(Comparator.comparingLong(file -> file.toFile().length()))
                        .toList();
        build(folder.resolve("cache"), "rebuilt");
        double typical = secondsAfterEditing(bySize.get(bySize.size() / 2));
        double largest = secondsAfterEditing(bySize.getLast());
        double clean = Bench.race(1, () -> build("off", "clean"))[0];
        Peers.run("cmp", folder.resolve("rebuilt"), folder.resolve("clean"));
        Bench.printing(program.expected(), Bench.rivet("run", folder.resolve("rebuilt"), 1)).run();
        table.row(lto + ", median module", typical, clean);
        table.row(lto + ", largest module", largest, clean);
    }

    /// Each time, the module's function of median length gets a first instruction that is new.
    private double secondsAfterEditing(Path module) {
        String original = Project.read(module);
        List<MatchResult> functions =
                FUNCTION.matcher(original)
                        .results()
                        .sorted(Comparator.comparingInt(found -> found.end() - found.start()))
                        .toList();
        int start = functions.get(functions.size() / 2).end(1);
        Runnable edit =
                () -> {
                    String added =
                            "  call void asm sideeffect \"li zero, " + ++edits + "\", \"\"()\n";
                    try {
                        Files.writeString(module, new StringBuilder(original).insert(start, added));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                };
        return Bench.race(3, edit, () -> build(folder.resolve("cache"), "rebuilt"))[1];
    }

    private void build(Object cache, String output) {
        Peers.run(
                Bench.rivet(
                        "build",
                        "--libc=glibc",
                        "--lto=" + lto,
                        "--cache=" + cache,
                        program.modules(),
                        "-o",
                        folder.resolve(output)));
    }
}
