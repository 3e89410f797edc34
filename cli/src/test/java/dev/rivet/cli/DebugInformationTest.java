package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Section;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// DWARF, as llvm-dwarfdump and GDB read it.
class DebugInformationTest {
    private static final Path INVENTORY = Project.ROOT.resolve("tests/debug/inventory.c");
    private static final Path SHAPES = Project.ROOT.resolve("tests/debug/shapes.cpp");

    @TempDir Path folder = Path.of("");

    @ParameterizedTest
    @CsvSource({"rv64gc, -gdwarf-5", "rv32imac, -gdwarf-4"})
    void unoptimisedCodeShowsEveryVariable(String march, String version) {
        Path program = build(INVENTORY, "-O0", "-march=" + march, version);
        String transcript =
                Gdb.session(
                        program,
                        """
                        break inventory.c:%d
                        break inventory.c:%d
                        continue
                        info locals
                        print grid
                        print *bolt.next
                        continue
                        backtrace
                        info locals
                        up
                        info locals
                        up
                        info locals
                        """
                                .formatted(line(INVENTORY, "main"), line(INVENTORY, "note")));
        assertThat(transcript)
                .containsSubsequence(
                        "length = 3",
                        "squares = {0, 1, 4}",
                        "{{1, 2, 3}, {4, 5, 6}}",
                        "\"nut\", count = 300, delta = -3, colour = BLUE, {weight = 1.5,",
                        "#0  note (value=14) at ",
                        "scaled (base=7, factor=2) at ",
                        "#2  total (first=",
                        "<bolt>, start=5000000000, rate=0.5) at ",
                        "main () at ",
                        "calls = 0",
                        "product = 14",
                        "at = ",
                        "sum = 5000000000");
    }

    /// By LLVM's optimiser, or by rivet's.
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void optimisedCodeShowsInlinedFramesAndVariablesInRegisters(boolean isRaw) {
        Path source = isRaw ? rawIr(INVENTORY, "-O2") : INVENTORY;
        String transcript =
                Gdb.session(
                        build(source, "-O2", "-g"),
                        "break inventory.c:%d\ncontinue\ncontinue\nbacktrace\nup\ninfo locals\nup\ninfo locals\n"
                                .formatted(line(INVENTORY, "note")));
        assertThat(transcript)
                .containsSubsequence(
                        "#0  note (value=-900)",
                        "scaled (base=300, factor=-3) at ",
                        "inventory.c:27",
                        "total (",
                        "inventory.c:34",
                        "main ()",
                        "product = -900",
                        "<nut>",
                        "sum = 5000000023");
    }

    @Test
    void classesNamespacesAndTemplates() {
        String transcript =
                Gdb.session(
                        build(SHAPES, "-O0", "-g", "--libc=glibc"),
                        "break geometry::Square::area\ncontinue\nprint *this\nprint geometry::Shape::made\nup\ninfo locals\nptype box\n");
        assertThat(transcript)
                .containsSubsequence(
                        "<geometry::Named> = {id = 7}",
                        "side = 3",
                        "$2 = 1",
                        "box = {items = {4, 5}}",
                        "kind = Kind::ROUND",
                        "struct Box<short, 2> [with T = short]");
    }

    @ParameterizedTest
    @CsvSource({"inventory.c, -O0", "inventory.c, -O2", "inventory.c, -Oz", "shapes.cpp, -O2"})
    void theCodeIsTheSameAndTheTextAssemblesToTheSameBytes(String name, String level)
            throws IOException {
        Path debug = folder.resolve("debug.ll");
        Path plain = folder.resolve("plain.ll");
        Programs.toIr(INVENTORY.resolveSibling(name), debug, "riscv64", List.of(level, "-g"));
        Peers.run("opt-22", "-S", "-strip-debug", debug, "-o", plain);
        Path object = folder.resolve("debug.o");
        Cli.run("compile", level, debug, "-o", object);
        Cli.run("compile", level, plain, "-o", folder.resolve("plain.o"));
        Cli.run("compile", level, "-S", debug, "-o", folder.resolve("text.s"));
        Cli.run("as", folder.resolve("text.s"), "-o", folder.resolve("text.o"));
        verify(object);
        assertThat(sections(object, Elf.SHF_EXECINSTR))
                .isNotEmpty()
                .isEqualTo(sections(folder.resolve("plain.o"), Elf.SHF_EXECINSTR));
        assertThat(sections(object, 0))
                .containsKey(".debug_info")
                .isEqualTo(sections(folder.resolve("text.o"), 0));
    }

    @ParameterizedTest
    @CsvSource({"inventory.c, -O3", "shapes.cpp, -Os"})
    void theOptimiserMakesTheSameCode(String name, String level) throws IOException {
        Path debug = rawIr(INVENTORY.resolveSibling(name), level);
        Path plain = folder.resolve("plain.ll");
        Peers.run("opt-22", "-S", "-strip-debug", debug, "-o", plain);
        for (Path file : List.of(debug, plain)) {
            Cli.run("opt", level, file, "-o", file + ".opt.ll");
            Peers.run("opt-22", "-disable-output", file + ".opt.ll");
            Cli.run("build", level, "--libc=glibc", file, "-o", file + ".elf");
        }
        assertThat(code(Path.of(debug + ".elf")))
                .isNotEmpty()
                .isEqualTo(code(Path.of(plain + ".elf")));
    }

    private static byte[] code(Path program) throws IOException {
        Executable file = Executable.read(program.toString(), Files.readAllBytes(program));
        return file.contents(file.section(".text"));
    }

    private Path rawIr(Path source, String level) {
        Path ir = folder.resolve("raw.ll");
        Programs.toIr(source, ir, "riscv64", List.of(level, "-g"), Programs.UNOPTIMIZED);
        return ir;
    }

    @Test
    void faultsAndProfilesNameLines() throws IOException {
        Path source =
                Files.writeString(
                        folder.resolve("fault.c"),
                        "int get(int *p) {\n return *p;\n}\nint main(void) {\n return get(0);\n}\n");
        Path profile = folder.resolve("profile");
        Peers.Outcome outcome = Cli.attempt("run", "-O0", "-g", "--profile=" + profile, source);
        assertThat(outcome.stderr())
                .containsSubsequence("<get+", "fault.c:2)", "<main+", "fault.c:5)");
        assertThat(Files.readString(profile))
                .containsPattern("fl=.*fault.c\nfn=main\n(.*\n)*0x\\w+ 5 1\n");
    }

    /// The program is relaxed, and its debug information verified.
    private Path build(Path source, String... flags) {
        Path program = folder.resolve("program");
        Cli.run("build", List.of(flags), source, "-o", program);
        verify(program);
        return program;
    }

    private static void verify(Path file) {
        assertThat(Peers.run("llvm-dwarfdump-22", "--verify", file))
                .contains("No errors.")
                .doesNotContain("warning:");
    }

    private static Map<String, String> sections(Path file, long flags) throws IOException {
        ObjectFile object = ObjectFile.read(file.toString(), Files.readAllBytes(file));
        var contents = new TreeMap<String, String>();
        for (Section section : object.sections()) {
            if (section.type() == Elf.SHT_PROGBITS && (section.flags() & flags) == flags) {
                contents.put(section.name(), HexFormat.of().formatHex(object.contents(section)));
            }
        }
        return contents;
    }

    private static int line(Path source, String mark) {
        String text = Project.read(source);
        return (int) text.substring(0, text.indexOf("// mark: " + mark)).lines().count();
    }
}
