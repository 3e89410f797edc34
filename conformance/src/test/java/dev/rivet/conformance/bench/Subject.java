package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// A program for [CommandsBench], and its way through LLVM and QEMU.
///
/// @param naive its IR before any optimiser
/// @param expected what it prints with no arguments
/// @param folder for the files that are made of it
record Subject(String name, Path ir, Path naive, String expected, Path folder) {
    static final List<String> TARGET = List.of("-mattr=+m,+a,+f,+d,+c,+relax", "-target-abi=lp64d");
    static final String TRIPLE = "-mtriple=riscv64-linux-gnu";

    static Subject tiny(Bench bench) throws IOException {
        Path ir = Project.ROOT.resolve("examples/naive.ll");
        String expected = Project.read(ir.resolveSibling("naive.expected"));
        return new Subject("naive.ll", ir, ir, expected, folder(bench, "tiny"));
    }

    /// The folder of Lua's files, which are built on first use.
    static Path lua() {
        Path built = Project.ROOT.resolve("bench/built/untuned");
        Path lua = built.resolve("lua");
        if (!Files.exists(lua.resolve("expected-1.txt"))) {
            Peers.run(
                    List.of("env", "QUICK=1", "WORKLOADS=" + Project.ROOT.resolve("bench/untuned")),
                    List.of(Project.ROOT.resolve("bench/workloads/build"), built));
        }
        return lua;
    }

    static Subject large(Bench bench) throws IOException {
        Path lua = lua();
        String expected = Peers.run("qemu-riscv64", lua.resolve("ref.elf"));
        return new Subject(
                "Lua",
                lua.resolve("O2.ll"),
                lua.resolve("raw.ll"),
                expected,
                folder(bench, "large"));
    }

    private static Path folder(Bench bench, String name) throws IOException {
        return Files.createDirectory(bench.scratch().resolve(name));
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /// Compiles with llc; `flags` come last.
    Path llc(Path source, String output, String... flags) {
        String type = "-filetype=" + (output.endsWith(".s") ? "asm" : "obj");
        Peers.run("llc-22", TRIPLE, TARGET, type, List.of(flags), source, "-o", file(output));
        return file(output);
    }

    /// Against static glibc.
    static List<String> linkArguments(Path object) {
        return Project.linkArguments("digest", object); // any C workload's will do
    }

    Path lld(Path object, String... flags) {
        Peers.run("ld.lld-22", linkArguments(object), List.of(flags), "-o", file("lld.elf"));
        return file("lld.elf");
    }

    /// Fails unless the executable prints what it should on QEMU.
    void qemu(Path program, String... flags) {
        Bench.printing(expected, "qemu-riscv64", List.of(flags), program).run();
    }
}
