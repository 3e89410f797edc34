package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Browser;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Uses the page of `rivet explain` in headless Chromium.
final class ExplainPageTest {
    @TempDir Path scratch;

    @Test
    void anInstructionLeadsToItsLineAndNamesStayText() throws IOException {
        Path source =
                Files.writeString(
                        scratch.resolve("<i>.ll"),
                        """
                        define i32 @"</script><b>"(i32 %a) noinline optnone {
                          %square = mul i32 %a, %a
                          %mixed = xor i32 %square, 85
                          ret i32 %mixed
                        }
                        define i32 @main() {
                          %result = call i32 @"</script><b>"(i32 3)
                          ret i32 0
                        }
                        """);
        List<String> seen =
                browse(
                        """
                        click("#functions button", "</script><b>");
                        see(byId("function").textContent);
                        for (const instruction of ["mul", "xori"]) {
                          click("#code .row", instruction);
                          see(all("#source .selected").map((row) => row.lastChild.data));
                        }
                        click("#source .row", "%square = ");
                        see(all("#code .selected .instruction").at(-1).textContent.startsWith("mul"));
                        click("[title=main]", "main");
                        for (const tab of Object.keys(VIEWS)) {
                          click("#tabs button", tab);
                          see(`${tab} ${byId("view").textContent.includes("</script><b>")} ${all("b, i").length}`);
                        }
                        """,
                        "-O0", source);
        assertThat(seen)
                .containsExactly(
                        "</script><b>",
                        "  %square = mul i32 %a, %a",
                        "  %mixed = xor i32 %square, 85",
                        "true",
                        "Code true 0",
                        "Passes true 0",
                        "Graph true 0",
                        "Relaxation true 0",
                        "Run true 0");
    }

    @Test
    void showsLinesOfCAndWhatEachPassChanged() throws IOException {
        List<String> seen =
                browse(
                        """
                        click("[title=main]", "main");
                        click("#code .row", "<qsort>");
                        see(all("#source .selected")[0].lastChild.data.trim());
                        click("#tabs button", "Passes");
                        click("#passes button", "allocate");
                        see([all("#stage .removed"), all("#stage .added")].map((rows) => rows.some((row) => /%\\d/.test(row.textContent))));
                        click("#tabs button", "Relaxation");
                        see(find("#view .row", "<qsort>").textContent.replace(/.* bytes/, ""));
                        """,
                        Project.ROOT.resolve("examples/words.c"));
        assertThat(seen).hasSize(3);
        assertThat(seen.subList(0, 2))
                .containsExactly("qsort(words, count, sizeof *words, by_length);", "true,false");
        assertThat(seen.getLast()).endsWith("call to qsort");
    }

    @Test
    void showsTheOptimiserAndTellsNamesakesApart() throws IOException {
        String helper =
                """
                define internal i32 @helper(i32 %0) noinline {
                  %2 = alloca i32
                  store i32 %0, ptr %2
                  %3 = load i32, ptr %2
                  %4 = OPERATION i32 %3, %0
                  %5 = xor i32 %4, 85
                  ret i32 %5
                }
                """;
        Path first =
                Files.writeString(
                        scratch.resolve("first.ll"),
                        helper.replace("OPERATION", "mul")
                                + """
                define i32 @other(i32 %a) { %r = call i32 @helper(i32 %a) ret i32 %r }
                """);
        Path text =
                Files.writeString(
                        scratch.resolve("second.ll"),
                        helper.replace("OPERATION", "shl")
                                + """
                declare i32 @other(i32)
                define i32 @main(i32 %a) {
                  %b = call i32 @other(i32 %a)
                  %c = call i32 @helper(i32 %b)
                  ret i32 %c
                }
                """);
        Path bitcode = scratch.resolve("second.bc");
        Peers.run("llvm-as-22", text, "-o", bitcode);
        String steps =
                """
                for (const button of all("[title^=helper]")) {
                  button.click();
                  click("#tabs button", "Code");
                  all("#code .row").find((row) => /mul|sll/.test(row.textContent)).click();
                  const line = all("#source .selected")[0].lastChild.data.match(/mul|shl/);
                  click("#tabs button", "Passes");
                  const input = byId("stage").textContent.match(/mul|shl/);
                  click("#passes button", "sroa");
                  see([line, input, all("#stage .removed").length, all("#stage .added").length].join(" "));
                }
                """;
        // The three accesses go, and of the other lines only the one that used the load changes.
        for (String lto : List.of("--lto=none", "--lto=fat")) {
            assertThat(browse(steps, lto, first, bitcode))
                    .containsExactlyInAnyOrder("mul mul 4 1", "shl shl 4 1");
        }
    }

