package dev.rivet.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.rivet.compiler.target.OptLevel;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Executable;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.machine.Ending;
import dev.rivet.simulator.machine.Limits;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/// The Java API, used as the tests of a compiler front end would use it.
final class RivetTest {
    private static final Rivet RIVET = new Rivet();

    private static Input returning(String expression) {
        return Input.ir(
                "define i32 @main() {\n  %result = " + expression + "\n  ret i32 %result\n}");
    }

    @Test
    void compilesLinksAndRuns() {
        Executable program = RIVET.build(returning("mul i32 6, 7"));
        assertThat(RIVET.run(program).status()).isEqualTo(42);
    }

    @Test
    void takesATargetStandardInputAndLimits() {
        Input echo =
                Input.ir(
                        """
                        declare i32 @getchar()
                        declare i32 @putchar(i32)

                        define i32 @main() {
                          %c = call i32 @getchar()
                          call i32 @putchar(i32 %c)
                          ret i32 0
                        }
                        """);
        BuildOptions small = BuildOptions.DEFAULT.withMarch("rv32imac").withLevel(OptLevel.OZ);
        Executable program = RIVET.build(List.of(echo), small);
        assertThat(program.xlen()).isEqualTo(32);

        Execution whole = RIVET.run(program, RunOptions.builder().build(), "x".getBytes(UTF_8));
        assertThat(whole.outputText()).isEqualTo("x");

        RunOptions brief = RunOptions.builder().limits(Limits.DEFAULT.withInstructions(10)).build();
        assertThat(RIVET.run(program, brief, new byte[0]).result().ending())
                .isEqualTo(Ending.INSTRUCTION_LIMIT);
    }

    @Test
    void aFaultIsAResultAndBadInputAnException() {
        Execution run = RIVET.run(RIVET.build(returning("load volatile i32, ptr null")));
        assertThat(run.result().ending()).isEqualTo(Ending.FAULT);

        RivetException error =
                assertThrows(
                        RivetException.class, () -> RIVET.build(returning("add i32 %nothing, 1")));
        Diagnostic diagnostic = error.diagnostics().getFirst();
        assertThat(diagnostic.location().line()).isEqualTo(2);
        assertThat(diagnostic.message()).contains("%nothing");
    }

    @Test
    void manyThreadsShareOneInstance() {
        List<Integer> statuses =
                IntStream.range(0, 200)
                        .parallel()
                        .mapToObj(
                                n -> RIVET.run(RIVET.build(returning("add i32 0, " + n))).status())
                        .toList();
        assertThat(statuses).isEqualTo(IntStream.range(0, 200).boxed().toList());
    }
}
