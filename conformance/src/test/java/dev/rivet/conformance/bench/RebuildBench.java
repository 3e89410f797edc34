package dev.rivet.conformance.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// The build cache: a program of 20 modules, built after a change to one function, beside a build
/// of the same files with no cache. Both must give the same bytes. The rebuild is a new command, or
/// that of `--watch`, from when the file is saved to when the program is written.
final class RebuildBench {
    private static final int ROUNDS = 3;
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
                "%s, %d MB of IR: seconds to rebuild after a change in the median or largest module"
                        .formatted(name, bytes / 1_000_000);
        try (var table = new Table(title, "no cache", Table.Ratio.COST)) {
            for (String lto : List.of("none", "thin")) {
                new RebuildBench(program, folder.resolve(lto), lto).addRows(table);
            }
        }
    }

    private void addRows(Table table) throws IOException {
        double clean = Bench.race(ROUNDS, () -> Peers.run(command("off", "clean")))[0];
        List<String> cached = command(folder.resolve("cache"), "rebuilt");
        Process watcher = new ProcessBuilder(Peers.words(cached, "--watch")).start();
        try {
            awaitBuild(watcher);
            addRows(table, ", --watch", () -> awaitBuild(watcher), clean);
        } finally {
            watcher.destroy();
            watcher.onExit().join();
        }
        addRows(table, "", () -> Peers.run(cached), clean);
    }

    private void addRows(Table table, String way, Runnable rebuild, double clean) {
        List<Path> bySize =
                program.modules().stream()
                        .sorted(Comparator.comparingLong(file -> file.toFile().length()))
                        .toList();
        table.row(
                lto + way + ", median",
                secondsAfterEditing(bySize.get(bySize.size() / 2), rebuild),
                clean);
        table.row(lto + way + ", largest", secondsAfterEditing(bySize.getLast(), rebuild), clean);
        Peers.run(command("off", "clean"));
        Peers.run("cmp", folder.resolve("rebuilt"), folder.resolve("clean"));
        Bench.printing(program.expected(), Bench.rivet("run", folder.resolve("rebuilt"), 1)).run();
    }

    private static void awaitBuild(Process watcher) {
        try {
            String line = watcher.errorReader(UTF_8).readLine();
            if (line == null || !line.startsWith("rivet: built")) {
                throw new AssertionError("the watcher said " + line);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Each time, the module's function of median length gets a first instruction that is new.
    private double secondsAfterEditing(Path module, Runnable rebuild) {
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
                        Path draft = folder.resolve("draft");
                        Files.writeString(draft, new StringBuilder(original).insert(start, added));
                        Files.move(draft, module, StandardCopyOption.ATOMIC_MOVE);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                };
        return Bench.race(ROUNDS, edit, rebuild)[1];
    }

    private List<String> command(Object cache, String output) {
        return Bench.rivet(
                "build",
                "--libc=glibc",
                "--lto=" + lto,
                "--cache=" + cache,
                program.modules(),
                "-o",
                folder.resolve(output));
    }
}
