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

/// The build cache: a program of 20 modules or more, built after a change to one function, beside a
/// build of the same files with no cache. Both must give the same bytes. The rebuild is a new
/// command, or that of `--watch`, from when the file is saved to when the program is written.
final class RebuildBench {
    private static final int ROUNDS = 3;

    /// In IR or C. The group is its first line.
    private static final Pattern FUNCTION =
            Pattern.compile(
                    "^(\\w[^\\n]*\\)[^\\n]* \\{\\n).*?^}$", Pattern.MULTILINE | Pattern.DOTALL);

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
        // Split up, that one's private functions would clash with glibc's.
        List<String> all =
                Project.scalarWorkloads().stream().filter(name -> !name.equals("libm")).toList();
        Path scratch = bench.scratch();
        measure(
                "Duktape",
                SplitProgram.of(List.of("duktape"), scratch.resolve("small")),
                "none",
                "thin");
        measure("Eleven workloads", SplitProgram.of(all, scratch.resolve("large")), "none", "thin");
        measure("Lua, from C", SplitProgram.lua(scratch.resolve("lua")), "none");
    }

    private static void measure(String name, SplitProgram program, String... ltos)
            throws IOException {
        List<Path> modules = program.modules();
        long bytes = modules.stream().mapToLong(file -> file.toFile().length()).sum();
        String title =
                "%s, %d modules, %.1f MB: seconds to rebuild after a change in the median or largest"
                        .formatted(name, modules.size(), bytes / 1e6);
        try (var table = new Table(title, "no cache", Table.Ratio.COST)) {
            for (String lto : ltos) {
                new RebuildBench(program, modules.getFirst().resolveSibling(lto), lto)
                        .addRows(table);
            }
        }
    }

    private void addRows(Table table) throws IOException {
        List<Path> bySize =
                program.modules().stream()
                        .sorted(Comparator.comparingLong(file -> file.toFile().length()))
                        .toList();
        List<Path> edited = List.of(bySize.get(bySize.size() / 2), bySize.getLast());
        List<String> clean = command("off", "clean");
        List<String> cached = command(folder.resolve("cache"), "rebuilt");
        double cold = Bench.race(ROUNDS, () -> Peers.run(clean))[0];
        double warm = watching(clean, List.of(bySize.getLast()))[0];
        double[] watched = watching(cached, edited);
        check(clean);
        double[] anew = secondsAfterEditing(edited, () -> Peers.run(cached));
        check(clean);
        table.row(lto + ", median", anew[0], cold);
        table.row(lto + ", largest", anew[1], cold);
        table.row(lto + ", --watch, median", watched[0], cold);
        table.row(lto + ", --watch, largest", watched[1], cold);
        table.row("  both under --watch", watched[1], warm);
    }

    private void check(List<String> clean) {
        Peers.run(clean);
        Peers.run("cmp", folder.resolve("rebuilt"), folder.resolve("clean"));
        Bench.printing(program.expected(), Bench.rivet("run", folder.resolve("rebuilt"), 1)).run();
    }

    private double[] watching(List<String> command, List<Path> edited) throws IOException {
        Process watcher = new ProcessBuilder(Peers.words(command, "--watch")).start();
        try {
            awaitBuild(watcher);
            return secondsAfterEditing(edited, () -> awaitBuild(watcher));
        } finally {
            watcher.destroy();
            watcher.onExit().join();
        }
    }

    private double[] secondsAfterEditing(List<Path> modules, Runnable rebuild) {
        return modules.stream()
                .mapToDouble(module -> secondsAfterEditing(module, rebuild))
                .toArray();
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
        String statement =
                module.toString().endsWith(".c")
                        ? "__asm__(\"%s\");\n"
                        : "call void asm sideeffect \"%s\", \"\"()\n";
        Runnable edit =
                () -> {
                    String added = statement.formatted("li zero, " + ++edits);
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
                program.flags(),
                program.modules(),
                "-o",
                folder.resolve(output));
    }
}
