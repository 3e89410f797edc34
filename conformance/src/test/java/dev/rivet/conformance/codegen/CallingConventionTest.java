package dev.rivet.conformance.codegen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.core.testing.Peers;
import dev.rivet.driver.Input;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Generated signatures, called from rivet's code into clang's and from clang's into rivet's.
/// `-Dseeds=N` runs N programs of 15 signatures on each target.
final class CallingConventionTest {
    private static final int SEEDS = Integer.getInteger("seeds", 1);
    private static final int FUNCTIONS = 15;

    @ParameterizedTest
    @CsvSource({
        "rv32imac, ilp32",
        "rv32imafc, ilp32f",
        "rv32gc, ilp32d",
        "rv32emc, ilp32e",
        "rv64imac, lp64",
        "rv64imafc, lp64f",
        "rv64gc, lp64d",
        "rv64emc, lp64e",
        "rv32gc_zfh, ilp32",
        "rv32gc_zfa, ilp32f",
        "rv32imac_zdinx_zhinx, ilp32",
        "rv64gc_zfhmin, lp64f",
    })
    void valuesArriveIntact(String march, String abi) {
        var target = new Target(Isa.parse(march), Abi.parse(abi));
        List<String> flags =
                List.of(
                        "--target=riscv" + target.xlen(),
                        "-march=" + march,
                        "-mabi=" + abi,
                        "-O1",
                        "-w",
                        "-ffreestanding");
        for (int seed = 0; seed < SEEDS; seed++) {
            var program =
                    new Signatures(31L * seed + target.abi().ordinal(), target.xlen(), FUNCTIONS);
            List<String> sides = List.of(program.caller() + Signatures.SUPPORT, program.callee());
            for (int ours = 0; ours < 2; ours++) {
                Input theirs = Input.of("clang.o", clang(sides.get(1 - ours), flags, "-c"));
                var source =
                        new SourceFile(
                                "side.ll",
                                clang(sides.get(ours), flags, List.of("-S", "-emit-llvm")));
                for (OptLevel level : List.of(OptLevel.O0, OptLevel.O2)) {
                    CompileOptions options = CompileOptions.builder().level(level).build();
                    Input compiled =
                            Programs.input(
                                    Compiler.compile(Compiler.read(source, options), options));
                    assertThat(Programs.run(target, compiled, theirs).status())
                            .as(
                                    "seed %d, %s, rivet's %s: one more than the function that failed",
                                    seed, level, ours == 0 ? "caller" : "callee")
                            .isZero();
                }
            }
        }
    }

    private static byte[] clang(String source, List<String> flags, Object output) {
        Peers.Outcome outcome =
                Peers.pipe(
                        source.getBytes(UTF_8), "clang-22", flags, output, "-xc", "-", "-o", "-");
        assertThat(outcome.status()).as(outcome.stderr()).isZero();
        return outcome.stdout();
    }
}
