package dev.rivet.conformance.bench;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// The code that relaxation removes, beside what the peers remove. A jump table counts as code.
final class RelaxBench {
    private static final String PICOLIBC = "/usr/lib/picolibc/riscv64-unknown-elf/lib";
    private static final String ZCMT = "-mattr=+m,+a,+c,+zcmt,+relax";

    /// picolibc's own objects do not use table jumps, so a constructor sets `jvt` early enough.
    private static final String SET_JVT =
            """
            .weak __jvt_base$
            set_jvt:
                lla t0, __jvt_base$
                csrw jvt, t0
                ret
            .section .init_array, "aw"
            .balign 4
            .word set_jvt
            """;

    private final Path scratch;
    private final Path program;

    private RelaxBench(Bench bench) {
        scratch = bench.scratch();
        program = scratch.resolve("program");
    }

    static void run(Bench bench) throws IOException {
        var relax = new RelaxBench(bench);
        try (var table =
                new Table("Code bytes removed, static glibc", "best peer", Table.Ratio.GAIN)) {
            Project.scalarWorkloads().forEach(name -> relax.hosted(table, name));
            Project.vectorWorkloads().forEach(name -> relax.hosted(table, name));
        }
        try (var table =
                new Table(
                        "Code bytes removed, RV32 with Zcmt and picolibc",
                        "ld.lld",
                        Table.Ratio.GAIN)) {
            for (String name : Project.scalarWorkloads()) {
                if (Files.exists(Project.workload(name).resolve("rv32-Oz.ll"))) {
                    relax.firmware(table, name);
                }
            }
        }
    }

    /// All three savings count from the size that ld.lld gives without relaxation.
    private void hosted(Table table, String name) {
        List<String> arguments =
                Project.linkArguments(name, Project.workload(name).resolve("ref.o"));
        double unrelaxed = size("ld.lld-22", "--no-relax", arguments);
        double peer =
                Math.min(
                        size("ld.lld-22", "--relax-gp", arguments),
                        size("riscv64-linux-gnu-ld", arguments));
        double rivet = size(Bench.rivet("ld"), arguments);
        Bench.printing(
                        expected(name),
                        "qemu-riscv64",
                        "-cpu",
                        "rv64,v=true,vext_spec=v1.0",
                        program,
                        "1")
                .run();
        table.row(name, unrelaxed - rivet, unrelaxed - peer);
    }

    /// GNU ld 2.40 does not know Zcmt, and QEMU 7.2 cannot run it. picolibc's script puts constants
    /// among the code, and the linkers merge them differently, so each has its own baseline.
    private void firmware(Table table, String name) throws IOException {
        List<String> arguments = firmwareArguments(name);
        double peer =
                size("ld.lld-22", "--no-relax", arguments)
                        - size("ld.lld-22", "--relax-gp", arguments);
        double rivet =
                size(Bench.rivet("ld", "--no-relax"), arguments)
                        - size(Bench.rivet("ld"), arguments);
        String printed = Peers.run(Bench.rivet("run", program, "1"));
        size("ld.lld-22", arguments);
        Bench.printing(printed, Bench.rivet("run", program, "1")).run();
        table.row(name, rivet, peer);
    }

    /// Flash at 0 and RAM at 0x20000000, as on most microcontrollers.
    private List<String> firmwareArguments(String name) throws IOException {
        Path object = scratch.resolve("firmware.o");
        Path start = scratch.resolve("jvt.o");
        String module =
                Project.read(Project.workload(name).resolve("rv32-Oz.ll"))
                        .replace(",-zcmt", ",+zcmt");
        Path source = Files.writeString(scratch.resolve("firmware.ll"), module);
        Peers.run(
                "llc-22",
                ZCMT,
                "-filetype=obj",
                "-function-sections",
                "-data-sections",
                source,
                "-o",
                object);
        source = Files.writeString(scratch.resolve("jvt.s"), SET_JVT);
        Peers.run("llvm-mc-22", "-triple=riscv32", ZCMT, "-filetype=obj", source, "-o", start);
        String libgcc =
                Peers.run(
                        "riscv64-unknown-elf-gcc",
                        "-march=rv32imac",
                        "-mabi=ilp32",
                        "-print-libgcc-file-name");
        // ld.lld refuses these two, which affect only the padding in RAM.
        String text =
                Project.read(Path.of(PICOLIBC, "picolibc.ld"))
                        .replace("ALIGN_WITH_INPUT", "")
                        .replace(". = ADDR(.tbss);", "");
        Path script = Files.writeString(scratch.resolve("firmware.ld"), text);
        String libraries = PICOLIBC + "/rv32imac/ilp32";
        return Peers.words(
                List.of(
                        "--defsym=__flash=0",
                        "--defsym=__flash_size=16M",
                        "--defsym=__ram_size=96M"),
                List.of("--defsym=__stack_size=8M", "--gc-sections", "-T", script),
                List.of(libraries + "/crt0-semihost.o", start, object, "-L" + libraries),
                List.of("-lc", "-lsemihost", libgcc.strip()));
    }

    private static String expected(String name) {
        return Project.expectedOutput(name);
    }

    /// Links, and returns the size of the executable sections.
    private double size(Object... command) {
        Peers.run(List.of(command), "-o", program);
        return Executable.read(program).sections().stream()
                .filter(section -> section.has(Elf.SHF_EXECINSTR))
                .mapToDouble(section -> (double) section.size())
                .sum();
    }
}
