package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import dev.rivet.core.timing.ProcessorModels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// A damaged processor model, or input of `rivet mca`, works or gets a message that names its file.
/// `-Dmutants=N` tries more of each.
final class DamagedModelsTest {
    private static final int MUTANTS = Integer.getInteger("mutants", 30);
    private static final Pattern NUMBER = Pattern.compile("\\b\\d+\\b");
    private static final Pattern TOKEN = Pattern.compile("[\\w.-]+|[^ ]");
    private static final List<String> EXTREMES = List.of("0", "1", "16", "1000", "1048576");

    @TempDir Path scratch;

    @Test
    void models() throws IOException {
        check(
                DamagedFormat.MODEL,
                ProcessorModels.NAMES.stream().map(n -> ProcessorModels.load(n).text()).toList());
    }

    @Test
    void markedAssembly() throws IOException {
        check(
                DamagedFormat.MCA,
                List.of(Project.read(Project.ROOT.resolve("tests/files/schedule/mca.s"))));
    }

    private void check(DamagedFormat format, List<String> originals) throws IOException {
        int refused = 0;
        for (int seed = 0; seed < MUTANTS; seed++) {
            var random = new Random(seed * 0x9e37_79b9L);
            String text = originals.get(seed % originals.size());
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                text = mutate(text, random);
            }
            Outcome first = format.check(text.getBytes(ISO_8859_1), scratch).getFirst();
            if (first.status() != 0) {
                refused++;
                assertThat(first.stderr()).as("seed %d", seed).startsWith(scratch + "/in.");
            }
        }
        assertThat(refused).isStrictlyBetween(0, MUTANTS);
    }

    /// Half of all edits only make a figure extreme, and so reach the code behind the reader.
    private static String mutate(String text, Random random) {
        int kind = random.nextInt(6);
        MatchResult place = any(kind < 3 ? NUMBER : TOKEN, text, random);
        String replacement =
                switch (kind) {
                    case 3 -> any(TOKEN, text, random).group();
                    case 4 -> "";
                    case 5 -> Character.toString(random.nextInt(256));
                    default -> EXTREMES.get(random.nextInt(EXTREMES.size()));
                };
        return text.substring(0, place.start()) + replacement + text.substring(place.end());
    }

    private static MatchResult any(Pattern pattern, String text, Random random) {
        List<MatchResult> found = pattern.matcher(text).results().toList();
        return found.get(random.nextInt(found.size()));
    }
}
