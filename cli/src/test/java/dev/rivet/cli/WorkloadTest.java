package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Real programs go through every stage, and each stage can be swapped for its peer.
final class WorkloadTest {
    @TempDir Path scratch;

    static List<String> workloads() {
        return Project.scalarWorkloads();
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void runsFromIrWithEveryStageByRivet(String name) {
        for (String ir : List.of("O0.ll", "O2.ll", "Oz.ll")) {
            String output =
                    Cli.run("run", "--libc=glibc", Project.workload(name).resolve(ir), "--", "1");
            assertThat(output).as(ir).isEqualTo(Project.expectedOutput(name));
        }
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void objectLinksWithLldAndGnuLdAndRunsOnQemu(String name) {
        Path object = scratch.resolve("rivet.o");
        Path program = scratch.resolve("program");
        Cli.run("compile", Project.workload(name).resolve("O2.ll"), "-o", object);
        for (String linker : List.of("ld.lld-22", "riscv64-linux-gnu-ld")) {
            Peers.run(linker, Project.linkArguments(name, object), "-o", program);
            assertThat(Peers.run("qemu-riscv64", program, "1"))
                    .as(linker)
                    .isEqualTo(Project.expectedOutput(name));
        }
        Cli.run("build", "--libc=glibc", object, "-o", program);
        assertThat(Peers.run("qemu-riscv64", program, "1"))
                .as("rivet")
                .isEqualTo(Project.expectedOutput(name));
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void objectFromLlcLinksAndRunsOnQemu(String name) {
        Path program = scratch.resolve("program");
        Cli.run(
                "ld",
                Project.linkArguments(name, Project.workload(name).resolve("ref.o")),
                "-o",
                program);
        assertThat(Peers.run("qemu-riscv64", program, "1")).isEqualTo(Project.expectedOutput(name));
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void executableFromThePeersRuns(String name) {
        assertThat(Cli.run("run", Project.workload(name).resolve("ref.elf"), "1"))
                .isEqualTo(Project.expectedOutput(name));
    }

    static List<String> vectorWorkloads() {
        return Project.vectorWorkloads();
    }

    @ParameterizedTest
    @MethodSource("vectorWorkloads")
    void vectorCodeRunsOnQemuAndOnEveryLegalMachine(String name) {
        Path program = scratch.resolve("program");
        for (String level : List.of("O0", "O2")) {
            Cli.run(
                    "build",
                    "--libc=glibc",
                    "-" + level,
                    Project.workload(name).resolve(level + ".ll"),
                    "-o",
                    program);
            for (int vlen : List.of(128, 256, 1024)) {
                String output =
                        Peers.run(
                                "qemu-riscv64",
                                "-cpu",
                                "rv64,v=true,vext_spec=v1.0,vlen=" + vlen,
                                program,
                                "1");
                assertThat(output)
                        .as(level + " at VLEN " + vlen)
                        .isEqualTo(Project.expectedOutput(name));
            }
        }
        Cli.run("sweep", "--vlen=128,4096", program, "--", "1");
    }
}
