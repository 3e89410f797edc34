package dev.rivet.conformance.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Section;
import dev.rivet.core.io.AtomicFiles;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Input;
import dev.rivet.driver.Libc;
import dev.rivet.driver.Rivet;
import dev.rivet.linker.LinkResult;
import dev.rivet.simulator.RunOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// The code that rivet generates against llc's, from the same IR: instructions retired, and bytes.
/// On RV64 ld.lld links both, as it links `ref.elf`; on RV32 rivet links both with picolibc.
final class CodeBench {
    static final String RV64_FEATURES = "-mattr=+m,+a,+f,+d,+c,+relax";
    private static final String RV32_FEATURES = "-mattr=+m,+a,+c,+relax";

    /// Soft float is slow, so on RV32 the workloads run at this scale.
    private static final String RV32_SCALE = "10";

    private final Bench bench;
    private final boolean rv32;

    private CodeBench(Bench bench, boolean rv32) {
        this.bench = bench;
        this.rv32 = rv32;
    }

    static void run(Bench bench) {
        new CodeBench(bench, false).compare("rv64gc");
        new CodeBench(bench, true).compare("rv32imac");
    }

    private void compare(String target) {
        var names = new ArrayList<>(Project.scalarWorkloads());
        names.removeIf(
                name ->
                        rv32
                                && Project.read(Project.workload(name).resolve("link.args"))
                                        .contains("stdc++"));
        try (var table =
                new Table("Instructions retired, O2.ll, " + target, "llc", Table.Ratio.COST)) {
            for (String name : names) {
                Execution ours = execute(name, compile(name, "O2", true));
                Execution theirs = execute(name, compile(name, "O2", false));
                if (ours.status() != 0 || !ours.outputText().equals(theirs.outputText())) {
                    throw new AssertionError(name + " printed " + ours.outputText());
                }
                table.row(
                        name,
                        (double) ours.result().instructions(),
                        (double) theirs.result().instructions());
            }
        }
        for (String level : List.of("O2", "Oz")) {
            String title = "Bytes of own code, constants and tables, " + level + ".ll, " + target;
            try (var table = new Table(title, "llc", Table.Ratio.COST)) {
                for (String name : names) {
                    table.row(
                            name,
                            size(name, compile(name, level, true)),
                            size(name, compile(name, level, false)));
                }
            }
        }
    }

    private Path compile(String name, String level, boolean ours) {
        String file = (rv32 ? "rv32-" : "") + level;
        Path source = Project.workload(name).resolve(file + ".ll");
        Path object = bench.scratch().resolve(name + "-" + file + (ours ? "-rivet.o" : "-llc.o"));
        if (!Files.exists(object)) {
            List<String> compiler =
                    ours
                            ? Bench.rivet("compile", "-" + level)
                            : List.of(
                                    "llc-22",
                                    "-O2",
                                    rv32 ? RV32_FEATURES : RV64_FEATURES,
                                    "-filetype=obj");
            Peers.run(compiler, source, "-o", object);
        }
        return object;
    }

    /// Returns the executable, beside which it leaves the map.
    private Path link(String name, Path object) {
        Path program = Path.of(object + ".elf");
        Path map = Path.of(program + ".map");
        if (rv32) {
            LinkResult linked =
                    new Rivet()
                            .link(
                                    List.of(Input.read(object)),
                                    BuildOptions.DEFAULT.withLibc(Libc.PICOLIBC));
            AtomicFiles.write(program, linked.bytes());
            AtomicFiles.write(map, linked.map().getBytes(UTF_8));
        } else {
            Peers.run(
                    "ld.lld-22", Project.linkArguments(name, object), "-Map=" + map, "-o", program);
        }
        return program;
    }

    private Execution execute(String name, Path object) {
        RunOptions options =
                RunOptions.builder()
                        .virtualClock(true)
                        .arguments(rv32 ? List.of(RV32_SCALE) : List.of())
                        .build();
        return new Rivet().run(Executable.read(link(name, object)), options, new byte[0]);
    }

    /// Linking shrinks the code, whose size the map gives. The rest is as in the object.
    private double size(String name, Path object) {
        double bytes = 0;
        for (String line : Project.read(Path.of(link(name, object) + ".map")).lines().toList()) {
            if (line.contains(object.getFileName() + ":(.text")) {
                bytes += (double) Long.parseLong(line.strip().split(" +", -1)[2], 16);
            }
        }
        for (Section section : ObjectFile.read(object).sections()) {
            bytes +=
                    section.has(Elf.SHF_ALLOC) && !section.has(Elf.SHF_WRITE | Elf.SHF_EXECINSTR)
                            ? (double) section.size()
                            : 0;
        }
        return bytes;
    }
}