    @Test
    void aLargeProgramRecordsItsBusiestFunctionsAndTheWantedOnes() throws IOException {
        String text =
                "define void @NAME(ptr %p) {\n"
                        + "store volatile i32 0, ptr %p\n".repeat(4_000)
                        + "ret void }\n";
        String main = "define i32 @main() { %p = alloca i32 call void @busy(ptr %p) ret i32 0 }\n";
        Path source =
                Files.writeString(
                        scratch.resolve("large.ll"),
                        main
                                + Stream.of("busy", "idle", "wanted")
                                        .map(name -> text.replace("NAME", name))
                                        .collect(Collectors.joining()));
        String steps =
                """
                click("#tabs button", "Passes");
                for (const name of ["busy", "idle", "wanted"]) {
                  click("#functions button", name);
                  see(`${name} ${all("#passes button").length > 0}`);
                }
                click("#tabs button", "Code");
                byId("code").scrollTop = byId("code").scrollHeight;
                while (!find("#code .row", "ret")) await painted();
                click("#code .row", "ret");
                see(all("#source .selected")[0].lastChild.data);
                """;
        assertThat(browse(steps, "-O0", "--function=wanted", source))
                .containsExactly("busy true", "idle false", "wanted true", "ret void }");
    }

    @Test
    void anExecutableRunsOnTheHartThatMarchNames() throws IOException {
        Path program = scratch.resolve("sum");
        Cli.run("build", Project.ROOT.resolve("examples/sum.s"), "-o", program);
        String steps =
                """
                click("#functions button", "__start_main");
                click("#code a", "<main>");
                see(byId("function").textContent);
                see(byId("totals").textContent.split(" · ")[0]);
                """;
        assertThat(browse(steps, "-march=rv64gc", program))
                .containsExactly("main", "exit status 132");
    }

    @Test
    void aPositionIndependentExecutableHasItsCounts() throws IOException {
        Path program = scratch.resolve("words");
        Peers.run(
                "riscv64-linux-gnu-gcc",
                "-fPIE",
                "-pie",
                Project.ROOT.resolve("examples/words.c"),
                "-o",
                program);
        String steps =
                """
                click("[title=main]", "main");
                see(all("#code .linked")[0].children[1].textContent);
                click("#tabs button", "Run");
                see(byId("view").textContent.includes("outside the executable"));
                """;
        assertThat(browse(steps, "--sysroot=/usr/riscv64-linux-gnu", program))
                .containsExactly("1", "true");
    }

    @Test
    void drawsALoopAndPlotsVectorWork() throws IOException {
        List<String> seen =
                browse(
                        """
                        click("#tabs button", "Graph");
                        see([all(".block").length, all("path.back").length]);
                        see(all(".block")[1].textContent.match(/runs: \\d+/));
                        click("#tabs button", "Run");
                        const work = all("#plot circle + text").map((label) => Number(label.textContent));
                        see(work.map((instructions) => instructions - work.at(-1)));
                        """,
                        Project.ROOT.resolve("examples/sum.s"));
        // 37 words take 10, 5, 3, 2, 1 and 1 rounds of 7 instructions.
        assertThat(seen).containsExactly("5,1", "runs: 10", "63,28,14,7,0,0");
    }

    private List<String> browse(String steps, Object... arguments) throws IOException {
        Path page = scratch.resolve("page.html");
        Cli.run("explain", "-o", page, List.of(arguments));
        return Browser.drive(page, "await started;\n" + steps);
    }
}
