package dev.rivet.conformance.bench;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Executable;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;

/// The time of a whole, cold `rivet as` on large files that clang writes.
final class AssembleBench {
    private static final int LEAST_LINES = 300_000;
    private static final String TARGET = "--target=riscv64-linux-gnu";
    private static final Path DUKTAPE = Path.of("/usr/share/duktape/duktape.c");
    private static final Path JSON = Project.ROOT.resolve("bench/workloads/json.cpp");

    private AssembleBench() {}

    static void run(Bench bench) {
        try (var table = new Table("Seconds to assemble", "llvm-mc", Table.Ratio.SPEED)) {
            race(bench, table, "C", DUKTAPE, "-fsanitize=null,alignment", "-fsanitize-trap=all");
            race(bench, table, "C with -g", DUKTAPE, "-g");
            race(bench, table, "C++ with -g", JSON, "-g");
        }
    }

    private static void race(Bench bench, Table table, String row, Path source, String... flags) {
        Path text = bench.scratch().resolve("large.s");
        Path ours = bench.scratch().resolve("ours.o");
        Path theirs = bench.scratch().resolve("theirs.o");
        Peers.run("clang-22", TARGET, "-O0", "-w", "-S", List.of(flags), source, "-o", text);
        long lines = Project.read(text).lines().count();
        if (lines < LEAST_LINES) {
            throw new AssertionError(row + " has only " + lines + " lines");
        }
        List<String> peer =
                List.of(
                        "llvm-mc-22",
                        "-triple=riscv64",
                        "-mattr=+m,+a,+f,+d,+c,+relax",
                        "-target-abi=lp64d",
                        "-filetype=obj");
        double[] seconds =
                Bench.race(
                        5,
                        () -> Peers.run(Bench.rivet("as", text, "-o", ours)),
                        () -> Peers.run(peer, text, "-o", theirs));
        if (!code(ours).equals(code(theirs))) {
            throw new AssertionError(row + " gives other code than llvm-mc does");
        }
        table.row("%s, %dk lines".formatted(row, lines / 1000), seconds);
    }

    /// The two may leave different branches to the linker, so their code is compared once linked.
    private static ByteBuffer code(Path object) {
        Path linked = object.resolveSibling("linked");
        Peers.run(
                "ld.lld-22", "--unresolved-symbols=ignore-all", "-e0", "-S", object, "-o", linked);
        Executable image = Executable.read(linked);
        return ByteBuffer.wrap(image.contents(requireNonNull(image.section(".text"))));
    }
}
