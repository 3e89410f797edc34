package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Linker scripts that are damaged, or past a limit, get a message.
class DamagedScriptTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 400);
    private static final Pattern TOKEN = Pattern.compile("(?s)\\s*([\\w.]+|.)");
    private static final List<String> EXTREMES =
            List.of(
                    " 0",
                    " -1",
                    " 3",
                    " 0x7fffffffffffffff",
                    " 0x8000000000000000",
                    " 0xffffffff",
                    " \"\"",
                    " .");

    @TempDir Path scratch = Path.of("");

    @Test
    void anyChangeOfWordsGivesALinkOrAMessage() throws IOException {
        var scripts = new ArrayList<List<String>>();
        var vocabulary = new ArrayList<String>();
        for (Path script : LinkScriptTest.scripts()) {
            String text = Project.read(script).replaceAll("(?s)/\\*.*?\\*/", "");
            scripts.add(TOKEN.matcher(text).results().map(MatchResult::group).toList());
            vocabulary.addAll(scripts.getLast());
        }
        List<Path> objects = LinkScriptTest.objects(scratch);
        int linked = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            var random = new Random(seed * 0x9e3779b97f4a7c15L);
            var words = new ArrayList<>(pick(scripts, random));
            damage(words, vocabulary, random);
            String text = String.join("", words);
            Outcome outcome = link(text, objects);
            linked += outcome.status() == 0 ? 1 : 0;
            assertThat(outcome.stderr()).as(text).doesNotContain("internal error", "out of memory");
            assertThat(outcome.status())
                    .as(text)
                    .isEqualTo(outcome.stderr().contains("error: ") ? 1 : 0);
        }
        assertThat(linked).isBetween(ROUNDS / 20, ROUNDS - ROUNDS / 20);
    }

    private static void damage(List<String> words, List<String> vocabulary, Random random) {
        int at = random.nextInt(words.size());
        switch (random.nextInt(6)) {
            case 0 -> words.remove(at);
            case 1 -> words.add(at, pick(vocabulary, random));
            case 2 -> words.set(at, pick(vocabulary, random));
            case 3 -> words.subList(at, words.size()).clear();
            default ->
                    words.replaceAll(
                            word ->
                                    word.matches("\\s*\\d.*") && random.nextInt(6) == 0
                                            ? pick(EXTREMES, random)
                                            : word);
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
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

    private Outcome link(String text, List<Path> objects) throws IOException {
        Path script = Files.writeString(scratch.resolve("damaged.ld"), text);
        return Cli.attempt("ld", "-T", script, objects, "-Map=/dev/null", "-o", "/dev/null");
    }
}
