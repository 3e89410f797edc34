package dev.rivet.compiler.late;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;

/// Folds branches in allocated code: bypasses blocks that only jump, drops branches that decide
/// nothing, and joins a block to the one that alone jumps to it.
public final class FlowTidier {
    private final MachineFunction function;
    private final Code code;

    private FlowTidier(MachineFunction function) {
        this.function = function;
        code = function.code;
    }

    public static void run(MachineFunction function) {
        if (function.blocks.size() == 1) {
            return;
        }
        var tidier = new FlowTidier(function);
        for (Block block : function.blocks) {
            tidier.bypass(block);
        }
        for (Block block : function.blocks) {
            tidier.foldBranch(block);
        }
        for (Block block : function.reversePostorder()) {
            tidier.absorbSuccessors(block);
        }
        function.removeUnreachableBlocks();
    }

    private boolean onlyHas(Block block, Op op) {
        return code.op(block.first()) == op && !block.isPinned();
    }

    private void bypass(Block block) {
        if (!onlyHas(block, Op.JUMP)
                || block.predecessorCount() == 0
                || block.successor(0) == block) {
            return;
        }
        Block target = block.successor(0);
        for (int p = block.predecessorCount() - 1; p >= 0; p--) {
            if (function.canSplitEdge(block.predecessor(p), block)) {
                block.predecessor(p).redirect(block, target);
            }
        }
        if (block.predecessorCount() == 0) {
            block.clearSuccessors();
        }
    }

    private void foldBranch(Block block) {
        int branch = block.last();
        if (code.op(branch) != Op.BRANCH) {
            return;
        }
        Block taken = block.successor(0);
        Block other = block.successor(1);
        if (taken == other || onlyHas(taken, Op.UNREACHABLE) || onlyHas(other, Op.UNREACHABLE)) {
            code.setOperation(branch, Op.JUMP, null);
            code.setRs1(branch, Reg.NONE);
            code.setRs2(branch, Reg.NONE);
            block.clearSuccessors();
            block.addSuccessor(onlyHas(taken, Op.UNREACHABLE) ? other : taken, 1);
        }
    }

    private void absorbSuccessors(Block block) {
        while (block.last() != Code.END && code.op(block.last()) == Op.JUMP) {
            Block next = block.successor(0);
            if (next == block || next.predecessorCount() != 1 || next.isPinned()) {
                return;
            }
            code.remove(block.last());
            block.clearSuccessors();
            block.takeSuccessors(next);
            while (next.first() != Code.END) {
                code.move(block, Code.END, next.first());
            }
        }
    }
}
