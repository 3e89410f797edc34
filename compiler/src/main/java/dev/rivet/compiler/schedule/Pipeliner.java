package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.schedule.LoopBody.Edge;
import dev.rivet.compiler.target.Tuning;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.util.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Modulo scheduling: overlaps the trips of each loop that is one block, where that gains and the
/// registers suffice. Intervals are tried from the least that is possible up to the plain loop's.
public final class Pipeliner {
    private static final int LONGEST = 100;

    /// Bounds the new code. Each pass, with its epilogue, has at most the body once for each stage.
    private static final int MOST_CODE = 1200;

    private static final int MAX_COPIES = 4;

    /// Bounds the reservation table, whatever latencies a model has.
    private static final int LONGEST_INTERVAL = 500;

    /// A loop that is known to go round with less probability than this is too short.
    private static final float LEAST_REPEAT = 0.7f;

    /// Each interval that is tried exceeds the last by this share, or by one cycle.
    private static final int INTERVAL_GROWTH = 8;

    /// The share of a trip's time that each further stage or copy, or a test of pointers, must
    /// save.
    private static final float STAGE_PRICE = 0.05f;

    private static final float COPY_PRICE = 0.02f;
    private static final float TEST_PRICE = 0.15f;

    private final MachineFunction function;
    private final Code code;
    private final Describer describer;
    private final Liveness liveness;

    /// The registers that are read outside the block that writes them.
    private final BitSet exported = new BitSet();

    private Pipeliner(MachineFunction function, Tuning tuning) {
        this.function = function;
        code = function.code;
        describer = new Describer(function, tuning.requireModel());
        liveness = new Liveness(function);
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                noteExports(block, i);
            }
        }
    }

    public static void run(MachineFunction function, Tuning tuning) {
        if (function.subtarget.optSize() || tuning.order() == Tuning.Order.SOURCE) {
            return;
        }
        function.removeUnreachableBlocks();
        List<Block> loops =
                function.blocks.stream()
                        .filter(block -> LoopBody.canPipeline(function, block))
                        .filter(block -> block.probabilityOf(block) >= LEAST_REPEAT)
                        .toList();
        if (!loops.isEmpty()) {
            loops.forEach(new Pipeliner(function, tuning)::pipeline);
            function.removeUnreachableBlocks();
        }
    }

    private void noteExports(Block block, int i) {
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            int reg = code.reg(o);
            if (Reg.isVirtual(reg) && code.block(code.definition(reg)) != block) {
                exported.set(reg);
            }
        }
    }

    private void pipeline(Block block) {
        describer.forget();
        describer.joinPhis(block, block);
        List<Step> steps = describer.describe(block.afterPhis(), Code.END);
        if (steps.size() > LONGEST || steps.stream().anyMatch(step -> step.partner != Code.END)) {
            return;
        }
        var body = new LoopBody(function, block, steps);
        int[] room = room(body);
        int[] inOrder = ListScheduler.givenOrder(body.size());
        var plain = new Kernel(body, body.edges, inOrder, body.size(), describer, room);
        int[] allowed =
                IntStream.range(0, room.length)
                        .map(b -> Math.max(room[b], plain.load[b]))
                        .toArray();
        Kernel best = improve(body, body.edges, plain, allowed);
        PointerTest test = PointerTest.of(body);
        Kernel tested = test == null ? plain : improve(body, test.remainingEdges(), plain, allowed);
        boolean tests = price(tested) * (1 + TEST_PRICE) < price(best);
        if (tests || best.stageCount > 1) {
            new LoopWriter(function, body, exported)
                    .write(tests ? tested : best, tests ? test : null);
        }
    }

    /// By bank: the units that are left once all that merely stays live has its own.
    private int[] room(LoopBody body) {
        int[] room = BlockScheduler.limits(function, true);
        Arrays.setAll(room, bank -> room[bank] - liveness.passing(body.block)[bank]);
        IntList live = liveness.out(body.block);
        for (int r = 0; r < live.size(); r++) {
            int reg = live.get(r);
            room[LiveSet.bank(code, reg)] -= body.defines(reg) ? 0 : code.regClass(reg).width();
        }
        return room;
    }

    /// The best kernel that respects `edges`, which may be `plain`.
    private Kernel improve(LoopBody body, List<Edge> edges, Kernel plain, int[] room) {
        var scheduler = new ModuloScheduler(body, edges, describer.model);
        int limit =
                Math.min(LONGEST_INTERVAL, (int) plain.time / describer.model.core().issueWidth());
        Kernel best = plain;
        for (int interval = scheduler.leastInterval(limit);
                interval < limit;
                interval += 1 + interval / INTERVAL_GROWTH) {
            Cancellation.check();
            int @Nullable [] times = scheduler.schedule(interval);
            Kernel kernel =
                    times == null
                            ? plain
                            : new Kernel(body, edges, times, interval, describer, room);
            if (price(kernel) < price(best)
                    && kernel.copies <= MAX_COPIES
                    && (kernel.stageCount - 1 + kernel.copies) * kernel.stageCount * body.size()
                            <= MOST_CODE
                    && Kernel.fits(kernel.load, room)) {
                best = kernel;
            }
        }
        return best;
    }

    private static float price(Kernel kernel) {
        return kernel.time
                * (1 + STAGE_PRICE * (kernel.stageCount - 1) + COPY_PRICE * (kernel.copies - 1));
    }
}
