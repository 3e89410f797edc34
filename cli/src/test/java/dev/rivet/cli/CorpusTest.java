package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Fixed samples of GCC's torture programs and of Csmith's. docs/development.md says how to run
/// them all.
final class CorpusTest {
    @TempDir Path folder;

    private void assertAllPass(int programs) {
        assertThat(Cli.run("test", "-O0", "-O2", folder))
                .isEqualTo(2 * programs + " passed, 0 failed\n");
    }

    @ParameterizedTest
    @CsvSource({
        "83, linux, -O2",
        "307, rv32imac, -O0",
        "311, rv32e, -O2",
        "313, rv32imafdc, -O2",
        "317, rv64i, -Oz"
    })
    void torturePrograms(int step, String target, String level) {
        String report =
                Peers.run(
                        Project.ROOT.resolve("scripts/torture"), folder, "" + step, target, level);
        int kept = Integer.parseInt(report.split(" ", -1)[1]);
        assertThat(kept).as(report).isGreaterThanOrEqualTo(1200 / step);
        assertAllPass(kept);
    }

    @Test
    void csmithPrograms() {
        Peers.run(Project.ROOT.resolve("scripts/csmith"), folder, "6");
        assertAllPass(6);
    }
}
