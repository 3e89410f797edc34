package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import dev.rivet.core.timing.ProcessorModels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// A damaged processor model, or input of `rivet mca`, works or gets a message that names its file.
/// `-Drounds=N` tries more of each.
final class DamagedModelsTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 30);

    @TempDir Path scratch;

    @Test
    void models() throws IOException {
        check(
                DamagedFormat.MODEL,
                ProcessorModels.NAMES.stream().map(n -> ProcessorModels.load(n).text()).toList(),
                outcomes -> {
                    Outcome compiled = outcomes.get(1);
                    assertThat(compiled.status()).as(compiled.stderr()).isZero();
                    assertThat(outcomes.get(2).stderr()).contains("cycles estimated on");
                });
    }

    @Test
    void markedAssembly() throws IOException {
        String source = Project.read(Project.ROOT.resolve("tests/files/schedule/mca.s"));
        check(
                DamagedFormat.MCA,
                List.of(source.replaceAll("(?m)^#(?!.*MCA-).*\n", "")),
                outcomes -> assertThat(outcomes.getFirst().text()).containsIgnoringCase("cycles"));
    }

    /// @param accepted checks all the format's commands, if the first one took the file
    private void check(DamagedFormat format, List<String> texts, Consumer<List<Outcome>> accepted)
            throws IOException {
        var damage =
                new TextDamage(texts, "0", "1", "16", "1000", "65536", "1048576", "4294967296");
        int worked = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            String text = damage.mutant(seed);
            List<Outcome> outcomes = format.check(text.getBytes(ISO_8859_1), scratch);
            if (outcomes.getFirst().status() == 0) {
                worked++;
                assertThat(outcomes).as(text).satisfies(_ -> accepted.accept(outcomes));
            } else {
                assertThat(outcomes.getFirst().stderr()).as(text).startsWith(scratch + "/in.");
            }
        }
        System.out.printf("%s: %d of %d worked%n", format, worked, ROUNDS);
        assertThat(worked).isBetween(ROUNDS / 10, ROUNDS - ROUNDS / 10);
    }
}
