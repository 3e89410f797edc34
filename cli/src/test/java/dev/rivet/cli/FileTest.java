package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Runs the `RUN` lines of every file in `tests/files`; docs/development.md gives the format.
/// `-Dupdate` rewrites the expected output, and `-Donly=TEXT` keeps the paths that contain TEXT.
final class FileTest {
    private static final Path FOLDER = Project.ROOT.resolve("tests/files");
    private static final Pattern RUN = Pattern.compile("(;|#|//) RUN ([\\w.-]+): +(.*)");

    /// Assembler directives that say nothing about the code, and would bury it.
    private static final Pattern BOILERPLATE =
            Pattern.compile(
                    "\\.(text|file|ident|attribute|globl|type|size|p2align|cfi_\\w+)( .*)?"
                            + "|\\.section \"?\\.note\\.GNU-stack.*|\\.Lfunc_(begin|end)\\d*:");

    @TempDir Path scratch;

    static Stream<String> files() {
        return Project.files("tests/files", ".ll", ".s", ".mir", ".c", ".ld").stream()
                .filter(file -> !file.toString().contains("/inputs/"))
                .map(file -> FOLDER.relativize(file).toString())
                .filter(name -> name.contains(System.getProperty("only", "")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void printsWhatItExpects(String name) throws IOException {
        Path file = FOLDER.resolve(name);
        List<String> lines = Files.readAllLines(file);
        Map<String, List<String>> actual = new LinkedHashMap<>();
        for (String line : lines) {
            Matcher run = RUN.matcher(line);
            if (run.matches()) {
                actual.computeIfAbsent(
                                run.group(1) + " " + run.group(2) + ":", _ -> new ArrayList<>())
                        .addAll(execute(run.group(3), file));
            }
        }
        assertThat(actual).as("RUN lines of %s", name).isNotEmpty();
        if (System.getProperty("update") != null) {
            Files.write(file, withExpectations(lines, actual));
            return;
        }
        actual.forEach(
                (prefix, output) -> {
                    Stream<String> expected =
                            lines.stream()
                                    .filter(line -> line.startsWith(prefix))
                                    .map(line -> squeeze(line.substring(prefix.length())));
                    assertThat(String.join("\n", output))
                            .as("%s, lines '%s'", name, prefix)
                            .isEqualTo(String.join("\n", expected.toList()));
                });
    }

    /// Standard output, then standard error, then the status unless it is 0.
    private List<String> execute(String line, Path file) {
        String[] parts = line.split(" \\| grep ", 2);
        List<String> words =
                Stream.of(parts[0].split(" +"))
                        .map(word -> word.replace("%s", file.toString()))
                        .map(word -> word.replace("%S", file.getParent().toString()))
                        .map(word -> word.replace("%t", scratch.resolve("t").toString()))
                        .toList();
        assertThat(words).first().isEqualTo("rivet");
        Outcome outcome = Cli.attempt(words.subList(1, words.size()));
        Stream<String> out = clean(outcome.text(), file);
        if (parts.length > 1) {
            out = out.filter(Pattern.compile(parts[1]).asPredicate());
        } else if (words.contains("-S")) {
            out = out.filter(BOILERPLATE.asMatchPredicate().negate());
        }
        String status = outcome.status() == 0 ? "" : "\nexit " + outcome.status();
        return Stream.concat(out, clean(outcome.stderr() + status, file)).toList();
    }

    private Stream<String> clean(String text, Path file) {
        return text.replace(file.getParent() + "/", "")
                .replace(scratch + "/", "")
                .lines()
                .map(FileTest::squeeze)
                .filter(line -> !line.isEmpty());
    }

    private static String squeeze(String line) {
        return line.strip().replaceAll("\\s+", " ");
    }

    private static List<String> withExpectations(
            List<String> lines, Map<String, List<String>> outputs) {
        var result = new ArrayList<>(lines);
        result.removeIf(line -> outputs.keySet().stream().anyMatch(line::startsWith));
        while (result.getLast().isBlank()) {
            result.removeLast();
        }
        outputs.forEach(
                (prefix, output) -> {
                    if (!output.isEmpty()) {
                        result.add("");
                    }
                    output.forEach(line -> result.add(prefix + " " + line));
                });
        return result;
    }
}
