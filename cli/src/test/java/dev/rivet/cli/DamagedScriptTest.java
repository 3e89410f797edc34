package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.Linker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Linker scripts that are damaged, or past a limit, get a message. `-Drounds=N` tries more.
class DamagedScriptTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 200);

    /// Code that needs each of the tables that the linker makes.
    private static final String PROGRAM =
            """
            .option pic
            .globl _start, chosen, counter, local
            .weak optional
            .type chosen, @gnu_indirect_function
            _start: .cfi_startproc
                call chosen; call optional; la a0, counter; la a1, __start_list; lla a2, text
                la.tls.ie a3, local; la.tls.gd a4, local
                .balign 16
                ret
                .cfi_endproc
            chosen: ret
            .section .rodata.str1.1, "aMS", @progbits, 1
            text: .asciz "text"
            .section .tdata, "awT"
            local: .word 1
            .section .tbss, "awT", @nobits
            .zero 8
            .section .init_array, "aw"
            .dword _start
            .section list, "aw"
            counter: .dword counter
            .comm common, 8, 8
            """;

    /// The commands that do not lay sections out.
    private static final String PREAMBLE =
            """
            SEARCH_DIR("lib") INCLUDE part.ld GROUP(part.ld AS_NEEDED(-l:part.ld))
            VERSION { V1 { global: _start; extern "C" { c*; }; local: *; }; V2 { local; } V1; }
            SECTIONS { .marks : { LONG(1) } } INSERT AFTER .text;
            """;

    @TempDir Path scratch = Path.of("");

    @Test
    void scriptsForBoards() throws IOException {
        check(
                LinkScriptTest.scripts().stream().map(Project::read).toList(),
                LinkScriptTest.objects(scratch),
                List.of(
                        "--print-memory-usage",
                        "--gc-sections",
                        "--emit-relocs",
                        "--icf=all",
                        "--no-relax",
                        "--no-check-sections",
                        "--oformat=binary",
                        "--oformat=ihex",
                        "--relax-report",
                        "-N"));
    }

    @Test
    void scriptsForLinux() throws IOException {
        Path object = scratch.resolve("program.o");
        Cli.run("as", "-g", Files.writeString(scratch.resolve("program.s"), PROGRAM), "-o", object);
        Files.writeString(scratch.resolve("part.ld"), "PROVIDE(part = 1);");
        check(
                List.of(PREAMBLE + Linker.defaultScript(LinkOptions.DEFAULT)),
                List.of(object, "-L", scratch, "--eh-frame-hdr", "--build-id"),
                List.of("-shared", "-pie", "-static", "--gc-sections", "--emit-relocs"));
    }

    /// @param modes options that the links take in turn, since each makes its own use of the layout
    private void check(List<String> scripts, List<?> inputs, List<String> modes)
            throws IOException {
        var damage =
                new TextDamage(
                        scripts.stream()
                                .map(text -> text.replaceAll("(?s)/\\*.*?\\*/", ""))
                                .toList(),
                        "0",
                        "-1",
                        "3",
                        "0x7fffffffffffffff",
                        "0x8000000000000000",
                        "0xffffffff",
                        "\"\"",
                        ".");
        int linked = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            String text = damage.mutant(seed);
            String mode = modes.get(seed % modes.size());
            Outcome outcome = link(text, List.of(inputs, mode));
            linked += outcome.status() == 0 ? 1 : 0;
            assertThat(outcome.stderr())
                    .as("%s%n%s", mode, text)
                    .doesNotContain("internal error", "out of memory");
            assertThat(outcome.status())
                    .as("%s%n%s", mode, text)
                    .isEqualTo(outcome.stderr().contains("error: ") ? 1 : 0);
        }
        System.out.printf("%d of %d scripts linked%n", linked, ROUNDS);
        assertThat(linked).isBetween(ROUNDS / 10, ROUNDS - ROUNDS / 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"INCLUDE \"\0\"", "INPUT(\"-l\0\")", "SEARCH_DIR(\"\0\") INPUT(a.o)"})
    void noNameHoldsAZeroByte(String text) throws IOException {
        assertThat(link(text, List.of("-L", scratch)).stderr())
                .contains("damaged.ld:1:", "error: a string cannot hold a zero byte");
    }

    @Test
    void scriptsThatMultiplyEachOtherAreRefused() throws IOException {
        String text = "";
        for (int level = 0; level < 9; level++) {
            Files.writeString(scratch.resolve(level + ".ld"), text);
            text = "INCLUDE %d.ld\n".formatted(level).repeat(100);
        }
        assertThat(link(text, List.of()).stderr()).contains("come to more than 16 MiB");
    }

    @Test
    void aHugeHexFileIsRefused() throws IOException {
        String text = "SECTIONS { .text : { . += 256M; BYTE(1) } }";
        assertThat(link(text, List.of("--oformat=ihex")).stderr()).contains("hold over 256 MiB");
    }

    private Outcome link(String text, List<Object> arguments) throws IOException {
        Path script = Files.writeString(scratch.resolve("damaged.ld"), text, ISO_8859_1);
        return Cli.attempt("ld", "-T", script, arguments, "-Map=/dev/null", "-o", "/dev/null");
    }
}
