package dev.rivet.cli;

import dev.rivet.core.testing.Peers;
import java.nio.file.Path;
import java.util.List;

/// Makes IR from the project's C and C++ test programs, for tests that need to choose clang's
/// flags.
final class Programs {
    private static final String HEADERS = "/usr/lib/picolibc/riscv64-unknown-elf/include";

    private Programs() {}

    /// clang's flag for the IR that it would hand to its own optimiser.
    static final String UNOPTIMIZED = "-Xclang=-disable-llvm-passes";

    /// `architecture` is `riscv32` or `riscv64`.
    static void toIr(
            Path source, Path ir, String architecture, List<String> flags, String... more) {
        Peers.run(
                "clang-22",
                "--target=" + architecture + "-linux-gnu",
                "-w",
                "-fno-pic",
                "-S",
                "-emit-llvm",
                "-nostdlibinc",
                "-isystem",
                HEADERS,
                flags,
                List.of(more),
                source,
                "-o",
                ir);
    }
}
