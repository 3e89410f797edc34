package dev.rivet.conformance.bench;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/// The time of a whole, cold link: of each workload, of 100 MB of objects, and of many sites.
final class LinkBench {
    private static final long LARGE_INPUT = 100_000_000;
    private static final int SITES_PER_FUNCTION = 50;

    private final Path scratch;
    private final Path ours;
    private final Path theirs;

    private LinkBench(Bench bench) {
        scratch = bench.scratch();
        ours = scratch.resolve("ours");
        theirs = scratch.resolve("theirs");
    }

    static void run(Bench bench) throws IOException {
        var link = new LinkBench(bench);
        try (var table = new Table("Seconds to link, static glibc", "ld.lld", Table.Ratio.COST)) {
            for (String name : Project.scalarWorkloads()) {
                link.race(
                        table,
                        name,
                        name,
                        Project.linkArguments(name, Project.workload(name).resolve("ref.o")));
            }
        }
        try (var table =
                new Table("Seconds to link 100 MB of objects", "ld.lld", Table.Ratio.COST)) {
            link.race(table, "C and C++ with -g", "duktape", link.largeInput());
        }
        try (var table =
                new Table("Seconds to relax 1,000,000 sites", "100,000", Table.Ratio.COST)) {
            table.row(
                    "calls and loads",
                    Bench.race(5, link.manySites(1_000_000), link.manySites(100_000)));
        }
    }

    private void race(Table table, String row, String workload, List<String> arguments) {
        table.row(
                row,
                Bench.race(
                        9,
                        () -> Peers.run(Bench.rivet("ld", arguments, "-o", ours)),
                        () -> Peers.run("ld.lld-22", "--relax-gp", arguments, "-o", theirs)));
        String expected = Project.expectedOutput(workload);
        Bench.printing(expected, "qemu-riscv64", ours, "1").run();
    }

    /// Duktape, and then copies of it and of the JSON workload whose symbols are renamed.
    private List<String> largeInput() throws IOException {
        Path drivers = Project.ROOT.resolve("bench/workloads");
        Path main = compile(drivers.resolve("duktape.c"), "main.o");
        List<Path> originals =
                List.of(
                        compile(Path.of("/usr/share/duktape/duktape.c"), "duktape.o"),
                        compile(drivers.resolve("json.cpp"), "json.o"));
        var objects = new ArrayList<>(List.of(originals.getFirst()));
        for (long bytes = 0; bytes < LARGE_INPUT; bytes += Files.size(objects.getLast())) {
            objects.add(renamed(originals.get(objects.size() % 2), ".copy" + objects.size()));
        }
        List<String> arguments = new ArrayList<>(Project.linkArguments("json", main));
        arguments.addAll(arguments.indexOf(main.toString()), Peers.words(objects));
        return arguments;
    }

    private Path compile(Path source, String name) {
        Path object = scratch.resolve(name);
        Peers.run(
                List.of("clang-22", "--target=riscv64-linux-gnu", "-O1", "-g", "-w", "-fno-pie"),
                List.of("-ffunction-sections", "-fdata-sections", "-I/usr/share/duktape"),
                List.of("-c", source, "-o", object));
        return object;
    }

    private Path renamed(Path original, String suffix) throws IOException {
        var pairs = new StringBuilder();
        for (Symbol symbol : ObjectFile.read(original).symbols()) {
            if (symbol.isDefined() && symbol.binding() != Elf.STB_LOCAL) {
                pairs.append(symbol.name())
                        .append(' ')
                        .append(symbol.name())
                        .append(suffix)
                        .append('\n');
            }
        }
        Path copy = scratch.resolve("copy" + suffix + ".o");
        Path list = Files.writeString(scratch.resolve("names"), pairs);
        Peers.run("llvm-objcopy-22", "--redefine-syms=" + list, original, copy);
        return copy;
    }

    /// A job that links one section with this many sites, whose targets lie at all distances.
    private Runnable manySites(int sites) throws IOException {
        int functions = sites / SITES_PER_FUNCTION;
        var random = new SplittableRandom(sites);
        var text = new StringBuilder(".globl _start\n_start: lla gp, __global_pointer$\n");
        text.append("li a0, 0\nli a7, 93\necall\n");
        for (int function = 0; function < functions; function++) {
            text.append(".balign 8\nf").append(function).append(":\n");
            for (int site = 0; site < SITES_PER_FUNCTION; site++) {
                int reach = 1 << random.nextInt(15);
                int callee = Math.clamp(function + random.nextInt(-reach, reach), 0, functions - 1);
                text.append(
                        site % 4 == 0
                                ? "lw a0, data + " + 4 * random.nextInt(2048)
                                : "call f" + callee);
                text.append('\n');
            }
        }
        Path source =
                Files.writeString(
                        scratch.resolve("sites.s"), text.append(".data\ndata: .space 8192\n"));
        Path object = scratch.resolve(sites + ".o");
        Peers.run(Bench.rivet("as", "-march=rv32imac", source, "-o", object));
        return () -> Peers.run(Bench.rivet("ld", object, "-o", ours));
    }
}
