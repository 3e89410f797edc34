package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.cli.console.Console;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// What docs/commands.md promises of every command's files and streams.
final class FileHabitsTest {
    private static final Path EXAMPLES = Project.ROOT.resolve("examples");
    private static final Path FIRMWARE = EXAMPLES.resolve("firmware.s");
    private static final Path BOARD = EXAMPLES.resolve("board.ld");

    @TempDir Path scratch;
    private Path object;

    @BeforeEach
    void assemble() {
        object = scratch.resolve("firmware.o");
        Cli.run("as", "-march=rv32imac", FIRMWARE, "-o", object);
    }

    @Test
    void aFullDiskIsAnErrorAndAClosedPipeIsQuiet() throws IOException {
        for (List<String> words :
                List.of(
                        Peers.words("--help"),
                        Peers.words("--version"),
                        Peers.words("ld", "--help"),
                        Peers.words("objdump", "-d", object),
                        Peers.words("ld", "-T", BOARD, object, "-o", "-"))) {
            try (var full = new FileOutputStream("/dev/full")) {
                assertThat(runInto(full, words))
                        .isEqualTo("1 <stdout>: error: cannot write: No space left on device\n");
            }
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
                assertThat(runInto(closed, words)).isEqualTo("141 ");
            }
        }
        assertThat(Cli.attempt("as", FIRMWARE, "-o", "/dev/full").stderr())
                .isEqualTo("/dev/full: error: cannot write: No space left on device\n");
    }

    @Test
    void noOutputReplacesAnInput() throws IOException {
        Path source = Files.copy(FIRMWARE, scratch.resolve("firmware.s"));
        Path script = Files.copy(BOARD, scratch.resolve("board.ld"));
        Path ir = Files.copy(EXAMPLES.resolve("hello.ll"), scratch.resolve("hello.ll"));
        Path response = Files.writeString(scratch.resolve("response"), object.toString());
        List<String> firmware = Peers.words("--libc=none", "-T", script, source);
        Path archive = scratch.resolve("firmware.a");
        Cli.run("ar", "rc", archive, object);

        assertKept(archive, "ar", "r", archive);
        assertKept(source, "as", source, "-o");
        assertKept(source, "mca", source, "-o");
        Path model =
                Files.copy(
                        EXAMPLES.resolve("inputs/slow-multiply.model"),
                        scratch.resolve("my.model"));
        assertKept(model, "mca", "-mtune=" + model, source, "-o");
        for (String command : List.of("compile", "build", "explain")) {
            assertKept(model, command, "-mtune=" + model, ir, "-o");
        }
        assertKept(model, "run", "--cycles", "-mtune=" + model, ir, "--stats");
        assertKept(model, "test", "-mtune=" + model + ",rocket", "-mtune=generic", ir, "--json");
        assertKept(source, "test", source, "--json");
        assertKept(object, "ld", "-T", script, object, "-o");
        assertKept(script, "ld", "-T", script, object, "-o", "/dev/null", "-Map");
        assertKept(response, "ld", "-T", script, "@" + response, "-o");
        for (String command : List.of("compile", "opt", "build", "reduce", "explain")) {
            assertKept(ir, command, ir, "-o");
        }
        assertKept(script, "build", firmware, "-o");
        assertKept(script, "explain", firmware, "-o");
        assertKept(script, "test", firmware, "--junit");
        for (String report : List.of("--stats", "--profile", "--trace-file")) {
            assertKept(script, "run", firmware, report);
            assertKept(script, "run", "--check", firmware, report);
        }
    }

    @Test
    void noOutputReplacesAFileThatAnInputLeadsTo() throws IOException {
        Path header = Files.writeString(scratch.resolve("header.h"), "#define STATUS 0\n");
        Path c =
                Files.writeString(
                        scratch.resolve("main.c"),
                        "#include \"header.h\"\nint main() { return STATUS; }");
        Path assembly =
                Files.writeString(
                        scratch.resolve("main.s"), ".globl main\nmain: ret\n.incbin \"header.h\"");
        Path ir =
                Files.writeString(
                        scratch.resolve("main.ll"),
                        "module asm \".incbin \\22"
                                + header
                                + "\\22\"\ndefine i32 @main() { ret i32 0 }");
        assertKept(header, "as", assembly, "-o");
        assertKept(header, "compile", c, "-o");
        assertKept(header, "compile", ir, "-o");
        assertKept(header, "run", assembly, "--trace-file");
        assertKept(header, "test", c, "--json");
        for (Path source : List.of(c, assembly, ir)) {
            assertKept(header, "build", source, "-o");
        }
        Path library = scratch.resolve("libempty.a");
        Cli.run("ar", "rc", library);
        assertKept(library, "build", ir, "-L", scratch, "-lempty", "-o");
    }

    @Test
    void aRunThatCannotStartLeavesAnOldTrace() throws IOException {
        Path trace = Files.writeString(scratch.resolve("trace"), "old");
        Path sum = EXAMPLES.resolve("sum.s");
        assertThat(Cli.attempt("run", "--vlen=32", "--trace-file", trace, sum).status())
                .isEqualTo(125);
        assertThat(trace).hasContent("old");
        Cli.run("run", "--trace-file", trace, sum);
        assertThat(trace).content().contains("vsetvli");
    }

    @Test
    void objectsArchivesAndScriptsMayComeThroughPipes() throws IOException {
        Path archive = scratch.resolve("firmware.a");
        Cli.run("ar", "rcs", archive, object);
        byte[] image = link(BOARD, object);

        assertThat(link(piped(BOARD), piped(object))).isEqualTo(image);
        assertThat(link(BOARD, "--whole-archive", piped(archive))).isEqualTo(image);
        assertThat(Cli.run("ar", "t", piped(archive))).isEqualTo("firmware.o\n");
    }

    @Test
    void assemblyAndScriptsAreReadAsPeopleSaveThem() throws IOException {
        String shouted =
                Pattern.compile("(?m)^\t[a-z]+\\b")
                        .matcher(Project.read(FIRMWARE))
                        .replaceAll(mnemonic -> mnemonic.group().toUpperCase(Locale.ROOT));
        assertThat(shouted).isNotEqualTo(Project.read(FIRMWARE));
        Path other = scratch.resolve("größer.o");
        Cli.run("as", "-march=rv32imac", savedOnWindows("größer.s", shouted), "-o", other);

        assertThat(link(savedOnWindows("größer.ld", Project.read(BOARD)), other))
                .isEqualTo(link(BOARD, object));
    }

    private Path savedOnWindows(String name, String text) throws IOException {
        String saved = "\ufeff/* größer */\n" + text.strip();
        return Files.writeString(scratch.resolve(name), saved.replace("\n", "\r\n"));
    }

    /// The raw image, which holds no file's name.
    private byte[] link(Object... inputs) throws IOException {
        Path image = scratch.resolve("image");
        Cli.run("ld", "--oformat=binary", Peers.words(inputs), "-o", image);
        assertThat(image).isNotEmptyFile();
        return Files.readAllBytes(image);
    }

    /// A named pipe that gives the file's bytes once.
    private Path piped(Path file) throws IOException {
        Path pipe = Files.createTempDirectory(scratch, "pipe").resolve("pipe");
        Peers.run("mkfifo", pipe);
        new ProcessBuilder("cp", file.toString(), pipe.toString()).start();
        return pipe;
    }

    /// Runs the words with `input` after them, as the output.
    private static void assertKept(Path input, Object... words) throws IOException {
        byte[] before = Files.readAllBytes(input);
        Outcome outcome = Cli.attempt(Peers.words(words), input);
        assertThat(input).as("%s", Peers.words(words)).hasBinaryContent(before);
        assertThat(outcome.stderr()).contains("the output is also the input");
        assertThat(outcome.status()).isNotZero();
    }

    /// The status, and then standard error.
    private static String runInto(OutputStream out, List<String> words) {
        var err = new ByteArrayOutputStream();
        var console =
                new Console(
                        InputStream.nullInputStream(),
                        out,
                        new PrintStream(err, true, UTF_8),
                        false);
        return Main.run(words, console) + " " + err.toString(UTF_8);
    }
}
