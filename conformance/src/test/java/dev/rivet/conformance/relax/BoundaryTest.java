package dev.rivet.conformance.relax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.assembler.Assembler;
import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.linker.LinkArguments;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkResult;
import dev.rivet.linker.Linker;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.RunResult;
import dev.rivet.simulator.Simulator;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/// Programs on the edges of every range link, verify and pass their own checks, relaxed and
/// unrelaxed. `-Dlayouts=100000` runs the long campaign.
final class BoundaryTest {
    private static final int TRIES = 250;
    private static final int REPEATS = Math.ceilDiv(Integer.getInteger("layouts", TRIES), TRIES);
    private static final RunOptions INTERPRETER =
            RunOptions.builder().engine(EngineKind.INTERPRETER).build();

    @Property(tries = TRIES, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void relaxationKeepsTheProgramRight(@ForAll long seed) {
        for (int i = 0; i < REPEATS; i++) {
            check(new SplittableRandom(seed).nextLong() + i);
        }
    }

    private static void check(long seed) {
        var program = new BoundaryProgram(seed);
        String script = program.script().orElse("");
        String description =
                "seed "
                        + seed
                        + ": "
                        + program.march
                        + " "
                        + program.linkerArguments
                        + "\n"
                        + script;
        var inputs = new ArrayList<LinkInput>();
        inputs.add(
                LinkInput.of(
                        Assembler.assemble(
                                SourceFile.of("program.s", program.source),
                                AssemblerOptions.of(Target.of(Isa.parse(program.march))))));
        inputs.add(LinkInput.script(SourceFile.of("layout.ld", script)));
        LinkOptions options = LinkArguments.parse(program.linkerArguments).options();
        for (LinkOptions variant : List.of(options, options.withoutRelaxation())) {
            LinkResult linked = Linker.link(inputs, variant);
            Report report = RelaxVerifier.check(RelaxVerifier.Link.of(linked), List.of());
            if (report.status() != 0) {
                throw new AssertionError(description + report.text());
            }
            RunResult result = Simulator.run(linked.executable(), INTERPRETER);
            assertThat(result.status()).as("%s%s", description, result.diagnostics()).isZero();
        }
    }
}
