package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Programs of many modules, in each kind of LTO, beside what clang and lld make of them.
class ModulesTest {
    private static final Path SOURCES = Project.ROOT.resolve("tests/modules");
    private static final List<String> CLANG =
            List.of("clang-22", "--target=riscv64-linux-gnu", "-O1", "-fno-pie");
    private static final String NO_CACHE = "--cache=off";

    @TempDir static Path made = Path.of("");
    @TempDir Path folder = Path.of("");

    @BeforeAll
    static void compileWithClang() {
        for (String name :
                List.of("main.c", "library.c", "assembly.c", "first.cpp", "second.cpp")) {
            Peers.run(CLANG, "-flto", "-g", "-c", SOURCES.resolve(name), "-o", file(name + ".o"));
        }
        Peers.run(CLANG, "-c", SOURCES.resolve("native.c"), "-o", file("native.o"));
        Peers.run(
                CLANG,
                "-fuse-ld=lld",
                "-static",
                Project.files("tests/modules", ".c"),
                "-o",
                file("reference"));
    }

    private static Path file(String name) {
        return made.resolve(name);
    }

    private static List<Path> modules() {
        return List.of(
                file("main.c.o"), file("library.c.o"), file("assembly.c.o"), file("native.o"));
    }

    private static String expected() {
        return Peers.run("qemu-riscv64", file("reference"));
    }

    @ParameterizedTest
    @CsvSource({"none, -O2", "thin, -O0", "thin, -O2", "fat, -O0", "fat, -O2"})
    void symbolsMeanWhatTheyDoWithoutLto(String lto, String level) {
        Path program = folder.resolve("program");
        Cli.run("build", NO_CACHE, "--lto=" + lto, level, modules(), "-o", program);
        assertThat(Cli.run("run", program)).isEqualTo(expected());
        assertThat(Peers.run("llvm-dwarfdump-22", "--verify", program)).contains("No errors.");
        assertThat(Peers.run("llvm-nm-22", program).contains("never_called"))
                .isEqualTo(lto.equals("none"));
    }

    @ParameterizedTest
    @CsvSource({"none, true", "thin, false", "fat, false"})
    void callsBetweenModulesAreInlined(String lto, boolean calls) {
        Path program = folder.resolve("program");
        Cli.run("build", NO_CACHE, "--lto=" + lto, modules(), "-o", program);
        assertThat(
                        Peers.run("llvm-objdump-22", "--disassemble-symbols=main", program)
                                .contains("<next_ticket>"))
                .isEqualTo(calls);
    }

    @Test
    void mergedModulesKeepTheirOwnStaticNames() {
        Path program = folder.resolve("program");
        Cli.run("build", NO_CACHE, "--lto=fat", "-O0", modules(), "-o", program);
        assertThat(
                        Gdb.session(
                                program,
                                "break library.c:helper\ncontinue\nprint counter\nprint 'main.c'::counter\nbacktrace\n"))
                .containsSubsequence("library.c:3", "$1 = 6", "$2 = 110", "main.c:18");
    }

    /// clang passes its own options for the plugin, and the C library, as it would to lld.
    @ParameterizedTest
    @ValueSource(strings = {"-flto", "-flto=thin"})
    void clangsDriverLinksWithIt(String lto) {
        Path program = folder.resolve("program");
        List<String> command =
                Peers.attempt(
                                CLANG,
                                "-###",
                                lto,
                                "-static",
                                "-fuse-ld=lld",
                                modules(),
                                "-o",
                                program)
                        .stderr()
                        .lines()
                        .filter(line -> line.contains("ld.lld"))
                        .flatMap(line -> Stream.of(line.strip().replace("\"", "").split(" ", -1)))
                        .skip(1)
                        .toList();
        assertThat(command).anyMatch(word -> word.startsWith("-plugin-opt"));
        Cli.run("ld", NO_CACHE, command);
        assertThat(Peers.run("qemu-riscv64", program)).isEqualTo(expected());
    }

    @ParameterizedTest
    @ValueSource(strings = {"thin", "fat"})
    void inlineFunctionsAndVariablesExistOnce(String lto) {
        assertThat(
                        Cli.run(
                                "run",
                                NO_CACHE,
                                "--libc=glibc",
                                "--lto=" + lto,
                                file("first.cpp.o"),
                                file("second.cpp.o")))
                .isEqualTo("1 2 4\n");
    }

    /// The archive has an index from rivet, or from LLVM, or none.
    @ParameterizedTest
    @CsvSource({
        "rivet, rcs, -plugin-opt=O2",
        "llvm-ar-22, rcs, -plugin-opt=thinlto",
        "llvm-ar-22, rcS, --lto=none"
    })
    void ldTakesBitcodeInArchives(String archiver, String mode, String option) {
        Path archive = folder.resolve("libparts.a");
        List<String> words =
                Peers.words(mode, archive, file("first.cpp.o"), modules().subList(1, 4));
        if (archiver.equals("rivet")) {
            Cli.run("ar", words);
        } else {
            Peers.run(archiver, words);
        }
        Path program = folder.resolve("program");
        Cli.run(
                "ld",
                NO_CACHE,
                option,
                Project.linkArguments("digest", file("main.c.o")),
                archive,
                "-o",
                program);
        assertThat(Peers.run("qemu-riscv64", program)).isEqualTo(expected());
    }

