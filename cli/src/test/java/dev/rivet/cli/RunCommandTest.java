package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RunCommandTest {
    private static final Path HELLO = Project.ROOT.resolve("examples/hello.ll");
    private static final String GREETING = "Hello, RISC-V!\n";

    @TempDir Path scratch;

    @Test
    void wordsAfterAnExecutableAreItsOwn() throws IOException {
        Path source =
                write(
                        "echo.c",
                        "#include <stdio.h>\nint main(int c, char **v) { while (*++v) puts(*v); }\n");
        Path program = scratch.resolve("echo");
        Cli.run("build", source, "-o", program);

        assertThat(Cli.run("run", "--seed", "1", program, "--help", "@x", "--"))
                .isEqualTo("--help\n@x\n--\n");
        assertThat(Cli.run("run", program, "--", "--", "a")).isEqualTo("--\na\n");
        assertThat(Cli.run("run", source, "-O1", "--", "-O2")).isEqualTo("-O2\n");
        assertThat(Peers.run("qemu-riscv64", program, "on QEMU")).isEqualTo("on QEMU\n");
    }

    @Test
    void readsIrAsPeopleSaveIt() throws IOException {
        String saved = "\ufeff; größer\n" + Files.readString(HELLO).strip();
        assertThat(Cli.pipe(saved.replace("\n", "\r\n").getBytes(UTF_8), "run", "-").text())
                .isEqualTo(GREETING);
    }

    @Test
    void aMissingSymbolNamesTheLibraryThatHasIt() throws IOException {
        Path source =
                write(
                        "gamma.ll",
                        "declare i32 @getpagesize()\ndefine i32 @main() {\n call i32 @getpagesize()\n ret i32 0\n}");
        Outcome run = Cli.attempt("run", source);
        assertThat(run.status()).isEqualTo(125);
        assertThat(run.stderr()).contains("getpagesize", "hint: --libc=glibc has it");
        Cli.run("run", "--libc=glibc", source);
    }

    @Test
    void aProgramMayReplaceLibraryFunctions() throws IOException {
        Path source =
                write(
                        "own.c",
                        """
                        #include <stdio.h>
                        #include <string.h>
                        __attribute__((noinline)) int strcmp(const char *a, const char *b) { return 42; }
                        int main(int argc, char **argv) { return printf("%d%s", strcmp(*argv, *argv), strchr(*argv, 0)) - 2; }
                        """);
        assertThat(Cli.run("run", "--clang-flag=-fno-builtin", source)).isEqualTo("42");
    }

    @Test
    void filesWorkThroughLibcStubs() throws IOException {
        Path source = Project.ROOT.resolve("tests/programs/libc/inputs/files.c");
        for (String option : new String[] {"-march=rv64gc", "-march=rv32imac", "--libc=glibc"}) {
            assertThat(Cli.run("run", option, "--dir", scratch, source, "--", scratch))
                    .isEqualTo("ok\n");
        }
    }

    @Test
    void aFailedBuildLeavesTheOldOutputAndAnInputIsNeverReplaced() throws IOException {
        Path old = write("program", "old");
        Path broken = write("broken.ll", "define i32 @main() {");
        assertThat(Cli.attempt("build", broken, "-o", old).status()).isEqualTo(1);
        assertThat(old).hasContent("old");

        assertThat(Cli.attempt("build", broken, "-o", broken).stderr())
                .contains("the output is also the input");
        assertThat(scratch).isDirectoryNotContaining("glob:**/.rivet-*");
    }

    @Test
    void anEndlessOrHugeInputIsRefusedByName() throws IOException {
        Path huge = scratch.resolve("huge.ll");
        try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(3L << 30);
        }
        for (Path input : List.of(huge, Path.of("/dev/zero"))) {
            assertThat(Cli.attempt("compile", input, "-o", "/dev/null").stderr())
                    .startsWith(input + ": error:")
                    .contains("limit of 1 GiB");
        }
    }

    @Test
    void aMistypedCommandOrOptionGetsASuggestion() {
        assertThat(Cli.attempt("biuld").stderr()).contains("did you mean build?");
        assertThat(Cli.attempt("run", "--vlem=256", HELLO).stderr()).contains("--vlen");
        assertThat(Cli.attempt("ld", "--gc-section").stderr()).contains("mean --gc-sections?");
        assertThat(Cli.attempt("ld", "--no-as-neded").stderr()).contains("mean --no-as-needed?");
    }

    @Test
    void everyCommandsHelpHasExamples() {
        for (Commands.Entry command : Commands.ALL) {
            assertThat(Cli.run(command.name(), "--help"))
                    .contains("Examples:", "rivet " + command.name());
        }
    }

    @Test
    void everyCommandTellsTheVersion() {
        String version = Cli.run("--version").strip();
        assertThat(version).startsWith("rivet ");
        for (Commands.Entry command : Commands.ALL) {
            assertThat(Cli.run(command.name(), "--version")).startsWith(version);
        }
    }

    @Test
    void anOutputGoesThroughALinkOrToADevice() throws IOException {
        Path link = Files.createSymbolicLink(scratch.resolve("link"), Path.of("target"));
        Cli.run("build", HELLO, "-o", link);
        Cli.run("build", HELLO, "-o", "/dev/null");
        assertThat(link).isSymbolicLink();
        assertThat(Cli.run("run", scratch.resolve("target"))).isEqualTo(GREETING);
        assertThat(Files.isRegularFile(Path.of("/dev/null"))).isFalse();
    }

    @Test
    void checkTellsAProgramAtFaultFromOneThatIsRight() throws IOException {
        Path echo =
                write("echo.c", "#include <stdio.h>\nint main() { return putchar(getchar()); }\n");
        Outcome right = Cli.pipe("x".getBytes(UTF_8), "run", "--check", "-march=rv32imac", echo);
        assertThat(right.status()).isEqualTo('x');
        assertThat(right.stderr()).isEmpty();

        Path wrong =
                write(
                        "wrong.ll",
                        "define i32 @main(i32 %n) {\n %r = shl i32 %n, 40\n ret i32 %r\n}");
        Outcome atFault = Cli.attempt("run", "--check", wrong);
        assertThat(atFault.status()).isEqualTo(125);
        assertThat(atFault.stderr()).contains("the program is at fault", "poison");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(scratch.resolve(name), text);
    }
}
