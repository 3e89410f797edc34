package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.conformance.generate.LoopProgram;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// `rivet opt` on whole programs. `tests/files/opt` has what each pass does.
final class OptimizerTest {
    @TempDir Path folder;

    private static Path raw(String workload) {
        return Project.workload(workload).resolve("raw.ll");
    }

    private Path optimize(Path source, String... options) {
        Path result = folder.resolve("optimised-" + source.getFileName());
        Cli.run("opt", "-verify-each", List.of(options), source, "-o", result);
        return result;
    }

    /// What clang hands to its own optimiser.
    private Path fromClang(String source, String name, String... flags) {
        Path module = folder.resolve(name);
        Peers.run(
                "clang-22",
                "--target=riscv64-linux-gnu",
                "-O2",
                "-Xclang",
                "-disable-llvm-passes",
                "-S",
                "-emit-llvm",
                List.of(flags),
                Project.ROOT.resolve(source),
                "-o",
                module);
        return module;
    }

    @ParameterizedTest
    @CsvSource({"sprintf,-O2", "regex,-O1", "libm,-Os", "digest,-Oz", "zlib,-O3"})
    void llvmTakesTheResultAndItRunsOnQemu(String name, String level) {
        Path object = folder.resolve("program.o");
        Path program = folder.resolve("program");
        Peers.run("llc-22", "-O0", "-filetype=obj", optimize(raw(name), level), "-o", object);
        Peers.run("ld.lld-22", Project.linkArguments(name, object), "-o", program);
        assertThat(Peers.run("qemu-riscv64", program, "1")).isEqualTo(Project.expectedOutput(name));
    }

    @ParameterizedTest
    @CsvSource({"auto-pixels,3", "auto-sparse,3", "auto-stencil,2"})
    void kernelsAreVectorisedForEveryVlen(String name, int loops) {
        Path result = optimize(raw(name));
        Peers.run("opt-22", "-passes=verify", "-disable-output", result);
        assertThat(Project.read(result).lines().filter(line -> line.contains("get.vector.length")))
                .hasSizeGreaterThanOrEqualTo(loops);
        for (String vlen : List.of("--vlen=128", "--vlen=1024")) {
            assertThat(Cli.run("run", "--libc=glibc", vlen, "--agnostic=random", result, "--", "1"))
                    .isEqualTo(Project.expectedOutput(name));
        }
    }

    @Test
    void exceptionsPassThroughInlinedCode() {
        Path result = optimize(fromClang("tests/unwinding/exceptions.cpp", "exceptions.ll"));
        Peers.run("opt-22", "-passes=verify", "-disable-output", result);
        Cli.run("run", "--libc=glibc", result);
    }

    @Test
    void storedPoisonStaysInItsBytes() {
        Path source = Project.ROOT.resolve("tests/programs/optimize/neighbours.ll");
        Cli.run("run", "--check", "--opt=off", optimize(source));
    }

    @Test
    void aLocalWithThousandsOfPiecesStaysInMemory() throws IOException {
        var text = new StringBuilder("define void @fill() {\nentry:\n%0 = alloca [2000 x i8]\n");
        for (int i = 0; i < 2000; i++) {
            text.append("%%p%d = getelementptr i8, ptr %%0, i64 %1$d\n".formatted(i));
            text.append("store i8 1, ptr %%p%d\n".formatted(i));
        }
        Path source = Files.writeString(folder.resolve("cells.ll"), text + "ret void\n}\n");
        assertThat(Cli.run("opt", "--passes=sroa", source)).contains("alloca");
    }

    @Test
    void theResultDoesNotDependOnThreads() {
        assertThat(Cli.run("opt", "--threads=4", raw("demangle")))
                .isEqualTo(Cli.run("opt", "--threads=1", raw("demangle")));
    }

    @Test
    void optimisedIrIsLeftAlone() {
        Path optimised = Project.workload("regex").resolve("O2.ll");
        assertThat(Cli.run("opt", "-O3", optimised))
                .isEqualTo(Cli.run("opt", "--passes=", optimised));
        Path once = optimize(raw("regex"));
        assertThat(Cli.run("opt", once)).isEqualTo(Cli.run("opt", "--passes=", once));
    }

    @ParameterizedTest
    @CsvSource({"tests/debug/inventory.c", "tests/debug/shapes.cpp"})
    void debugInformationStaysValidAndChangesNoCode(String source) {
        Path described = optimize(fromClang(source, "described.ll", "-g"));
        // LLVM only warns of bad debug information, and drops it.
        assertThat(Peers.attempt("opt-22", "-passes=verify", "-disable-output", described).stderr())
                .isEmpty();
        assertThat(Project.read(described)).contains("inlinedAt");
        assertThat(code(described)).isEqualTo(code(optimize(fromClang(source, "plain.ll"))));
    }

    private static List<String> code(Path module) {
        return Cli.run("compile", "-S", module, "-o", "-")
                .lines()
                .filter(line -> line.matches("\\s+[a-z].*"))
                .map(line -> line.replaceAll("\\.L\\w+", ""))
                .toList();
    }

    /// With the IR interpreter as the oracle. `rivet fuzz --opt=on` tries more seeds and targets.
    @ParameterizedTest
    @CsvSource({
        "rv64gc,-O2",
        "rv32imac,-O2",
        "rv64gcv,-O2",
        "rv64gcv,-O3",
        "rv32imafc_zve32f_zvl128b,-O3"
    })
    void randomLoopsKeepTheirMeaning(String march, String level) throws IOException {
        int seeds = Integer.getInteger("seeds", 4);
        int first = Math.floorMod((march + level).hashCode(), 1000) * seeds;
        for (int seed = first; seed < first + seeds; seed++) {
            Files.writeString(folder.resolve(seed + ".ll"), LoopProgram.generate(seed));
        }
        assertThat(Cli.run("test", "--check", "--timeout=600", "-march=" + march, level, folder))
                .isEqualTo(seeds + " passed, 0 failed\n");
    }
}
