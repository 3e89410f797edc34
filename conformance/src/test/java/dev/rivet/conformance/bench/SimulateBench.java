package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Project;
import java.nio.file.Path;

/// The simulator against QEMU, on the scalar workloads at their default scale.
final class SimulateBench {
    private SimulateBench() {}

    static void run(Bench bench) {
        try (var table = new Table("Seconds to run ref.elf", "qemu", Table.Ratio.SPEED)) {
            for (String name : Project.scalarWorkloads()) {
                Path program = Project.workload(name).resolve("ref.elf");
                String expected = Project.read(program.resolveSibling("expected.txt"));
                table.row(
                        name,
                        Bench.race(
                                3,
                                Bench.printing(expected, Bench.rivet("run", program)),
                                Bench.printing(expected, "qemu-riscv64", program)));
            }
        }
    }
}
