package dev.rivet.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import dev.rivet.simulator.host.FileAccess;
import dev.rivet.simulator.host.Streams;
import dev.rivet.simulator.machine.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/// A program among the test resources, built by a peer compiler once for each command line.
public record Guest(Path file) {
    public static final Path RESOURCES = Project.ROOT.resolve("simulator/src/test/resources");
    public static final Path SYSROOT = Path.of("/usr/riscv64-linux-gnu");

    private static final Map<List<String>, Guest> BUILT = new ConcurrentHashMap<>();

    /// @param output standard output and error together
    public record Outcome(RunResult result, String output) {
        public int status() {
            return result.status();
        }

        /// The simulator's own diagnostics, as the command line prints them.
        public String report() {
            return result.diagnostics().stream()
                    .map(Diagnostic::render)
                    .collect(Collectors.joining());
        }
    }

    /// @param linkage such as `-static`
    public static Guest glibc(String source, String... linkage) {
        return build(source, "riscv64-linux-gnu-gcc", "-O2", "-w", List.of(linkage), "-lm");
    }

    public static Guest tool() {
        return glibc("linux/tool.c", "-static");
    }

    /// Without a C library, with its code where Spike has its memory.
    public static Guest bare(String source, String march) {
        return build(
                source,
                "clang-22",
                List.of("--target=riscv" + march.substring(2, 4) + "-elf", "-march=" + march),
                List.of("-nostdlib", "-fuse-ld=lld", "-mno-relax", "-Wl,-N,-Ttext=0x80000000"));
    }

    public static Guest build(String source, String compiler, Object... flags) {
        List<String> command = Peers.words(compiler, RESOURCES.resolve(source), List.of(flags));
        return BUILT.computeIfAbsent(command, Guest::build);
    }

    private static Guest build(List<String> command) {
        try {
            Path file = Files.createTempFile("guest", ".elf");
            file.toFile().deleteOnExit();
            Peers.run(command, "-o", file);
            return new Guest(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Options with these arguments, and a limit so that a guest that runs away fails its test.
    public static RunOptions.Builder with(Object... arguments) {
        return RunOptions.builder()
                .arguments(Peers.words(arguments))
                .limits(Limits.DEFAULT.withInstructions(200_000_000));
    }

    public static FileAccess granting(Path folder) {
        return new FileAccess(List.of(folder), null, false);
    }

    public Executable executable() {
        return Executable.read(file);
    }

    public Outcome run(RunOptions.Builder options) {
        return run(options, "");
    }

    public Outcome run(RunOptions.Builder options, String input) {
        var output = new ByteArrayOutputStream();
        options.streams(
                new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), output, output));
        RunResult result = Simulator.run(executable(), options.build());
        return new Outcome(result, output.toString(UTF_8));
    }
}
