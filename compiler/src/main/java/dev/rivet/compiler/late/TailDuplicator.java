package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Sizes;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Replaces a jump to a short block with a copy of that block, where the jumps saved are worth the
/// room. It runs on laid-out code, which shows the jumps that remain. Copies may share a jump
/// table, so no later pass may redirect a table's edges.
public final class TailDuplicator {
    private static final int LONGEST = 12;

    /// What one instruction's room is worth, in executed jumps for each call of the function.
    private static final float SIZE_WORTH = 0.12f;

    /// The function may grow by one instruction for this many that it has, and by a few more.
    private static final int GROWTH_DIVISOR = 12;

    private static final int FREE_GROWTH = 12;

    private final MachineFunction function;
    private final Code code;
    private int budget;

    private TailDuplicator(MachineFunction function) {
        this.function = function;
        code = function.code;
        budget = function.subtarget.optSize() ? 0 : FREE_GROWTH + code.limit() / GROWTH_DIVISOR;
    }

    public static void run(MachineFunction function) {
        var duplicator = new TailDuplicator(function);
        List<Block> blocks = function.blocks;
        var jumps = new long[blocks.size()];
        int count = 0;
        for (int b = 0; b < blocks.size(); b++) {
            Block block = blocks.get(b);
            if (function.code.op(block.last()) == Op.JUMP
                    && block.successor(0) != next(blocks, b)) {
                jumps[count++] =
                        (long) -Float.floatToRawIntBits(block.frequency) << Integer.SIZE | b;
            }
        }
        Arrays.sort(jumps, 0, count);
        boolean changed = false;
        for (int k = 0; k < count; k++) {
            changed |=
                    duplicator.tryDuplicate(
                            blocks.get((int) jumps[k]), next(blocks, (int) jumps[k]));
        }
        if (changed) {
            function.removeUnreachableBlocks();
            BlockLayout.run(function);
        }
    }

    private static @Nullable Block next(List<Block> blocks, int index) {
        return index + 1 < blocks.size() ? blocks.get(index + 1) : null;
    }

    private boolean tryDuplicate(Block block, @Nullable Block next) {
        Block target = block.successor(0);
        int growth = length(target) - 1;
        float saved = block.frequency;
        Op terminator = code.op(target.last());
        if (terminator == Op.BRANCH && target.successor(0) != next && target.successor(1) != next) {
            saved *= Math.max(target.probability(0), target.probability(1));
            growth++;
        }
        boolean isWorthIt = growth <= 0 || (growth <= budget && saved > growth * SIZE_WORTH);
        if (target == block || growth >= LONGEST || !isWorthIt) {
            return false;
        }
        budget -= growth;
        code.remove(block.last());
        block.clearSuccessors();
        for (int i = target.first(); i != Code.END; i = code.next(i)) {
            code.insert(block, Code.END, code.duplicate(i, code.rd(i)));
        }
        for (int s = 0; s < target.successorCount(); s++) {
            block.addSuccessor(target.successor(s), target.probability(s));
        }
        block.jumpTable = target.jumpTable;
        target.frequency = Math.max(0, target.frequency - block.frequency);
        return true;
    }

    /// More than [#LONGEST] if the block cannot be copied, or if copying would save no jump.
    private int length(Block block) {
        int length = 0;
        for (int i = block.first(); i != Code.END && length <= LONGEST; i = code.next(i)) {
            length +=
                    switch (code.op(i)) {
                        case ASM, ASM_GOTO, INVOKE, JUMP -> LONGEST + 1;
                        case CALL, TAIL -> code.call(i).returnsTwice() ? LONGEST + 1 : 2;
                        default -> Sizes.length(function, i);
                    };
        }
        return length;
    }
}
