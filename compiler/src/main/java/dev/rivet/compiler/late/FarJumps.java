package dev.rivet.compiler.late;

import dev.rivet.compiler.frame.Scavenger;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.LiveUnits;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.Sizes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Gives a register to each jump that may be out of the reach of `jal`. The assembler lengthens
/// branches up to that reach by itself.
///
/// A far edge gets a block that jumps through the register in its `rd`. If no register is free,
/// that block pushes one, and a second block just before the target pops it. Distances are upper
/// bounds that already allow for all this, so one round is enough.
public final class FarJumps {
    private static final long REACH = 1 << 20;

    /// Room for what an edge may need at either end.
    private static final int EDGE_BYTES = 32;

    private final MachineFunction function;
    private final Code code;
    private final long[] starts;
    private final long[] ends;

    private FarJumps(MachineFunction function) {
        this.function = function;
        code = function.code;
        starts = new long[function.blockLimit()];
        ends = new long[function.blockLimit()];
    }

    public static void run(MachineFunction function) {
        if (function.blocks.size() > 1) {
            var pass = new FarJumps(function);
            if (pass.measure() >= REACH) {
                pass.lengthen();
            }
        }
    }

    private long measure() {
        long offset = 0;
        for (Block block : function.blocks) {
            offset += (long) EDGE_BYTES * block.predecessorCount();
            starts[block.id] = offset;
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                offset += Sizes.mostBytes(code, i);
            }
            ends[block.id] = offset;
            offset += (long) EDGE_BYTES * block.successorCount();
        }
        return offset;
    }

    private void lengthen() {
        var liveUnits = new LiveUnits(function);
        var scavenger = new Scavenger(function);
        List<Block> blocks = List.copyOf(function.blocks);
        Map<Block, List<Block>> before = new HashMap<>();
        Map<Block, List<Block>> after = new HashMap<>();
        for (Block from : blocks) {
            for (int s = 0; s < from.successorCount(); s++) {
                Block to = from.successor(s);
                if (to.id >= starts.length || !isFar(from, to)) {
                    continue;
                }
                Block leap = function.splitEdge(from, to);
                after.computeIfAbsent(from, _ -> new ArrayList<>()).add(leap);
                long free = scavenger.free(liveUnits.in(to), to.frameState);
                int scratch =
                        free == 0
                                ? scavenger.victim(0)
                                : Long.SIZE - 1 - Long.numberOfLeadingZeros(free);
                code.setRd(leap.last(), scratch);
                if (free == 0) {
                    Block landing = function.splitEdge(leap, to);
                    before.computeIfAbsent(to, _ -> new ArrayList<>()).add(landing);
                    landing.frameState = Scavenger.whilePushed(to.frameState);
                    scavenger.push(leap.last(), Reg.bit(scratch), to.frameState);
                    scavenger.pop(landing.last(), Reg.bit(scratch), to.frameState);
                }
            }
        }
        function.blocks.clear();
        for (Block block : blocks) {
            function.blocks.addAll(before.getOrDefault(block, List.of()));
            function.blocks.add(block);
            function.blocks.addAll(after.getOrDefault(block, List.of()));
        }
    }

    private boolean isFar(Block from, Block to) {
        if (from.jumpTable != null || !function.canSplitEdge(from, to)) {
            return false;
        }
        // Assembly text may jump from its very start.
        long source =
                ends[from.id]
                        - (code.op(from.last()) == Op.ASM_GOTO
                                ? Sizes.mostBytes(code, from.last())
                                : 0);
        long distance = Math.max(starts[to.id] - source, ends[from.id] - starts[to.id]);
        return distance + (long) Sizes.LONGEST + (long) EDGE_BYTES * from.successorCount() >= REACH;
    }
}
