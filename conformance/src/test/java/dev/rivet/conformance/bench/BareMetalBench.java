package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// The simulator against QEMU on the C workloads, built by llc for rv32imac against picolibc. Both
/// run the same file: rivet as a bare machine, and QEMU in user mode.
final class BareMetalBench {
    private static final List<String> LINKER =
            List.of(
                    "riscv64-unknown-elf-gcc",
                    "-march=rv32imac",
                    "-mabi=ilp32",
                    "--specs=picolibc.specs",
                    "--oslib=semihost",
                    "--crt0=hosted",
                    "-T" + Project.ROOT.resolve("bench/picolibc.ld"));

    private BareMetalBench() {}

    /// Soft float makes some runs long, so there is one round.
    static void run(Bench bench) {
        try (var table = new Table("Seconds to run on RV32, picolibc", "qemu", Table.Ratio.SPEED)) {
            for (String name : Project.scalarWorkloads()) {
                Path folder = Project.workload(name);
                if (!Files.exists(Project.ROOT.resolve("bench/workloads/" + name + ".c"))) {
                    continue;
                }
                Path program = build(folder.resolve("rv32-O2.ll"), bench.scratch());
                String expected = Project.read(folder.resolve("expected.txt"));
                Runnable rivet = Bench.printing(expected, Bench.rivet("run", program));
                table.row(name, Bench.race(1, rivet, () -> runQemu(program, expected)));
            }
        }
    }

    private static Path build(Path source, Path folder) {
        Path object = folder.resolve("program.o");
        Path program = folder.resolve("program.elf");
        Peers.run("llc-22", "-O2", "-mattr=+m,+a,+c,+relax", "-filetype=obj", source, "-o", object);
        Peers.run(LINKER, object, "-lm", "-o", program);
        return program;
    }

    /// QEMU's semihosting console is its standard error.
    private static void runQemu(Path program, String expected) {
        Peers.Outcome outcome = Peers.attempt("qemu-riscv32", program);
        if (outcome.status() != 0 || !outcome.stderr().equals(expected)) {
            throw new AssertionError("qemu-riscv32 printed " + outcome.stderr());
        }
    }
}
