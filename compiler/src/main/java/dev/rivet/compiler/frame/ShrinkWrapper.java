package dev.rivet.compiler.frame;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import java.util.Arrays;
import java.util.List;

/// Decides in which blocks the frame exists, and in which each register is saved. Saves and
/// restores then go on the edges between blocks that differ.
///
/// A register must be *active* in every block that lies between two that name it. That set holds
/// whole loops, and a path enters it at most once, so it never costs more saves than the entry
/// would. It is widened to where that takes fewer copies of the code, and then kept only if what it
/// saves outweighs those copies. All registers are solved at once, one bit each.
final class ShrinkWrapper {
    /// What the room for one more instruction costs, in executions for each call of the function.
    private static final float SIZE_COST = 0.08f;

    /// How often code that is put on a critical edge needs a jump as well.
    private static final float JUMP_SHARE = 0.3f;

    private final MachineFunction function;
    private final Code code;
    private final List<Block> blocks;
    private final FrameNeeds needs;

    /// For each block, whether the function can return from it.
    private final boolean[] returns;

    private ShrinkWrapper(MachineFunction function, FrameNeeds needs) {
        this.function = function;
        this.needs = needs;
        code = function.code;
        blocks = function.reversePostorder();
        var exits = new long[function.blockLimit()];
        for (Block block : blocks) {
            exits[block.id] = code.op(block.last()).isExit() ? 1 : 0;
        }
        spreadBackward(exits);
        returns = new boolean[exits.length];
        for (Block block : blocks) {
            returns[block.id] = exits[block.id] != 0;
        }
    }

    /// For each block, the units that are saved in it, and [FrameNeeds#FRAME] if it has the frame.
    static long[] activeUnits(MachineFunction function, FrameNeeds needs, FrameLayout layout) {
        var everywhere = new long[function.blockLimit()];
        Arrays.fill(everywhere, layout.saved | FrameNeeds.FRAME);
        if (!function.subtarget.optimizes()
                || !layout.isMovable()
                || needs.returnsTwice
                || function.blocks.size() == 1) {
            return everywhere;
        }
        var wrapper = new ShrinkWrapper(function, needs);
        long[] separate = wrapper.leastActive();
        long[] together = new long[separate.length];
        for (Block block : wrapper.blocks) {
            together[block.id] = separate[block.id] == 0 ? 0 : everywhere[block.id];
        }
        boolean eachApart = layout.lowerBytes == 0 && !function.subtarget.optSize();
        long[] wrapped = eachApart ? wrapper.cheaperOfEach(separate, together) : together;
        long[] whole = eachApart ? wrapper.cheaperOfEach(separate, everywhere) : everywhere;
        return sum(wrapper.costs(wrapped)) < sum(wrapper.costs(whole)) ? wrapped : whole;
    }

    private long[] leastActive() {
        long[] active = new long[function.blockLimit()];
        long[] exposed = new long[active.length];
        for (Block block : blocks) {
            exposed[block.id] = needs.exposesLocal[block.id] ? FrameNeeds.FRAME : 0;
        }
        spreadForward(exposed);
        for (Block block : blocks) {
            long units = needs.units[block.id] | exposed[block.id];
            active[block.id] = units == 0 ? 0 : units | FrameNeeds.FRAME;
        }
        do {
            fillGaps(active);
            widen(active);
        } while (joinAcrossFixedEdges(active));
        return active;
    }

    /// Adds each unit to the blocks that lie between two that have it.
    private void fillGaps(long[] active) {
        long[] after = active.clone();
        spreadForward(after);
        spreadBackward(active);
        for (Block block : blocks) {
            // Where the function cannot return, restoring would be wasted.
            active[block.id] =
                    returns[block.id] ? active[block.id] & after[block.id] : after[block.id];
        }
    }

