package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.cli.console.Console;
import dev.rivet.core.testing.Peers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// `rivet build --watch` follows its inputs. A change that it misses ends in the timeout.
@Timeout(120)
class WatchTest {
    private static final String MAIN =
            "declare i32 @f()\ndefine i32 @main() { %r = call i32 @f() ret i32 %r }";

    @TempDir Path folder = Path.of("");

    private final ByteArrayOutputStream messages = new ByteArrayOutputStream();
    private Thread watcher = new Thread(() -> {});

    private void watch(Object... arguments) {
        var err = new PrintStream(messages, true, UTF_8);
        var console =
                new Console(
                        InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false);
        List<String> words =
                Peers.words(
                        "build",
                        "--watch",
                        "--cache=" + folder.resolve("cache"),
                        List.of(arguments),
                        "-o",
                        program());
        watcher = Thread.ofPlatform().start(() -> Main.run(words, console));
    }

    @AfterEach
    void stop() throws InterruptedException {
        watcher.interrupt();
        watcher.join();
    }

    private Path program() {
        return folder.resolve("program");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static String returning(int value) {
        return "define i32 @f() { ret i32 " + value + " }";
    }

    private void awaitUntil(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            assertThat(watcher.isAlive()).as(messages.toString(UTF_8)).isTrue();
            Thread.sleep(20);
        }
    }

    private void awaitStatus(int status) throws InterruptedException {
        awaitUntil(
                () -> Files.exists(program()) && Cli.attempt("run", program()).status() == status);
    }

    private void awaitMessage(String text) throws InterruptedException {
        awaitUntil(() -> messages.toString(UTF_8).contains(text));
    }

    @Test
    void givesTheBytesOfACleanBuildHoweverTheFileIsSaved() throws Exception {
        Path main = write("main.ll", MAIN);
        Path part = write("part.ll", returning(1));
        watch(main, part);
        awaitStatus(1);

        var before = Files.getLastModifiedTime(part);
        Files.setLastModifiedTime(write("part.ll", returning(2)), before);
        awaitStatus(2);
        // Each rename frees an inode, which the output may get next.
        for (int value = 3; value < 8; value++) {
            Files.move(write("draft", returning(value)), part, StandardCopyOption.ATOMIC_MOVE);
            awaitStatus(value);
        }

        Cli.run("build", "--cache=off", main, part, "-o", folder.resolve("clean"));
        assertThat(program()).hasSameBinaryContentAs(folder.resolve("clean"));
        assertThat(messages.toString(UTF_8)).doesNotContain("also the input");
    }

    @Test
    void keepsTheProgramAndGoesOnAfterAnError() throws Exception {
        watch(write("main.ll", MAIN), folder.resolve("part.ll"));
        awaitMessage("could not build");
        write("part.ll", returning(1));
        awaitStatus(1);

        write("part.ll", "define i32 @f() { ret i32 %nothing }");
        awaitMessage("part.ll:1:");
        assertThat(Cli.attempt("run", program()).status()).isEqualTo(1);
        write("part.ll", returning(2));
        awaitStatus(2);
    }

    @Test
    void followsWhatTheInputsInclude() throws Exception {
        write("first.h", "#define FIRST 1\n");
        write("second.inc", "li a0, 10\n");
        watch(
                write(
                        "main.c",
                        "#include \"first.h\"\nint f(); int main() { return FIRST + f(); }"),
                write("f.s", ".globl f\nf:\n.include \"second.inc\"\nret\n"));
        awaitStatus(11);
        write("first.h", "#define FIRST 2\n");
        awaitStatus(12);
        write("second.inc", "li a0, 20\n");
        awaitStatus(22);
    }

    @Test
    void followsALibraryOfALinkThatFailed() throws Exception {
        Path object = folder.resolve("part.o");
        Path library = folder.resolve("libpart.a");
        Cli.run("compile", write("part.ll", returning(1).replace("@f", "@g")), "-o", object);
        Cli.run("ar", "rcs", library, object);
        watch(write("main.ll", MAIN), "-L", folder, "-lpart");
        awaitMessage("could not build");
        Cli.run("compile", write("part.ll", returning(1)), "-o", object);
        Cli.run("ar", "rcs", library, object);
        awaitStatus(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "-T/dev/null"})
    void refusesWhatCannotBeReadTwice(String input) throws IOException {
        Peers.Outcome outcome =
                Cli.attempt("build", "--watch", input, write("main.ll", MAIN), "-o", program());
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.stderr()).contains("--watch works only with regular files");
    }
}