    @Test
    void embeddedBitcodeIsUsedOnlyWhenAskedFor() throws IOException {
        Path object = folder.resolve("both.o");
        Path bitcode = bitcode("embedded", "define i32 @main() { ret i32 2 }");
        Cli.run("compile", bitcode("own", "define i32 @main() { ret i32 1 }"), "-o", object);
        Peers.run("llvm-objcopy-22", "--add-section=.llvmbc=" + bitcode, object);
        Path archive = folder.resolve("libboth.rlib");
        Cli.run("ar", "rcs", archive, object);
        Path empty = bitcode("empty", "");
        assertThat(Cli.attempt("run", NO_CACHE, empty, archive).status()).isEqualTo(1);
        assertThat(Cli.attempt("run", NO_CACHE, "--lto=thin", empty, archive).status())
                .isEqualTo(2);
    }

    /// Only the back end calls `fmod`, which is in an archive, and calls back into the program.
    @ParameterizedTest
    @ValueSource(strings = {"thin", "fat"})
    void helpersOfGeneratedCodeMayBeBitcodeToo(String lto) throws IOException {
        Path main =
                bitcode(
                        "main",
                        """
                        @x = global double 7.0
                        define double @answer() noinline { ret double 42.0 }
                        define i32 @main() {
                          %x = load volatile double, ptr @x
                          %rest = frem double %x, 2.0
                          %status = fptosi double %rest to i32
                          ret i32 %status
                        }
                        """);
        Path archive = folder.resolve("libhelp.a");
        Cli.run(
                "ar",
                "rcs",
                archive,
                bitcode(
                        "fmod",
                        "declare double @answer() define double @fmod(double, double) { %a = call double @answer() ret double %a }"));
        assertThat(Cli.attempt("run", NO_CACHE, "--lto=" + lto, main, archive).status())
                .isEqualTo(42);
    }

    /// Two modules load their own `value`, and a third calls `same` behind the optimiser's back.
    @ParameterizedTest
    @ValueSource(strings = {"thin", "fat"})
    void inlineAssemblyMeansTheSameSymbols(String lto) throws IOException {
        String own =
                """
                @value = internal global i32 %d
                @llvm.used = appending global [1 x ptr] [ptr @value], section "llvm.metadata"
                define i32 @%s() { %%a = call i32 asm "lw $0, value", "=r"() ret i32 %%a }
                """;
        Path caller =
                bitcode(
                        "caller",
                        """
                        declare i32 @one() declare i32 @ten() declare i32 @same(i32)
                        define i32 @main() {
                          %a = call i32 @one() %b = call i32 @ten() %c = call i32 @same(i32 20)
                          %d = call i32 asm "li a0, 40; call same", "={a0},~{ra},~{t1}"()
                          %e = add i32 %a, %b %f = add i32 %c, %d %g = add i32 %e, %f
                          ret i32 %g
                        }
                        """);
        Path one = bitcode("one", own.formatted(1, "one"));
        Path ten = bitcode("ten", own.formatted(10, "ten"));
        Path same =
                bitcode(
                        "same",
                        "define i32 @same(i32 %x) noinline { %y = call i32 asm sideeffect \"\", \"=r,0\"(i32 %x) ret i32 %y }");
        assertThat(Cli.attempt("run", NO_CACHE, "--lto=" + lto, caller, one, ten, same).status())
                .isEqualTo(71);
    }

    @Test
    void wrappedSymbolsStayWrapped() throws IOException {
        Path main =
                bitcode(
                        "main",
                        "declare i32 @f() define i32 @main() { %a = call i32 @f() ret i32 %a }");
        Path real = bitcode("real", "define i32 @f() { ret i32 1 }");
        Path wrapper =
                bitcode(
                        "wrapper",
                        "declare i32 @__real_f() define i32 @__wrap_f() { %a = call i32 @__real_f() %b = add i32 %a, 10 ret i32 %b }");
        Path program = folder.resolve("program");
        Cli.run(
                "ld",
                NO_CACHE,
                "--wrap=f",
                Project.linkArguments("digest", main),
                real,
                wrapper,
                "-o",
                program);
        assertThat(Cli.attempt("run", program).status()).isEqualTo(11);
    }

    @Test
    void aSharedObjectKeepsItsExports() throws IOException {
        Path library = folder.resolve("libf.so");
        Cli.run(
                "ld",
                NO_CACHE,
                "-shared",
                bitcode(
                        "f",
                        "define void @shown() { ret void } define hidden void @unseen() { ret void }"),
                "-o",
                library);
        assertThat(Peers.run("llvm-nm-22", library)).contains("T shown").doesNotContain("unseen");
    }

    @Test
    void errorsNameTheModuleThatHasThem() throws IOException {
        Path main =
                Files.writeString(
                        folder.resolve("main.ll"),
                        "declare void @f()\ndefine i32 @main() {\n call void @f()\n ret i32 0\n}\n");
        Path bad =
                Files.writeString(
                        folder.resolve("bad.ll"),
                        "define void @f() {\n call void asm \"nonsense\", \"\"()\n ret void\n}\n");
        assertThat(Cli.attempt("run", NO_CACHE, "--lto=fat", main, bad).stderr())
                .contains("bad.ll:2:");
        assertThat(Cli.attempt("run", NO_CACHE, "--lto=fat", main, bad, bad).stderr())
                .contains("'f'", "bad.ll");
    }

    private Path bitcode(String name, String text) throws IOException {
        Path source =
                Files.writeString(
                        folder.resolve(name + ".ll"), "target triple = \"riscv64\"\n" + text);
        Peers.run("llvm-as-22", source);
        return folder.resolve(name + ".bc");
    }
}
