package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.target.Tuning;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.util.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The passes that reorder the instructions within each block: one before allocation, when only
/// true dependences bind them, and one on the final code.
public final class BlockScheduler {
    /// How many steps may be issued in trials, for each step of a region: in a loop, and elsewhere.
    private static final int LOOP_EFFORT = 2000;

    private static final int PLAIN_EFFORT = 100;

    /// Allocation is not perfect, so a loop leaves it this many registers.
    private static final int SLACK = 2;

    /// Groups must be aligned, and v0 is kept for masks, so the largest group is left free.
    private static final int VECTOR_LIMIT = 24;

    private final MachineFunction function;
    private final Code code;
    private final Regions regions;
    private final Surroundings surroundings;

    BlockScheduler(MachineFunction function, Surroundings surroundings) {
        this.function = function;
        this.surroundings = surroundings;
        code = function.code;
        regions = new Regions(function);
    }

    public static void beforeAllocation(MachineFunction function, Tuning tuning) {
        if (tuning.order() == Tuning.Order.SOURCE) {
            return;
        }
        function.removeUnreachableBlocks();
        var scheduler =
                new BlockScheduler(function, new Surroundings(function, tuning.requireModel()));
        Liveness liveness = tuning.order() == Tuning.Order.ILP ? null : new Liveness(function);
        var live = new LiveSet(function.code);
        for (Block block : function.reversePostorder()) {
            if (liveness != null) {
                live.reset(liveness, block);
            }
            if (!block.isPipelined) {
                scheduler.schedule(block, liveness == null ? null : live);
            }
        }
    }

    public static void afterAllocation(MachineFunction function, Tuning tuning) {
        ProcessorModel model = tuning.requireModel();
        ConstantSplitter.run(function);
        var scheduler = new BlockScheduler(function, new Surroundings(function, model));
        for (Block block : function.blocks) {
            scheduler.schedule(block, null);
        }
    }

    /// Goes from the last region to the first, as `live` does.
    ///
    /// @param live what is live at the end of the block, or null if registers are of no concern
    void schedule(Block block, @Nullable LiveSet live) {
        var starts = new IntList();
        for (int i = block.afterPhis(); i != Code.END; i = regions.endOf(i)) {
            starts.add(i);
        }
        for (int end = Code.END; !starts.isEmpty(); ) {
            Cancellation.check();
            end = scheduleRegion(block, starts.removeLast(), end, live);
        }
    }

    /// Returns the instruction that is now first.
    private int scheduleRegion(Block block, int first, int end, @Nullable LiveSet live) {
        surroundings.enter(block);
        List<Step> steps = surroundings.steps(first, end);
        int[] order = ListScheduler.givenOrder(steps.size());
        if (steps.size() > 2) {
            var dependences = new Dependences(function, surroundings.describer, steps);
            Graph graph = dependences.graph;
            Pressure pressure =
                    live == null
                            ? Pressure.UNLIMITED
                            : new RegionPressure(
                                    code, graph, live, limits(function, block.loopDepth > 0));
            int effort = steps.size() * (block.loopDepth > 0 ? LOOP_EFFORT : PLAIN_EFFORT);
            order =
                    new ListScheduler(graph, surroundings.stopwatch(block, first, end), pressure)
                            .run(effort);
            dependences.adjustOffsets(order);
        }
        int position = end;
        for (int k = order.length - 1; k >= 0; k--) {
            Step step = steps.get(order[k]);
            if (step.partner != Code.END) {
                position = place(step.partner, block, position, live);
            }
            position = place(step.instruction, block, position, live);
        }
        return position;
    }

    private int place(int i, Block block, int position, @Nullable LiveSet live) {
        code.move(block, position, i);
        if (live != null) {
            live.retreat(i);
        }
        return i;
    }

    /// How many units of each bank a schedule may fill. Only a loop repays the saving of registers.
    static int[] limits(MachineFunction function, boolean inLoop) {
        long units = Convention.allocatable(function) & ~Reg.bit(Reg.RA);
        units &= inLoop ? -1 : ~Convention.preserved(function);
        int slack = inLoop ? SLACK : 0;
        return new int[] {
            Long.bitCount(units & Reg.INTEGER_UNITS) - slack,
            Long.bitCount(units & Reg.FLOAT_UNITS) - slack,
            VECTOR_LIMIT
        };
    }
}
