package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Each generic vector operation does what the IR interpreter says, also at the types that the
/// fuzzer seldom makes: those too wide for a group, with odd numbers of lanes, and of masks.
///
/// `-Devery=1` takes every case, and `-Dseed=N` chooses other types.
final class VectorOperationsTest {
    private static final int EVERY = Integer.getInteger("every", 16);
    private static final long SEED = Long.getLong("seed", 1);

    @TempDir Path scratch;

    @ParameterizedTest
    @CsvSource({
        "rv64gcv, 128, -O2",
        "rv32gcv_zvfh_zvbb, 256, -O2",
        "rv64gcv_zvfhmin_zvkb_zvl256b, 256, -O0",
        "rv32imafc_zve32f, 64, -O2",
        "rv64imac_zve64x, 128, -Oz"
    })
    void agreesWithTheInterpreter(String isa, int vlen, String level) throws IOException {
        var program =
                new OperationProgram(
                        SEED * 31 + isa.hashCode(),
                        EVERY,
                        vlen / Long.SIZE,
                        !isa.contains("zve32"));
        Path file = Files.writeString(scratch.resolve("operations.ll"), program.text());
        String output =
                Cli.run(
                        "run",
                        "--opt=off",
                        "--check",
                        "-march=" + isa,
                        level,
                        "--vlen=" + vlen,
                        "--agnostic=random",
                        "--misaligned-elements=trap",
                        file);
        assertThat(output.lines()).isNotEmpty().hasSize(program.count());
    }
}
