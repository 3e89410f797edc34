package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// rivet's code and llc's call each other with vectors, masks and tuples.
final class VectorCallsTest {
    @TempDir Path scratch;

    private record Half(Path ours, Path theirs) {}

    @ParameterizedTest
    @CsvSource({"64, lp64d", "32, ilp32d"})
    void eitherHalfMayBeRivets(int xlen, String abi) throws IOException {
        Half caller = compile(xlen, abi, "CALLER");
        Half callee = compile(xlen, abi, "CALLEE");
        String expected = run(caller.theirs, callee.theirs);
        assertThat(expected.lines()).hasSize(2);
        assertThat(run(caller.ours, callee.theirs)).as("rivet calls").isEqualTo(expected);
        assertThat(run(caller.theirs, callee.ours)).as("llc calls").isEqualTo(expected);
    }

    private Half compile(int xlen, String abi, String name) throws IOException {
        Path source =
                Files.writeString(
                        scratch.resolve(name + ".c"),
                        IOUtils.resourceToString("/dev/rivet/cli/vector-calls.c", UTF_8));
        Path ir = scratch.resolve(name + ".ll");
        var half = new Half(scratch.resolve(name + "-rivet.o"), scratch.resolve(name + "-llc.o"));
        Peers.run(
                "clang-22",
                "--target=riscv" + xlen,
                "-march=rv" + xlen + "gcv",
                "-mabi=" + abi,
                "-O1",
                "-ffreestanding",
                "-D" + name,
                "-S",
                "-emit-llvm",
                source,
                "-o",
                ir);
        Peers.run("llc-22", "-filetype=obj", ir, "-o", half.theirs);
        Cli.run("compile", "-verify-machineinstrs", ir, "-o", half.ours);
        return half;
    }

    private static String run(Path caller, Path callee) {
        return Cli.run("run", "--opt=off", "--vlen=256", "--agnostic=random", caller, callee);
    }
}