    /// Saves before a fork whose arms all would, and restores after a join whose arms all would.
    private void widen(long[] active) {
        for (Block block : blocks.reversed()) {
            long common = block.successorCount() == 0 ? 0 : -1;
            for (int s = 0; s < block.successorCount(); s++) {
                common &= active[block.successor(s).id];
            }
            active[block.id] |= common;
        }
        for (Block block : blocks) {
            long common = block.predecessorCount() == 0 ? 0 : -1;
            for (int p = 0; p < block.predecessorCount(); p++) {
                common &= active[block.predecessor(p).id];
            }
            active[block.id] |= common;
        }
    }

    /// Makes both ends alike where an edge cannot hold code. Returns whether that changed any.
    private boolean joinAcrossFixedEdges(long[] active) {
        boolean changed = false;
        for (Block from : blocks) {
            for (int s = 0; s < from.successorCount(); s++) {
                Block to = from.successor(s);
                if (active[from.id] != active[to.id] && !function.canSplitEdge(from, to)) {
                    active[from.id] |= active[to.id];
                    active[to.id] = active[from.id];
                    changed = true;
                }
            }
        }
        return changed;
    }

    private void spreadForward(long[] sets) {
        for (boolean again = true; again; ) {
            again = false;
            for (Block block : blocks) {
                for (int p = 0; p < block.predecessorCount(); p++) {
                    long added = sets[block.predecessor(p).id] & ~sets[block.id];
                    sets[block.id] |= added;
                    again |= added != 0;
                }
            }
        }
    }

    private void spreadBackward(long[] sets) {
        for (boolean again = true; again; ) {
            again = false;
            for (int b = blocks.size() - 1; b >= 0; b--) {
                Block block = blocks.get(b);
                for (int s = 0; s < block.successorCount(); s++) {
                    long added = sets[block.successor(s).id] & ~sets[block.id];
                    sets[block.id] |= added;
                    again |= added != 0;
                }
            }
        }
    }

    /// Takes each register from `narrow` if it costs less there. The frame comes from `wide`.
    private long[] cheaperOfEach(long[] narrow, long[] wide) {
        float[] narrowCosts = costs(narrow);
        float[] wideCosts = costs(wide);
        long fromNarrow = 0;
        for (int unit = 0; unit < Reg.V0; unit++) {
            fromNarrow |= unit != Reg.SP && narrowCosts[unit] < wideCosts[unit] ? Reg.bit(unit) : 0;
        }
        long[] mixed = new long[wide.length];
        for (Block block : blocks) {
            mixed[block.id] = (narrow[block.id] & fromNarrow) | (wide[block.id] & ~fromNarrow);
        }
        return mixed;
    }

    /// For each unit, the cost of its saves and restores.
    private float[] costs(long[] active) {
        var costs = new float[Reg.V0];
        charge(costs, active[function.entry().id], 1 + SIZE_COST);
        for (Block block : blocks) {
            long differing = 0;
            for (int p = 0; p < block.predecessorCount(); p++) {
                Block from = block.predecessor(p);
                long change = active[from.id] ^ active[block.id];
                if (change != 0) {
                    boolean isCritical = from.successorCount() > 1 && block.predecessorCount() > 1;
                    float weight = function.weightOf(from.frequency * from.probabilityOf(block));
                    charge(costs, change, weight * (isCritical ? 1 + JUMP_SHARE : 1));
                    differing |= change;
                }
            }
            charge(costs, differing, SIZE_COST);
            if (code.op(block.last()).isExit()) {
                charge(costs, active[block.id], function.weightOf(block.frequency) + SIZE_COST);
            }
        }
        return costs;
    }

    private static void charge(float[] costs, long units, float cost) {
        for (long rest = units; rest != 0; rest &= rest - 1) {
            costs[Long.numberOfTrailingZeros(rest)] += cost;
        }
    }

    private static float sum(float[] costs) {
        float sum = 0;
        for (float cost : costs) {
            sum += cost;
        }
        return sum;
    }
}
