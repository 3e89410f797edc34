package dev.rivet.linker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/// Compiles with a compiler driver, and links with rivet in place of the driver's own linker.
///
/// @param driver the compiler and the options that all its runs share
record Gcc(Path scratch, List<String> driver) {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");

    Gcc(Path scratch, String driver) {
        this(scratch, List.of(driver.split(" ")));
    }

    static Path source(String name) {
        return Project.ROOT.resolve("linker/src/test/resources").resolve(name);
    }

    Path compile(String name, String... options) {
        Path object =
                scratch.resolve(Path.of(name).getFileName() + String.join("", options) + ".o");
        Peers.run(driver, "-c", List.of(options), source(name), "-o", object);
        return object;
    }

    /// What the driver would pass to its linker.
    List<String> linkerArguments(Object... arguments) {
        List<String> commands =
                Peers.attempt(driver, "-###", List.of(arguments))
                        .stderr()
                        .lines()
                        .filter(line -> line.startsWith(" "))
                        .toList();
        return WORD.matcher(commands.getLast())
                .results()
                .skip(1)
                .map(
                        word ->
                                word.group(1) != null
                                        ? word.group(1).replace("\\$", "$")
                                        : word.group(2))
                .toList();
    }

    Path link(String name, Object... arguments) {
        Path output = scratch.resolve(name);
        write(output, run(linkerArguments(arguments)));
        return output;
    }

    static LinkResult run(List<String> words) {
        LinkArguments arguments = LinkArguments.parse(words);
        LinkResult result = Linker.link(arguments.inputs(), arguments.options());
        assertThat(result.warnings()).isEmpty();
        return result;
    }

    static Path write(Path output, LinkResult result) {
        try {
            Files.write(output, result.bytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertThat(output.toFile().setExecutable(true)).isTrue();
        return output;
    }
}
