package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.core.timing.ProcessorModel;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Orders blocks so that few jumps are executed, and then few branches taken.
///
/// Edges are made to fall through in order of what that saves, which links blocks into chains. A
/// jump that falls through vanishes; a branch needs no jump if either arm does. A loop that tests
/// at its top is thereby rotated, because its closing jump is worth more than any branch in it.
/// Chains keep the order of the source, except that cold ones go last.
public final class BlockLayout {
    /// What taking a jump or branch costs, beyond the instruction itself.
    private static final float TAKEN_COST = 0.1f;

    /// A chain whose blocks all run less often than this, for each call, is cold.
    private static final float COLD = 0.02f;

    private final MachineFunction function;
    private final Code code;
    private final List<Block> blocks;
    private final float takenCost;

    /// Each block's place in reverse postorder, which tells back edges from others.
    private final int[] ranks;

    private final @Nullable Block[] following;
    private final boolean[] isFollower;

    /// For the first and the last block of a chain, the other.
    private final Block[] otherEnd;

    private BlockLayout(MachineFunction function) {
        this.function = function;
        code = function.code;
        ProcessorModel model = function.subtarget.model();
        takenCost = model == null ? TAKEN_COST : TAKEN_COST + model.slotsLostToJump();
        blocks = function.reversePostorder();
        ranks = new int[function.blockLimit()];
        following = new Block[ranks.length];
        isFollower = new boolean[ranks.length];
        otherEnd = new Block[ranks.length];
        for (int rank = 0; rank < blocks.size(); rank++) {
            ranks[blocks.get(rank).id] = rank;
            otherEnd[blocks.get(rank).id] = blocks.get(rank);
        }
    }

    public static void run(MachineFunction function) {
        if (function.blocks.size() > 2) {
            var layout = new BlockLayout(function);
            layout.linkChains();
            layout.orderChains();
        }
    }

    private void linkChains() {
        var edges = new long[2 * blocks.size()];
        int count = 0;
        for (Block block : blocks) {
            for (int s = 0; s < fallingEdges(block); s++) {
                int gain = Float.floatToRawIntBits(gain(block, s));
                edges[count++] = (long) -gain << Integer.SIZE | (long) ranks[block.id] << 1 | s;
            }
        }
        Arrays.sort(edges, 0, count);
        for (int k = 0; k < count; k++) {
            Block from = blocks.get((int) edges[k] >> 1);
            link(from, from.successor((int) edges[k] & 1));
        }
    }

    /// How many of the block's first successors could follow it.
    private int fallingEdges(Block block) {
        return switch (code.op(block.last())) {
            case BRANCH -> 2;
            case JUMP, INVOKE, ASM_GOTO -> 1;
            default -> 0;
        };
    }

    private float gain(Block block, int s) {
        boolean isBranch = code.op(block.last()) == Op.BRANCH;
        boolean isBack = ranks[block.successor(s).id] <= ranks[block.id];
        if (function.subtarget.minSize()) {
            // Either arm of a branch would do, so an arm that nothing else wants goes first.
            boolean isOnlyWayIn = block.successor(s).predecessorCount() == 1;
            return (isOnlyWayIn ? 3 : isBranch ? 1 : 2)
                    + (isBack ? 0 : TAKEN_COST * (1 + block.probability(s)));
        }
        float taken = function.weightOf(block.edgeFrequency(s));
        if (!isBranch) {
            return taken * (1 + takenCost);
        }
        float jump = function.weightOf(Math.min(block.edgeFrequency(0), block.edgeFrequency(1)));
        boolean closesLoop = isBack && block.successor(s).predecessorCount() > 1;
        return closesLoop ? jump : jump + takenCost * taken;
    }

    private void link(Block from, Block to) {
        if (following[from.id] != null || isFollower[to.id] || otherEnd[from.id] == to) {
            return;
        }
        following[from.id] = to;
        isFollower[to.id] = true;
        Block head = otherEnd[from.id];
        Block tail = otherEnd[to.id];
        otherEnd[head.id] = tail;
        otherEnd[tail.id] = head;
    }

    private void orderChains() {
        var keys = new long[blocks.size()];
        int count = 0;
        for (Block head : blocks) {
            if (!isFollower[head.id]) {
                keys[count++] = (long) place(head) << Integer.SIZE | head.id;
            }
        }
        Arrays.sort(keys, 0, count);
        function.blocks.clear();
        for (int k = 0; k < count; k++) {
            for (Block block = function.block((int) keys[k]);
                    block != null;
                    block = following[block.id]) {
                function.blocks.add(block);
            }
        }
    }

    /// Where the chain that starts at `head` goes.
    private int place(Block head) {
        int place = Integer.MAX_VALUE;
        boolean isCold = head.predecessorCount() > 0;
        for (Block block = head; block != null; block = following[block.id]) {
            place = Math.min(place, ranks[block.id]);
            isCold &=
                    function.subtarget.minSize() ? head.landingPad != null : block.frequency < COLD;
        }
        return isCold ? blocks.size() + place : place;
    }
}
