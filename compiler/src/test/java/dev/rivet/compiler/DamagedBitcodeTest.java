package dev.rivet.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.compiler.optimize.Optimizer;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.ir.IrModule;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/// Damaged bitcode is read, or gets an error that names a place; and what is read can be optimised
/// and compiled, or gets an error. `-Dmutants=N` tries more, and `-Dcompiled=1` compiles every one
/// that is read.
class DamagedBitcodeTest {
    private static final int MUTANTS = Integer.getInteger("mutants", 10_000);
    private static final int ONE_COMPILED_IN = Integer.getInteger("compiled", 100);
    private static final int MAGIC_BYTES = 4;

    @Test
    void everyFaultIsLocated() {
        Path sources = Project.ROOT.resolve("tests/debug");
        Path resources = Project.ROOT.resolve("ir/src/test/resources/dev/rivet/ir");
        List<String> clang =
                List.of("--target=riscv64-linux-gnu", "-g", "-O1", "-c", "-emit-llvm", "-o", "-");
        List<byte[]> seeds =
                List.of(
                        Peers.filter(
                                new byte[0], "clang-22", clang, sources.resolve("inventory.c")),
                        Peers.filter(new byte[0], "clang-14", clang, sources.resolve("shapes.cpp")),
                        Peers.filter(
                                new byte[0],
                                "llvm-as-22",
                                resources.resolve("text/syntax.ll"),
                                "-o",
                                "-"),
                        Peers.filter(
                                new byte[0],
                                "llvm-as-22",
                                resources.resolve("bitcode/records.ll"),
                                "-o",
                                "-"));
        int refused = 0;
        for (int number = 0; number < MUTANTS; number++) {
            var random = new Random(number * 0x9e3779b97f4a7c15L);
            byte[] mutant = damage(seeds.get(number % seeds.size()), random);
            try {
                refused += isRefused(mutant, random.nextInt(ONE_COMPILED_IN) == 0) ? 1 : 0;
            } catch (RuntimeException | StackOverflowError | AssertionError e) {
                throw new AssertionError("mutant " + number, e);
            }
        }
        assertThat(refused).isBetween(MUTANTS / 10, MUTANTS - MUTANTS / 10);
    }

    private static boolean isRefused(byte[] mutant, boolean compiles) {
        IrModule module;
        try {
            module = Compiler.read(new SourceFile("a.bc", mutant), CompileOptions.DEFAULT);
        } catch (RivetException e) {
            assertThat(e.diagnostics().getFirst().location().file())
                    .matches("(?s)a\\.bc:\\(.*byte 0x\\w+\\)");
            return true;
        }
        try {
            if (compiles) {
                assertThat(Compiler.compile(module, CompileOptions.DEFAULT).sections())
                        .isNotEmpty();
                IrModule optimized = Optimizer.optimizeMerged(module, CompileOptions.DEFAULT);
                assertThat(Compiler.compile(optimized, CompileOptions.DEFAULT).sections())
                        .isNotEmpty();
            }
        } catch (RivetException e) {
            assertThat(e.diagnostics().getFirst().location().file())
                    .as(e.getMessage())
                    .matches("(?s)a\\.bc.*|<(inline|module) assembly>");
        }
        return false;
    }

    /// A changed bit usually leaves the stream readable, and so tests what comes after decoding.
    private static byte[] damage(byte[] seed, Random random) {
        byte[] mutant = seed.clone();
        int at = MAGIC_BYTES + random.nextInt(seed.length - MAGIC_BYTES);
        switch (random.nextInt(10)) {
            case 0 -> mutant = Arrays.copyOf(seed, at);
            case 1 ->
                    Arrays.fill(
                            mutant, at, Math.min(seed.length, at + 8), (byte) -random.nextInt(2));
            case 2 -> mutant[at] = (byte) random.nextInt();
            default -> mutant[at] = (byte) (mutant[at] ^ 1 << random.nextInt(Byte.SIZE));
        }
        return mutant;
    }
}
