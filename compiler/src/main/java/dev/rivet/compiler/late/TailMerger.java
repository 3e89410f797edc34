package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Sizes;
import dev.rivet.core.diag.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Makes blocks that end in the same instructions, and go to the same places, share one copy.
///
/// Blocks are grouped by their terminator and the instruction before it. A group's common tail
/// becomes one block, to which the others jump; they are then grouped again, so that some of them
/// can share more. Every merge removes instructions, so this ends.
public final class TailMerger {
    /// What one instruction's room is worth, in executed jumps for each call of the function.
    private static final float SIZE_WORTH = 0.02f;

    /// Blocks that merge whole give their predecessors a common target, so those may merge next.
    private static final int MOST_ROUNDS = 12;

    private final MachineFunction function;
    private final Code code;
    private final Builder builder;
    private List<Block> pending;

    private TailMerger(MachineFunction function) {
        this.function = function;
        code = function.code;
        builder = new Builder(function);
        pending = new ArrayList<>(function.blocks);
    }

    public static void run(MachineFunction function) {
        for (int round = 0; round < MOST_ROUNDS && function.blocks.size() > 2; round++) {
            var merger = new TailMerger(function);
            if (!merger.mergeGroups()) {
                return;
            }
            while (merger.mergeGroups()) {
                Cancellation.check();
            }
            FlowTidier.run(function);
        }
    }

    private boolean mergeGroups() {
        List<Block> blocks = pending;
        pending = new ArrayList<>();
        var keys = new long[blocks.size()];
        int count = 0;
        for (Block block : blocks) {
            if (block.first() != block.last()
                    && block.successorCount() <= 2
                    && block.jumpTable == null) {
                keys[count++] = (long) hash(block) << Integer.SIZE | block.id;
            }
        }
        Arrays.sort(keys, 0, count);
        for (int first = 0, end; first < count; first = end) {
            end = first + 1;
            while (end < count && keys[end] >> Integer.SIZE == keys[first] >> Integer.SIZE) {
                end++;
            }
            if (end - first > 1) {
                mergeGroup(Arrays.copyOfRange(keys, first, end));
            }
        }
        return !pending.isEmpty();
    }

    private int hash(Block block) {
        int hash = 31 * code.hash(block.last()) + code.hash(lastEffective(block));
        for (int s = 0; s < block.successorCount(); s++) {
            hash = 31 * hash + block.successor(s).id;
        }
        return hash;
    }

    /// The last instruction before the terminator that takes room, or failing that the first.
    private int lastEffective(Block block) {
        int i = code.previous(block.last());
        while (code.op(i) == Op.UNWIND && i != block.first()) {
            i = code.previous(i);
        }
        return i;
    }

    private void mergeGroup(long[] keys) {
        Block keeper = function.block((int) keys[0]);
        for (long key : keys) {
            Block block = function.block((int) key);
            keeper = block.frequency > keeper.frequency ? block : keeper;
        }
        List<Block> others = new ArrayList<>();
        int length = Integer.MAX_VALUE;
        for (long key : keys) {
            Block block = function.block((int) key);
            int common = block == keeper ? 0 : commonLength(keeper, block);
            if (common > 1 && pays(keeper, block, common)) {
                others.add(block);
                length = Math.min(length, common);
            }
        }
        if (!others.isEmpty()) {
            merge(keeper, others, length);
        }
    }

    /// How many instructions, the terminator among them, end both blocks alike.
    private int commonLength(Block a, Block b) {
        if (a.successorCount() != b.successorCount()) {
            return 0;
        }
        for (int s = 0; s < a.successorCount(); s++) {
            if (a.successor(s) != b.successor(s)) {
                return 0;
            }
        }
        int length = 0;
        int i = a.last();
        int k = b.last();
        for (;
                i != Code.END && k != Code.END && code.isSame(i, k);
                i = code.previous(i), k = code.previous(k)) {
            length++;
        }
        return length > 1
                        && a.frameStateBefore(fromEnd(a, length))
                                .isSame(b.frameStateBefore(fromEnd(b, length)))
                ? length
                : 0;
    }

    /// The first of the last `length` instructions.
    private int fromEnd(Block block, int length) {
        int i = block.last();
        for (int k = 1; k < length; k++) {
            i = code.previous(i);
        }
        return i;
    }

    private boolean pays(Block keeper, Block block, int length) {
        int start = fromEnd(block, length);
        int saved = 0;
        for (int i = start; i != Code.END; i = code.next(i)) {
            saved += Sizes.length(function, i);
        }
        // What jumped anyway still jumps only once, if the shared tail falls into its successor.
        boolean isFree = code.op(block.last()) == Op.JUMP && isHottestWayIn(keeper);
        saved -= start == block.first() ? 0 : 1;
        boolean hasCall = code.op(lastEffective(block)).isCall();
        if (function.subtarget.optSize() || isFree) {
            return saved > 0 || hasCall;
        }
        return saved * SIZE_WORTH > block.frequency;
    }

    private static boolean isHottestWayIn(Block block) {
        Block target = block.successor(0);
        return 2 * block.frequency >= target.frequency || target.predecessorCount() == 2;
    }

    private void merge(Block keeper, List<Block> others, int length) {
        Block tail = function.splitBefore(fromEnd(keeper, length));
        builder.atEnd(keeper).jump(tail);
        pending.add(keeper);
        for (Block block : others) {
            for (int k = 0, kept = tail.last(); k < length; k++, kept = code.previous(kept)) {
                if (function.sources != null) {
                    function.sources.merge(kept, block.last());
                }
                code.remove(block.last());
            }
            block.clearSuccessors();
            builder.atEnd(block).jump(tail);
            tail.frequency += block.frequency;
            pending.add(block);
        }
    }
}
