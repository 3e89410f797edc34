package dev.rivet.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// What is printed must be accepted by LLVM, and mean to it what the original did.
class RoundTripTest {
    static final String SYNTAX =
            Project.read(Path.of("src/test/resources/dev/rivet/ir/text/syntax.ll"));

    private static String reprint(String text) {
        return IrPrinter.print(IrReader.read(SourceFile.of("test.ll", text)));
    }

    private static String through(String text, Object... command) {
        Peers.Outcome outcome = Peers.pipe(text.getBytes(UTF_8), command);
        assertThat(outcome.stderr()).isEmpty();
        return outcome.text();
    }

    /// LLVM's own spelling, in an order that depends on neither declarations nor numbering.
    private static List<String> canonical(String text) {
        return through(text, "opt-22", "-S", "-passes=verify")
                .lines()
                .map(line -> line.replaceAll("([#!])\\d+|; .*", "$1").strip())
                .sorted()
                .toList();
    }

    @Test
    void everyKindOfSyntaxSurvives() {
        // The only things that the reader changes: it folds constant addresses, makes instructions
        // of expressions, and names what was numbered.
        String expected =
                SYNTAX.replace(
                                "inbounds (%outer, ptr @group, i64 0, i32 1, i64 1, i32 1)",
                                "(i8, ptr @group, i64 22)")
                        .replace(
                                "%sum = add nuw nsw i64 %a, ptrtoint (ptr @hex to i64)",
                                "%2 = ptrtoint ptr @hex to i64\n%sum = add nuw nsw i64 %a, %2")
                        .replace("%2 = udiv", "%3 = udiv")
                        .replace("i64 %2, i64 undef", "i64 %3, i64 undef")
                        .replace("@0", "@__unnamed_0")
                        .replaceAll("(?m)^%0 =", "%\"0\" =")
                        .replace("global %0", "global %\"0\"");
        assertThat(canonical(reprint(SYNTAX))).isEqualTo(canonical(expected));
    }

    @Test
    void printingIsAFixedPoint() {
        String once = reprint(SYNTAX);
        assertThat(reprint(once)).isEqualTo(once);
    }

    @Test
    void numbersMayHaveGaps() {
        assertThat(
                        reprint(
                                "define i8 @f(i8 %7) { %900000000 = add i8 %7, 1 add i8 %900000000, 2 ret i8 %900000001 }"))
                .contains("%2 = add i8 %0, 1\n  %3 = add i8 %2, 2\n  ret i8 %3");
    }

    @Test
    void lineEndingsAndCommentsDoNotMatter() {
        String windows = "\uFEFF/* a } block\r\ncomment */" + SYNTAX.replace("\n", " ; \" } \r\n");
        assertThat(reprint(windows)).isEqualTo(reprint(SYNTAX));
        assertThat(reprint("; old\r" + SYNTAX.replace('\n', '\r'))).isEqualTo(reprint(SYNTAX));
    }

    @ParameterizedTest
    @ValueSource(strings = {"digest/Oz.ll", "auto-pixels/O2.ll", "rvv-filter/O2.ll"})
    void llcMakesTheSameCode(String file) {
        Path path = Path.of(file);
        String original =
                Project.read(
                        Project.workload(path.getParent().toString()).resolve(path.getFileName()));
        Object[] llc = {"llc-22", "-O2", "-mattr=+d", "-asm-verbose=false"};
        assertThat(through(reprint(original), llc)).isEqualTo(through(original, llc));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O2"})
    void debugInformationSurvives(String level) {
        String source =
                """
                template <int N, class T> struct Box { T items[N]; enum { size = N }; virtual T first() { return items[0]; } };
                static inline int twice(int x) { int y = x + x; return y; }
                int sum(Box<3, int> &box, unsigned flags) {
                  int total = box.first();
                  for (int i = 0; i < box.size; i++) total += twice(box.items[i]);
                done:
                  return total;
                }
                Box<3, int> box;
                """;
        String original =
                through(
                        source,
                        "clang-22",
                        "--target=riscv64-linux-gnu",
                        "-xc++",
                        "-g",
                        level,
                        "-S",
                        "-emit-llvm",
                        "-",
                        "-o",
                        "-");
        assertThat(original).contains("#dbg_");
        Object[] llc = {"llc-22", level, "-mattr=+d", "-asm-verbose=false"};
        assertThat(through(reprint(original), llc)).isEqualTo(through(original, llc));
    }
}
