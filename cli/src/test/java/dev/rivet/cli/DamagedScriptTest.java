package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Linker scripts that are damaged, or past a limit, get a message. `-Drounds=N` tries more.
class DamagedScriptTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 400);

    /// The links take these in turn, since each makes its own use of the layout.
    private static final List<String> MODES =
            List.of(
                    "--print-memory-usage",
                    "--gc-sections",
                    "--emit-relocs",
                    "--icf=all",
                    "--no-relax",
                    "--no-check-sections",
                    "--oformat=binary",
                    "--oformat=ihex",
                    "--relax-report",
                    "--build-id",
                    "-N");

    @TempDir Path scratch = Path.of("");

    @Test
    void anyDamageGivesALinkOrAMessage() throws IOException {
        var damage =
                new TextDamage(
                        LinkScriptTest.scripts().stream()
                                .map(path -> Project.read(path).replaceAll("(?s)/\\*.*?\\*/", ""))
                                .toList(),
                        "0",
                        "-1",
                        "3",
                        "0x7fffffffffffffff",
                        "0x8000000000000000",
                        "0xffffffff",
                        "\"\"",
                        ".");
        List<Path> objects = LinkScriptTest.objects(scratch);
        int linked = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            String text = damage.mutant(seed);
            String mode = MODES.get(seed % MODES.size());
            Outcome outcome = link(text, List.of(objects, mode));
            linked += outcome.status() == 0 ? 1 : 0;
            assertThat(outcome.stderr())
                    .as("%s%n%s", mode, text)
                    .doesNotContain("internal error", "out of memory");
            assertThat(outcome.status())
                    .as("%s%n%s", mode, text)
                    .isEqualTo(outcome.stderr().contains("error: ") ? 1 : 0);
        }
        System.out.printf("SCRIPT: %d of %d linked%n", linked, ROUNDS);
        assertThat(linked).isBetween(ROUNDS / 10, ROUNDS - ROUNDS / 10);
    }

    @Test
    void scriptsThatMultiplyEachOtherAreRefused() throws IOException {
        String text = "";
        for (int level = 0; level < 9; level++) {
            Files.writeString(scratch.resolve(level + ".ld"), text);
            text = "INCLUDE %d.ld\n".formatted(level).repeat(100);
        }
        assertThat(link(text, List.of()).stderr()).contains("come to more than 16 MiB");
    }

    private Outcome link(String text, List<Object> arguments) throws IOException {
        Path script = Files.writeString(scratch.resolve("damaged.ld"), text, ISO_8859_1);
        return Cli.attempt("ld", "-T", script, arguments, "-Map=/dev/null", "-o", "/dev/null");
    }
}
