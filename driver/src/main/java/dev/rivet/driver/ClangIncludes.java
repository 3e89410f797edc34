package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.io.ReadPolicy;
import dev.rivet.core.io.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/// Learns which files clang reads, and holds them to a [ReadPolicy].
final class ClangIncludes {
    private ClangIncludes() {}

    /// Runs `clang` with `arguments`, and those that make it list the files.
    static Tool.Outcome watch(
            ReadPolicy policy,
            String source,
            List<String> arguments,
            Function<List<String>, Tool.Outcome> clang) {
        try (var folder = new TemporaryFolder()) {
            Path list = folder.resolve("dependencies");
            boolean isConfined = policy.roots() != null;
            // The last -MF wins, which may be the user's unless the source is confined.
            var words = new ArrayList<>(arguments);
            words.addAll(isConfined ? words.size() : 0, List.of("-MD", "-MF", list.toString()));
            words.addAll(isConfined ? List.of("-v") : List.of());
            Tool.Outcome outcome = clang.apply(words);
            if (!Files.exists(list)) {
                return isConfined ? withMissingHeader(outcome) : outcome;
            }
            List<Path> files = dependencies(new String(Files.readAllBytes(list), UTF_8));
            if (isConfined) {
                requireAllowed(files, policy, headerFolders(outcome.errors()), source);
            }
            files.forEach(policy.listener());
            return outcome;
        } catch (IOException e) {
            throw RivetException.of("cannot check the includes", Path.of(source), e);
        }
    }

    /// Nothing that clang said may be shown if it read a file that it should not have.
    private static void requireAllowed(
            List<Path> files, ReadPolicy policy, List<Path> headerFolders, String source)
            throws IOException {
        for (Path file : files) {
            if (!policy.allows(file)
                    && headerFolders.stream().noneMatch(file.toRealPath()::startsWith)) {
                throw new RivetException(
                        Location.of(source), "it includes '" + file + "', outside its folder");
            }
        }
    }

    /// After a missing header clang lists no files, so only that message is safe to show.
    private static Tool.Outcome withMissingHeader(Tool.Outcome outcome) {
        List<String> fatal =
                outcome.errors().lines().filter(line -> line.endsWith("' file not found")).toList();
        return new Tool.Outcome(
                Math.max(outcome.status(), 1), new byte[0], String.join("\n", fatal));
    }

    /// The folders that `-v` lists for `#include <...>`.
    private static List<Path> headerFolders(String log) throws IOException {
        var folders = new ArrayList<Path>();
        String list =
                StringUtils.substringBetween(
                        log, "<...> search starts here:", "End of search list.");
        for (String line : list == null ? List.<String>of() : list.strip().lines().toList()) {
            folders.add(Path.of(line.strip()).toRealPath());
        }
        return folders;
    }

    /// The files of a make rule.
    private static List<Path> dependencies(String rule) {
        return Pattern.compile("(\\\\[ #]|\\S)+")
                .matcher(rule.replace("\\\n", " "))
                .results()
                .skip(1)
                .map(
                        word ->
                                Path.of(
                                        word.group()
                                                .replaceAll("\\\\([ #])", "$1")
                                                .replace("$$", "$")))
                .toList();
    }
}
