package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Peers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// `rivet mca` against llvm-mca, on random loops. X, F and V stand for registers.
final class McaTest {
    private static final int LOOPS = 60;

    private static final String SCALAR =
            """
            add X, X, X; addi X, X, 1; slli X, X, 3; xor X, X, X; lui X, 99; subw X, X, X; sltu X, X, X;
            ld X, 8(X); lw X, 0(X); lbu X, 0(X); sd X, 0(X); sb X, 1(X); beq X, X, out; mul X, X, X;
            mulw X, X, X; divw X, X, X; remu X, X, X; fld F, 0(X); fsw F, 0(X); fadd.d F, F, F;
            fadd.s F, F, F; fmul.s F, F, F; fmul.d F, F, F; fmadd.d F, F, F, F; fmadd.s F, F, F, F;
            fdiv.s F, F, F; fsqrt.d F, F; fsgnj.d F, F, F; fmin.s F, F, F; flt.d X, F, F;
            fcvt.w.d X, F; fcvt.s.w F, X; fcvt.d.s F, F; fmv.x.d X, F""";

    private static final String VECTOR =
            """
            vle32.v V, (X); vse32.v V, (X); vlse32.v V, (X), X; vadd.vv V, V, V; vsll.vi V, V, 1;
            vmul.vx V, V, X; vfmacc.vv V, V, V; vfadd.vf V, V, F; vmseq.vv v0, V, V; vid.v V;
            vredsum.vs V, V, V; vmv.x.s X, V; vmerge.vvm V, V, V, v0; vslidedown.vi V, V, 1;
            vsadd.vv V, V, V; addi X, X, 4; sh2add X, X, X; bne X, X, out""";

    /// The vector formulas are fitted, and so are allowed a margin.
    @ParameterizedTest
    @CsvSource({
        "rocket-rv64, false, 0",
        "sifive-u74, false, 0",
        "spacemit-x60, false, 0",
        "sifive-x280, true, 0.02",
        "spacemit-x60, true, 0.1"
    })
    void agreesWithLlvm(String cpu, boolean vectors, double margin, @TempDir Path folder)
            throws IOException {
        var random = new SplittableRandom(cpu.hashCode());
        var loops = new ArrayList<String>();
        for (int loop = 0; loop < LOOPS; loop++) {
            loops.add(randomLoop(random, vectors));
        }
        Path file = Files.write(folder.resolve("loops.s"), loops);
        List<Integer> ours = cycles(Cli.run("mca", "-mcpu=" + cpu, file));
        List<Integer> theirs =
                cycles(
                        Peers.run(
                                "llvm-mca-22",
                                "-mtriple=riscv64",
                                "-mattr=+m,+d",
                                "-mcpu=" + cpu,
                                file));
        assertThat(ours).hasSize(LOOPS).hasSameSizeAs(theirs);
        for (int loop = 0; loop < LOOPS; loop++) {
            assertThat((double) ours.get(loop) / theirs.get(loop))
                    .as(loops.get(loop))
                    .isBetween(1 - margin, 1 + margin);
        }
    }

    private static String randomLoop(SplittableRandom random, boolean vectors) {
        String[] forms = (vectors ? VECTOR : SCALAR).split(";\\s+", -1);
        var text = new StringBuilder();
        if (vectors) {
            text.append("vsetvli a5, a4, e32, m")
                    .append(1 << random.nextInt(3))
                    .append(", ta, ma\n");
        }
        for (int length = random.nextInt(3, 20); length > 0; length--) {
            text.append(forms[random.nextInt(forms.length)]).append('\n');
        }
        String body =
                Pattern.compile("[XFV]")
                        .matcher(text)
                        .replaceAll(kind -> register(kind.group(), random.nextInt(1, 6)));
        return "# LLVM-MCA-BEGIN\n" + body + "# LLVM-MCA-END";
    }

    private static String register(String kind, int number) {
        return kind.equals("V") ? "v" + 4 * number : (kind.equals("F") ? "fa" : "a") + number;
    }

    private static List<Integer> cycles(String report) {
        return Pattern.compile("Total Cycles: +(\\d+)")
                .matcher(report)
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .toList();
    }
}
