package dev.rivet.cli;

import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// `rivet fuzz`, `bisect` and `reduce` as commands. [PlantedFaultsTest] shows that they find
/// faults.
final class FuzzTest {
    @TempDir Path folder;

    private Path script(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + text + "\n");
        return Files.setPosixFilePermissions(file, fromString("rwx------"));
    }

    @Test
    void randomProgramsRunAsTheyInterpret() {
        assertThat(Cli.run("fuzz", "--count=60", "--out-dir", folder))
                .isEqualTo("60 passed, 0 failed\n");
    }

    /// This is what shows that the generator and the interpreter read IR as LLVM does.
    @Test
    void llcAgreesWithTheInterpreter() {
        assertThat(
                        Cli.run(
                                "fuzz",
                                "--llc=llc-22",
                                "-march=rv64gc,rv32imac",
                                "--count=8",
                                "--out-dir",
                                folder))
                .isEqualTo("8 passed, 0 failed\n");
    }

    /// llc cannot compile every vector program, so these are seeds that it can.
    @Test
    void llcAgreesOnVectors() {
        assertThat(
                        Cli.run(
                                "fuzz",
                                "--vectors",
                                "--llc=llc-22",
                                "--first=32",
                                "--count=8",
                                "--out-dir",
                                folder))
                .isEqualTo("8 passed, 0 failed\n");
    }

    @Test
    void anotherCompilersFaultBecomesATest() throws IOException {
        Path broken = script("llc", "sed 's/ = xor / = or /' | llc-22 \"$@\"");
        var found =
                Cli.attempt(
                        "fuzz",
                        "--llc=" + broken,
                        "-march=rv64gc",
                        "--count=1",
                        "--no-reduce",
                        "--out-dir",
                        folder.resolve("found"));
        assertThat(found.status()).isEqualTo(1);
        assertThat(found.text())
                .contains("seed-1.ll", "wrong result")
                .endsWith("0 passed, 1 failed\n");
        assertThat(Cli.run("test", folder.resolve("found"))).isEqualTo("1 passed, 0 failed\n");
    }

    @Test
    void reducesWhileAUsersTestPasses() throws IOException {
        Path test = script("has-division", "grep -q \"$1\" \"$2\"");
        String small =
                Cli.run(
                        "reduce",
                        "--test",
                        test,
                        "--test-arg",
                        " = [su]div ",
                        Project.workload("sprintf").resolve("Oz.ll"));
        assertThat(small).containsPattern(" = [su]div ");
        assertThat(small.lines()).hasSizeLessThanOrEqualTo(20);
    }

    @Test
    void aLargeModuleTakesFewTrials() throws IOException {
        var text = new StringBuilder("define void @main() {\n");
        IntStream.range(0, 500).forEach(i -> text.append("call void @f" + i + "()\n"));
        text.append("ret void }\n");
        IntStream.range(0, 500)
                .forEach(
                        i -> text.append("define void @f" + i + "() { fence seq_cst ret void }\n"));
        Path trials = folder.resolve("trials");
        Path test = script("has-f250", "echo >> '" + trials + "'; grep -q '@f250(' \"$1\"");
        assertThat(
                        Cli.run(
                                        "reduce",
                                        "--test",
                                        test,
                                        Files.writeString(folder.resolve("large.ll"), text))
                                .lines())
                .hasSizeLessThan(10);
        assertThat(Files.readAllLines(trials)).hasSizeLessThan(200);
    }

    @Test
    void aProgramThatIsRightOrUndefinedHasNoFaultToFind() throws IOException {
        Path undefined =
                Files.writeString(
                        folder.resolve("undefined.ll"), "define i32 @main() { unreachable }");
        for (String command : new String[] {"bisect", "reduce"}) {
            var right = Cli.attempt(command, Project.ROOT.resolve("examples/hello.ll"));
            assertThat(right.status()).isEqualTo(1);
            assertThat(right.text()).isEqualTo("the compiled program does what its IR means\n");
            var wrong = Cli.attempt(command, undefined);
            assertThat(wrong.status()).isEqualTo(2);
            assertThat(wrong.text())
                    .contains(
                            "undefined.ll:1:22: error: undefined behaviour: 'unreachable' is reached");
        }
    }
}
