package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.LiveUnits;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Sizes;

/// Empties a block that only sets registers on one arm of a branch, by setting them before the
/// branch, when the other arm does not mind. The block's jump goes with it.
public final class CopyLifter {
    /// What the room for a jump is worth, in executed instructions for each call of the function.
    private static final float SIZE_WORTH = 0.02f;

    private CopyLifter() {}

    public static void run(MachineFunction function) {
        Code code = function.code;
        LiveUnits liveUnits = null;
        // After one arm has been lifted, the liveness of the other is out of date.
        var isDone = new boolean[function.blockLimit()];
        for (Block block : function.blocks) {
            if (block.predecessorCount() != 1
                    || code.op(block.last()) != Op.JUMP
                    || block.first() == block.last()) {
                continue;
            }
            Block from = block.predecessor(0);
            if (code.op(from.last()) != Op.BRANCH
                    || isDone[from.id]
                    || !pays(function, from, block)) {
                continue;
            }
            liveUnits = liveUnits == null ? new LiveUnits(function) : liveUnits;
            Block other = from.successor(from.successor(0) == block ? 1 : 0);
            // A saved register would bring its save forward too.
            long needed =
                    liveUnits.in(other)
                            | code.unitsRead(from.last())
                            | Convention.preserved(function)
                            | ~Convention.allocatable(function);
            if (other != block && onlySets(code, block, ~needed)) {
                isDone[from.id] = true;
                while (block.first() != block.last()) {
                    code.markSpeculative(block.first());
                    code.move(from, from.last(), block.first());
                }
            }
        }
    }

    /// The jump is only saved if a busier way into its target is the one that falls through.
    private static boolean pays(MachineFunction function, Block from, Block block) {
        Block target = block.successor(0);
        float saved = target.frequency > 2 * block.frequency ? block.frequency : 0;
        float added = 0;
        for (int i = block.first(); i != block.last(); i = function.code.next(i)) {
            added += (from.frequency - block.frequency) * Sizes.length(function, i);
        }
        return target.predecessorCount() > 1
                && (function.subtarget.minSize() || added < saved + SIZE_WORTH);
    }

    private static boolean onlySets(Code code, Block block, long units) {
        for (int i = block.first(); i != block.last(); i = code.next(i)) {
            long written = code.unitsWritten(i);
            if (!(code.op(i) == Op.COPY || code.isLoadImmediate(i))
                    || written == 0
                    || (written & ~units) != 0) {
                return false;
            }
        }
        return true;
    }
}
