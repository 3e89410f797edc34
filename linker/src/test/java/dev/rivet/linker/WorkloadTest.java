package dev.rivet.linker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Section;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Links llc's objects against static glibc and libstdc++, and runs the results on QEMU.
final class WorkloadTest {
    @TempDir Path scratch;

    private static long codeSize(Executable program) {
        return program.sections().stream()
                .filter(section -> section.has(Elf.SHF_EXECINSTR))
                .mapToLong(Section::size)
                .sum();
    }

    private static List<String> arguments(String workload) {
        return Project.linkArguments(workload, Project.workload(workload).resolve("ref.o"));
    }

    private static LinkResult link(List<String> words) {
        LinkArguments arguments = LinkArguments.parse(words);
        return Linker.link(arguments.inputs(), arguments.options());
    }

    private static Path write(Path output, LinkResult result) throws IOException {
        assertThat(Files.write(output, result.bytes()).toFile().setExecutable(true)).isTrue();
        return output;
    }

    private long peerCodeSize(String workload, Object... linker) {
        Path output = scratch.resolve("peer");
        Peers.run(List.of(linker), arguments(workload), "-o", output);
        return codeSize(Executable.read(output));
    }

    @ParameterizedTest
    @ValueSource(strings = {"zlib", "json", "truetype"})
    void runsAndIsSmallerThanWithEitherPeer(String workload) throws IOException {
        LinkResult result = link(arguments(workload));
        Path program = write(scratch.resolve(workload), result);
        assertThat(Peers.run("qemu-riscv64", program, "1"))
                .isEqualTo(Project.expectedOutput(workload));
        long unrelaxed = peerCodeSize(workload, "ld.lld-22", "--no-relax");
        long peer =
                Math.min(
                        peerCodeSize(workload, "ld.lld-22", "--relax-gp"),
                        peerCodeSize(workload, "riscv64-linux-gnu-ld"));
        assertThat((double) unrelaxed - codeSize(result.executable()))
                .isGreaterThan(1.05 * (unrelaxed - peer));
    }

    @Test
    void theOutputDoesNotDependOnThreads() {
        byte[] alone = link(Peers.words(arguments("json"), "--build-id", "--threads=1")).bytes();
        assertThat(link(Peers.words(arguments("json"), "--build-id", "--threads=4")).bytes())
                .isEqualTo(alone);
    }

    @Test
    void flatImagesMatchObjcopy() throws IOException {
        List<String> arguments = arguments("digest");
        Path elf = write(scratch.resolve("elf"), link(arguments));
        Path hex = write(scratch.resolve("hex"), link(Peers.words(arguments, "--oformat=ihex")));
        byte[] binary = link(Peers.words(arguments, "--oformat=binary")).bytes();
        for (List<Object> input :
                List.of(List.<Object>of(elf), List.<Object>of("-I", "ihex", hex))) {
            Peers.run("riscv64-linux-gnu-objcopy", "-O", "binary", input, scratch.resolve("bin"));
            assertThat(Files.readAllBytes(scratch.resolve("bin"))).isEqualTo(binary);
        }
    }
}
