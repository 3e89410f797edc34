package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/// Links with scripts of the kinds that real projects have, and compares with GNU ld.
class LinkScriptTest {
    private static final String FOLDER = "tests/link/scripts";

    /// A section's name and load address, as GNU objdump lists them.
    private static final Pattern LOAD_ADDRESS =
            Pattern.compile("(?m)^ +\\d+ (\\S+) +\\w+ +\\w+ +(\\w+) .*\\n.*LOAD");

    @TempDir Path scratch = Path.of("");

    static List<Path> scripts() {
        return Project.files(FOLDER, ".ld");
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void theLayoutIsThatOfGnuLd(Path script) {
        List<Object> inputs = List.of("-T", script, objects(scratch));
        assertThat(layout(inputs, true)).containsExactlyElementsOf(layout(inputs, false));
        Cli.run("verify-relax", inputs);
    }

    @Test
    void aScriptBringsInTheFilesThatItNames() throws IOException {
        List<Path> objects = objects(scratch);
        String text =
                """
                STARTUP("%s")
                SECTIONS { . = 0x1000; .text : { *(.text* .init) } .meta 0 : { "%s"(.meta) } }
                on_timer = fast;
                """
                        .formatted(objects.getFirst(), objects.getLast());
        Path first = Files.writeString(scratch.resolve("first.s"), "nop\n");
        Cli.run("as", "-march=rv32imac", first, "-o", scratch.resolve("first.o"));
        Path script = Files.writeString(scratch.resolve("files.ld"), text);
        assertThat(layout(List.of(scratch.resolve("first.o"), "-T", script), true))
                .filteredOn(line -> line.matches("(_start|main|fast) .*"))
                .hasSize(3)
                .isSubsetOf(layout(List.of(scratch.resolve("first.o"), "-T", script), false));
    }

    /// Vendors' scripts discard `libc.a(*)`, which does not reach the library that `-lc` found.
    @Test
    void theNameOfAnArchiveDoesNotStandForALibrary() throws IOException {
        List<Path> objects = objects(scratch);
        Cli.run("ar", "rcs", scratch.resolve("libparts.a"), objects.getLast());
        String text =
                """
                SECTIONS { /DISCARD/ : { libparts.a(*) } .text 0x1000 : { *(.init .text*) } }
                on_timer = fast;
                """;
        Path script = Files.writeString(scratch.resolve("vendor.ld"), text);
        List<Object> inputs =
                List.of("-L", scratch, objects.getFirst(), "-ufast", "-lparts", "-T", script);
        assertThat(layout(inputs, true))
                .filteredOn(line -> line.startsWith("fast "))
                .hasSize(1)
                .isSubsetOf(layout(inputs, false));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    NOCROSSREFS(.init .text)            |             | 1
                    NOCROSSREFS(.init, .data, .none)    |             | 0
                    NOCROSSREFS(.data .text)            |             | 1
                    NOCROSSREFS(.meta .fast)            |             | 1
                    NOCROSSREFS(.init .fast)            |             | 1
                    NOCROSSREFS_TO(.text .init)         |             | 1
                    NOCROSSREFS_TO(.init .text .init)   |             | 0
                    NOCROSSREFS_TO(.data .init .meta)   |             | 0
                    NOCROSSREFS() NOCROSSREFS_TO()      |             | 0
                    EXTERN(fast)                        |             | 0
                    EXTERN(fast)                        | NOCROSSREFS | 1
                    """)
    void crossReferencesAreRefusedWhereGnuLdRefusesThem(
            String commands, @Nullable String overlay, int status) throws IOException {
        String text =
                """
                SECTIONS {
                  .text 0x1000 : { *(.text.main .text.default_handler) }
                  OVERLAY 0x2000 : %s AT(0x4000) {
                    .init { *(.init) } .fast { *(.text.fast) on_timer = .; }
                  }
                  .data 0x8000 : AT(0x8000) { *(.data) }
                  .meta 0 : { *(.meta) }
                }
                %s
                """
                        .formatted(overlay == null ? "" : overlay, commands);
        Path script = Files.writeString(scratch.resolve("apart.ld"), text);
        List<Object> arguments =
                List.of(
                        "-melf32lriscv",
                        "-T",
                        script,
                        objects(scratch),
                        "-o",
                        scratch.resolve("out"));
        Outcome ours = Cli.attempt("ld", arguments);
        Outcome theirs = Peers.attempt("riscv64-linux-gnu-ld", arguments);
        assertThat(List.of(ours.status(), theirs.status())).containsOnly(status);
        assertThat(refusals(ours, "error: (\\S+) may not refer to '(.*)' in (\\S+)"))
                .isEqualTo(refusals(theirs, "cross reference from (\\S+) to `(.*)' in (\\S+)"));
    }

    private static Set<String> refusals(Outcome link, String pattern) {
        return Pattern.compile(pattern)
                .matcher(link.stderr())
                .results()
                .map(match -> match.group(1) + " " + match.group(2) + " " + match.group(3))
                .collect(Collectors.toSet());
    }

    /// The default script also leads to a library that was named before it was read.
    @ParameterizedTest
    @CsvSource({
        "-dT default.ld, 1000",
        "-dT missing.ld --default-script default.ld, 1000",
        "-dT default.ld -T insert.ld, 1000",
        "-dT missing.ld -T own.ld, 2000"
    })
    void theDefaultScriptYieldsToAnother(String options, String start) throws IOException {
        List<Path> objects = objects(scratch);
        Path folder = Files.createDirectory(scratch.resolve("lib"));
        Cli.run("ar", "rcs", folder.resolve("libparts.a"), objects.getLast());
        String text =
                "SEARCH_DIR(\"%s\") SECTIONS { .text 0x%d : { *(.init .text*) } } on_timer = fast;";
        Files.writeString(scratch.resolve("default.ld"), text.formatted(folder, 1000));
        Files.writeString(scratch.resolve("own.ld"), text.formatted(folder, 2000));
        Files.writeString(
                scratch.resolve("insert.ld"),
                "SECTIONS { .end : { end = .; } } INSERT AFTER .text;");
        List<Object> inputs =
                List.of(
                        "-L",
                        scratch,
                        objects.getFirst(),
                        "-ufast",
                        "-lparts",
                        List.of(options.split(" ")));
        assertThat(layout(inputs, true))
                .filteredOn(line -> line.matches("(_start|fast|end) .*"))
                .contains("_start = " + start + ", type 2")
                .isSubsetOf(layout(inputs, false));
    }

    @Test
    void aLibraryThatALaterScriptFindsKeepsItsTurn() throws IOException {
        Path folder = Files.createDirectory(scratch.resolve("lib"));
        Cli.run(
                "ar",
                "rcs",
                folder.resolve("libfirst.a"),
                assemble("first", ".globl f\n.set f, 1"));
        Cli.run(
                "ar",
                "rcs",
                scratch.resolve("libsecond.a"),
                assemble("second", ".globl f\n.set f, 2"));
        Path script =
                Files.writeString(
                        scratch.resolve("late.ld"),
                        "SEARCH_DIR(\"%s\") STARTUP(\"%s\") SECTIONS { .text 0x1000 : { *(.text) } }"
                                .formatted(
                                        folder, assemble("startup", ".globl first\nfirst: nop")));
        List<Object> inputs =
                List.of(
                        assemble("main", ".globl _start\n_start: .word f"),
                        "-lfirst",
                        "-L",
                        scratch,
                        "-lsecond",
                        "-T",
                        script);
        assertThat(layout(inputs, true))
                .filteredOn(line -> line.matches("(f|first) .*"))
                .containsExactlyInAnyOrder("f = 1, type 0", "first = 1000, type 0")
                .isSubsetOf(layout(inputs, false));
    }

    private Path assemble(String name, String text) {
        Path object = scratch.resolve(name + ".o");
        Cli.pipe((text + "\n").getBytes(UTF_8), "as", "-march=rv32i", "-", "-o", object);
        return object;
    }

    /// What the scripts lay out.
    static List<Path> objects(Path scratch) {
        var objects = new ArrayList<Path>();
        for (String name : List.of("start", "parts")) {
            objects.add(scratch.resolve(name + ".o"));
            Path source = Project.ROOT.resolve(FOLDER).resolve(name + ".s");
            Cli.run("as", "-march=rv32imac", source, "-o", objects.getLast());
        }
        return objects;
    }

    /// A line for each section, load address and global symbol.
    private Set<String> layout(List<Object> inputs, boolean byRivet) {
        Path output = scratch.resolve("linked");
        List<Object> arguments = List.of("-melf32lriscv", "--no-relax", inputs, "-o", output);
        if (byRivet) {
            Cli.run("ld", arguments);
        } else {
            Peers.run("riscv64-linux-gnu-ld", arguments);
        }
        Executable file = Executable.read(output);
        var lines = new TreeSet<String>();
        for (Section section : file.sections()) {
            boolean isTable =
                    section.type() == Elf.SHT_SYMTAB
                            || section.type() == Elf.SHT_STRTAB
                            || section.type() == Elf.SHT_RISCV_ATTRIBUTES;
            if (section.size() > 0 && !isTable) {
                lines.add(describe(file, section));
            }
        }
        for (Symbol symbol : file.symbols()) {
            if (symbol.binding() == Elf.STB_GLOBAL) {
                lines.add(
                        "%s = %x, type %d".formatted(symbol.name(), symbol.value(), symbol.type()));
            }
        }
        LOAD_ADDRESS
                .matcher(Peers.run("riscv64-linux-gnu-objdump", "-h", output))
                .results()
                .filter(match -> file.section(match.group(1)).size() > 0)
                .forEach(match -> lines.add(match.group(1) + " is loaded at " + match.group(2)));
        return lines;
    }

    private static String describe(Executable file, Section section) {
        boolean loaded = section.has(Elf.SHF_ALLOC);
        return "%s at %x, %d bytes, %s"
                .formatted(
                        section.name(),
                        section.address(),
                        section.size(),
                        !loaded
                                ? "not loaded"
                                : section.hasContents()
                                        ? "type "
                                                + section.type()
                                                + ": "
                                                + HexFormat.of().formatHex(file.contents(section))
                                        : "zeros");
    }
}
