package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rivet.core.testing.Peers.Outcome;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

final class TestCommandTest {
    private static final String PASSING = "define i32 @main() {\n  ret i32 0\n}\n";
    private static final String HELLO = Project.read(Project.ROOT.resolve("examples/hello.ll"));

    @TempDir Path folder;
    @TempDir Path elsewhere;

    @Test
    void aBadTestFailsAloneAndTheRunGoesOn() throws IOException {
        write("a-hangs.s", "_start: j _start\n.globl _start\n");
        write("b-faults.s", ".globl _start\n_start: sw zero, 8(zero)\n");
        write("c-floods.c", "#include <stdio.h>\nint main() { for (;;) puts(\"more\"); }\n");
        write(
                "d-hoards.c",
                "#include <stdlib.h>\nint main() { for (;;) *(char *volatile){malloc(1 << 24)} = 1; }\n");
        write("e-malformed.ll", "define i32 @main() {\n  ret i64 0\n}\n");
        write("f-passes.ll", PASSING);

        Outcome run = Cli.attempt("test", "--timeout=3", "--max-output=10000", folder);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.text())
                .containsSubsequence(
                        "a-hangs.s: stopped at a limit",
                        "b-faults.s: faulted with status 139",
                        "c-floods.c: wrote 10000 bytes or more",
                        "d-hoards.c: faulted",
                        "e-malformed.ll: cannot be built",
                        "e-malformed.ll:2:")
                .endsWith("\n1 passed, 5 failed\n");
    }

    @Test
    void aTestGivesItsArgumentsInputOutputAndStatus() throws IOException {
        write(
                "echo.c",
                """
                // args: one "two words"
                // status: 3
                #include <stdio.h>
                int main(int argc, char **argv) {
                  printf("%s|%s|%c\\n", argv[1], argv[2], getchar());
                  return argc;
                }
                """);
        write("echo.stdin", "x");
        write("echo.expected", "one|two words|x\n");
        assertThat(Cli.run("test", folder)).isEqualTo("1 passed, 0 failed\n");

        write("echo.stdin", "y");
        assertThat(Cli.attempt("test", "-O1", folder).text())
                .contains("-one|two words|x\n", "+one|two words|y\n")
                .contains(
                        "repeat: rivet run -O1 %s/echo.c -- one 'two words' < %s/echo.stdin"
                                .formatted(folder, folder));
    }

    @Test
    void updateRecordsTheOutput() throws IOException {
        write("hello.ll", HELLO);
        write("hello.expected", "stale\n");
        write("quiet.ll", PASSING);
        assertThat(Cli.attempt("test", folder).status()).isEqualTo(1);

        Cli.run("test", "--update", folder);

        assertThat(folder.resolve("hello.expected")).hasContent("Hello, RISC-V!");
        assertThat(folder.resolve("quiet.expected")).doesNotExist();
    }

    @Test
    void aMatrixCountsEachCellAndSkipsWhatContradictsTheIr() throws IOException {
        write("any.ll", PASSING);
        write("pinned.ll", "; options: -march=rv32imac\n" + PASSING);
        write("wide.ll", "target triple = \"riscv64\"\n" + PASSING);
        assertThat(
                        Cli.run(
                                "test",
                                "-march=rv32i,rv64gc",
                                "-O0",
                                "-O2",
                                "--relaxation=on,off",
                                folder))
                .contains("SKIP " + folder + "/wide.ll [-march=rv32i -O0 --relaxation=on]")
                .endsWith("\n16 passed, 0 failed, 4 skipped\n");
        assertThat(Cli.attempt("test", "-march=rv32i", "--filter=wide", folder).status())
                .isEqualTo(1);
    }

    @Test
    void shardsHoldEveryTestOnce() throws IOException {
        for (String name : new String[] {"a", "b", "c"}) {
            write(name + ".ll", PASSING);
        }
        assertThat(Cli.run("test", "-v", "--shard=1/2", folder))
                .containsSubsequence("a.ll", "c.ll", "2 passed");
        assertThat(Cli.run("test", "-v", "--shard=2/2", folder))
                .containsSubsequence("b.ll", "1 passed");
    }

    @Test
    void reportsKeepNamesAsText() throws Exception {
        write("<b>&'\1.ll", PASSING.replace("0", "7"));
        write("fine.ll", PASSING);
        Path xml = elsewhere.resolve("report.xml");
        Path json = elsewhere.resolve("report.json");

        Cli.attempt("test", "--junit", xml, "--json", json, folder);

        Document junit =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml.toFile());
        assertThat(junit.getDocumentElement().getAttribute("failures")).isEqualTo("1");
        assertThat(((Element) junit.getElementsByTagName("testcase").item(0)).getAttribute("name"))
                .endsWith("<b>&'\\x01.ll");
        JsonObject report = JsonParser.parseString(Files.readString(json)).getAsJsonObject();
        assertThat(report.get("passed").getAsInt()).isEqualTo(1);
        assertThat(
                        report.getAsJsonArray("tests")
                                .get(0)
                                .getAsJsonObject()
                                .get("reason")
                                .getAsString())
                .isEqualTo("exited with status 7");
    }

    @Test
    void aTestCannotReachTheHost() throws IOException {
        Path secret = Files.writeString(elsewhere.resolve("secret"), "swordfish\n");
        write("option.ll", "; options: --dir=" + elsewhere + "\n" + PASSING);
        write("include.s", ".include \"" + secret + "\"\n");
        write("incbin.ll", "module asm \".incbin \\22" + secret + "\\22\"\n" + PASSING);
        write("header.c", "#include \"" + secret + "\"\n");
        write("hidden.c", "#include \"" + secret + "\"\n#include \"missing.h\"\n");
        write("embed.c", "char all[] = {\n#embed \"" + secret + "\"\n};\nint main() {}\n");
        write("linked.ll", HELLO);
        Files.createSymbolicLink(folder.resolve("linked.expected"), secret);

        assertThat(Cli.attempt("test", "--update", folder).text())
                .doesNotContain("swordfish")
                .endsWith("\n0 passed, 7 failed\n");
        assertThat(secret).hasContent("swordfish");
    }

    @Test
    void checkBlamesAnUndefinedProgramAndSkipsOneThatIsTooLongToInterpret() throws IOException {
        write("a-undefined.ll", "define i32 @main() { %x = shl i32 0, 32 ret i32 %x }");
        write(
                "b-long.ll",
"""
define i32 @main() {
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 30000000
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}
""");
        write("c-passes.ll", PASSING);

        assertThat(Cli.attempt("test", "--check", "--timeout=3", "--max-output=1K", folder).text())
                .containsSubsequence(
                        "a-undefined.ll: the program is at fault",
                        "the exit status is poison",
                        "repeat: rivet run --check ",
                        "b-long.ll: checking it took more than")
                .endsWith("1 passed, 1 failed, 1 skipped\n");
    }

    @Test
    void aFolderWithNoTestsIsAnError() {
        Outcome run = Cli.attempt("test", folder);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.stderr()).contains("this folder has no tests");
    }

    @Test
    void againstLlvmNamesTheStageThatDiffers() throws IOException {
        write("hello.ll", HELLO);
        assertThat(Cli.run("test", "--against=llvm", folder)).isEqualTo("1 passed, 0 failed\n");

        // rivet's linker relaxes this address to gp, and lld by default does not.
        write(
                "measures.s",
                """
                .globl _start
                _start:
                .option push
                .option norelax
                    lla gp, __global_pointer$
                .option pop
                1:  lla t0, cell
                2:  lw a0, length
                    li a7, 93
                    ecall
                .data
                length: .word 2b - 1b
                cell: .word 0
                """);
        assertThat(Cli.attempt("test", "--against=llvm", folder).text())
                .contains("the linker makes the difference", "status 4, and with LLVM 8");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }
}
