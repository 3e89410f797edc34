package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import java.util.List;

/// The simulator against QEMU, on the vector workloads at their default scale.
final class VectorBench {
    private static final List<Integer> VLENS = List.of(128, 512);

    private VectorBench() {}

    static void run(Bench bench) {
        for (int vlen : VLENS) {
            String cpu = "rv64,v=true,vext_spec=v1.0,vlen=" + vlen;
            try (var table =
                    new Table(
                            "Seconds to run ref.elf at VLEN " + vlen, "qemu", Table.Ratio.SPEED)) {
                for (String name : Project.vectorWorkloads()) {
                    Path program = Project.workload(name).resolve("ref.elf");
                    String expected = Project.read(program.resolveSibling("expected.txt"));
                    table.row(
                            name,
                            Bench.race(
                                    3,
                                    Bench.printing(
                                            expected,
                                            Bench.rivet("run", "--vlen=" + vlen, program)),
                                    Bench.printing(
                                            expected, "qemu-riscv64", "-cpu", cpu, program)));
                }
            }
        }
    }
}
