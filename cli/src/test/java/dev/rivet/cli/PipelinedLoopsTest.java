package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Runs [RandomLoops] under each model, against LLVM and QEMU. `-Dprograms=N` runs more.
final class PipelinedLoopsTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 2);

    private static final String PATIENT = "--timeout=600";

    @TempDir static Path folder = Path.of("");

    /// What a program prints does not depend on the target, and QEMU lacks some of those below.
    @BeforeAll
    static void writePrograms() throws IOException {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            Path file = Files.writeString(folder.resolve(seed + ".ll"), RandomLoops.program(seed));
            String expected = Cli.run("run", "--against=llvm", PATIENT, "-O0", file);
            Files.writeString(folder.resolve(seed + ".expected"), expected);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-mtune=generic -march=rv64gc_zicond",
                "-mtune=rocket -march=rv32gc",
                "-mtune=sifive-u74 -march=rv64gc",
                "-mtune=sifive-x280 -march=rv32imac_zdinx",
                "-mtune=spacemit-x60 -march=rv64gcb"
            })
    void giveTheSameResults(String line) {
        List<String> target = List.of(line.split(" ", -1));
        long pipelined = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            String code =
                    Cli.run(
                            "compile",
                            target,
                            "-verify-machineinstrs",
                            "-stop-after=clobbers",
                            folder.resolve(seed + ".ll"),
                            "-o",
                            "-");
            pipelined +=
                    Arrays.stream(code.split("\nfunction "))
                            .filter(text -> text.startsWith("loop") && text.contains(" pipelined"))
                            .count();
        }
        assertThat(pipelined).isGreaterThanOrEqualTo(PROGRAMS);
        assertThat(Cli.run("test", "--opt=off", PATIENT, target, folder))
                .isEqualTo(PROGRAMS + " passed, 0 failed\n");
    }
}
