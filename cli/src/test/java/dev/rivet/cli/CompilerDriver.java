package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// gcc or clang, with rivet in place of its assembler and its linker.
///
/// @param driver the compiler and the options that all its runs share
record CompilerDriver(Path scratch, List<String> driver) {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");

    CompilerDriver(Path scratch, String driver) {
        this(scratch, List.of(driver.split(" ")));
    }

    static Path source(String name) {
        return Project.ROOT.resolve("tests/link").resolve(name);
    }

    Path compile(String name, String... options) {
        Path object =
                scratch.resolve(Path.of(name).getFileName() + String.join("", options) + ".o");
        Path assembly = Path.of(object + ".s");
        // Only then does clang write assembly for another assembler, and show its command line.
        List<String> external =
                driver.getFirst().startsWith("clang") ? List.of("-fno-integrated-as") : List.of();
        Peers.run(driver, external, "-S", List.of(options), source(name), "-o", assembly);
        List<String> flags = Stream.of(options).filter(option -> option.startsWith("-f")).toList();
        Cli.run("as", lastCommand(external, flags, "-c", assembly, "-o", object));
        return object;
    }

    /// The arguments of the last tool that the driver would start.
    List<String> lastCommand(Object... arguments) {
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
        Peers.Outcome outcome = Cli.attempt("ld", lastCommand(List.of(arguments), "-o", output));
        assertThat(outcome.stderr()).isEmpty();
        assertThat(outcome.status()).isZero();
        return output;
    }
}
