package dev.rivet.compiler.regalloc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.rivet.compiler.frame.FrameBuilder;
import dev.rivet.compiler.late.BlockLayout;
import dev.rivet.compiler.late.CopyFolding;
import dev.rivet.compiler.late.CopyLifter;
import dev.rivet.compiler.late.FlowTidier;
import dev.rivet.compiler.late.Pairing;
import dev.rivet.compiler.late.RedundantMoves;
import dev.rivet.compiler.late.TailDuplicator;
import dev.rivet.compiler.late.TailMerger;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MachineVerifier;
import dev.rivet.compiler.mir.text.MachineParser;
import dev.rivet.compiler.mir.text.MachinePrinter;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/// `-Dfunctions=N` tries N functions for each seed, for a long campaign.
class AllocatorTest {
    private static final int FUNCTIONS_PER_SEED = Integer.getInteger("functions", 1);

    private static final List<Consumer<MachineFunction>> PASSES =
            List.of(
                    Allocator::runChecked,
                    RedundantMoves::run,
                    CopyFolding::run,
                    CopyLifter::run,
                    FlowTidier::run,
                    FrameBuilder::run,
                    FlowTidier::run,
                    TailMerger::run,
                    Pairing::run,
                    BlockLayout::run,
                    TailDuplicator::run);

    @Property(tries = 1000, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyPassKeepsRandomFunctionsRight(@ForAll long seed) {
        for (int k = 0; k < FUNCTIONS_PER_SEED; k++) {
            MachineFunction function = RandomFunction.of(seed + k);
            assertThatCode(() -> compile(function))
                    .as("seed %d", seed + k)
                    .doesNotThrowAnyException();
        }
    }

    private static void compile(MachineFunction function) {
        MachineVerifier.verify(function);
        for (Consumer<MachineFunction> pass : PASSES) {
            pass.accept(function);
            MachineVerifier.verify(function);
        }
    }

    @Property(tries = 40, seed = "2", shrinking = ShrinkingMode.OFF)
    void textReadsBackAtEveryStage(@ForAll long seed) {
        MachineFunction function = RandomFunction.of(seed);
        for (Consumer<MachineFunction> pass :
                List.<Consumer<MachineFunction>>of(
                        Allocator::run, FrameBuilder::run, BlockLayout::run)) {
            String text = MachinePrinter.print(function);
            MachineFunction read = MachineParser.parse("f.mir", 1, text).getFirst();
            assertThat(MachinePrinter.print(read)).isEqualTo(text);
            pass.accept(function);
        }
    }
}
