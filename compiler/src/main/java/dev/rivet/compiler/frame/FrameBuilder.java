package dev.rivet.compiler.frame;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.FrameState;
import dev.rivet.compiler.mir.LiveUnits;
import dev.rivet.compiler.mir.MachineFunction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// The pass that gives an allocated function its frame.
public final class FrameBuilder {
    private final MachineFunction function;
    private final Code code;
    private final FrameLayout layout;
    private final Builder builder;
    private final Prologues prologues;

    /// For each block, the units that are saved in its body, and whether it has the frame.
    private final long[] active;

    private FrameBuilder(MachineFunction function, FrameLayout layout, long[] active) {
        this.function = function;
        this.layout = layout;
        this.active = active;
        code = function.code;
        builder = new Builder(function);
        prologues = new Prologues(function, layout, builder);
    }

    public static void run(MachineFunction function) {
        function.stage = MachineFunction.Stage.FRAMED;
        var needs = new FrameNeeds(function);
        if (function.frame.isNaked) {
            requireNoSlots(function, needs);
            return;
        }
        var layout = new FrameLayout(function, needs);
        long[] active =
                layout.isEmpty()
                        ? new long[function.blockLimit()]
                        : ShrinkWrapper.activeUnits(function, needs, layout);
        new FrameBuilder(function, layout, active).build();
    }

    private static void requireNoSlots(MachineFunction function, FrameNeeds needs) {
        for (int uses : needs.slotUses) {
            if (uses > 0) {
                throw function.error(
                        "the naked function '" + function.name + "' needs a stack frame",
                        "write its whole body in assembly");
            }
        }
    }

    private void build() {
        long last = 0;
        FrameState state = FrameState.ENTRY;
        for (Block block : function.blocks) {
            state = active[block.id] == last ? state : layout.state(active[block.id]);
            last = active[block.id];
            block.frameState = state;
        }
        new SlotResolver(function, layout, builder).run();
        if (layout.isEmpty()) {
            return;
        }
        Block entry = function.entry();
        long arguments = layout.isMovable() ? -1 : new LiveUnits(function).in(entry);
        for (Block block : List.copyOf(function.blocks)) {
            if (active[block.id] != 0 && code.op(block.last()).isExit()) {
                prologues.leave(active[block.id], block.last());
            }
            connect(block);
        }
        builder.atStart(entry).setSource(0);
        prologues.enter(active[entry.id], arguments);
        entry.frameState = FrameState.ENTRY;
    }

    /// Adds what the edges into `block` need. Edges that need the same share one new block.
    private void connect(Block block) {
        int count = block.predecessorCount();
        boolean differs = false;
        for (int p = 0; p < count; p++) {
            differs |= active[block.predecessor(p).id] != active[block.id];
        }
        if (!differs) {
            return;
        }
        var predecessors = new Block[count];
        for (int p = 0; p < count; p++) {
            predecessors[p] = block.predecessor(p);
        }
        Map<Long, Block> bridges = new HashMap<>();
        for (Block from : predecessors) {
            long before = active[from.id];
            if (before == active[block.id]) {
                continue;
            }
            Block bridge = bridges.get(before);
            if (bridge == null) {
                bridge = function.splitEdge(from, block);
                bridges.put(before, bridge);
                bridge.frameState = layout.state(before);
                builder.before(bridge.last());
                prologues.change(before, active[block.id]);
            } else {
                bridge.frequency += from.frequency * from.probabilityOf(block);
                from.redirect(block, bridge);
            }
        }
    }
}
