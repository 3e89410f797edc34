package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// The pass that takes machine IR from SSA form to physical registers.
public final class Allocator {
    private final MachineFunction function;
    private final Code code;
    private final Constants constants;

    /// The registers that a terminator writes.
    private final List<Integer> pinned = new ArrayList<>();

    private final BitSet undefined = new BitSet();
    private boolean returnsTwice;

    private Allocator(MachineFunction function) {
        this.function = function;
        code = function.code;
        constants = new Constants(function);
    }

    public static void run(MachineFunction function) {
        function.removeUnreachableBlocks();
        new Allocator(function).allocate().lowerCopies();
    }

    /// Allocates, and has [AllocationChecker] prove the result.
    public static void runChecked(MachineFunction function) {
        function.removeUnreachableBlocks();
        var checker = new AllocationChecker(function);
        Rewriter rewriter = new Allocator(function).allocate();
        checker.check();
        rewriter.lowerCopies();
    }

    private Rewriter allocate() {
        survey();
        splitEdges();
        PhiEliminator.run(function, undefined);
        TiedOperands.run(function, undefined);
        var numbering = new Numbering(function);
        @Nullable Interval[] intervals = Liveness.intervals(function, numbering);
        for (int reg : pinned) {
            Objects.requireNonNull(intervals[reg]).isPinned = true;
        }
        List<Interval> values = Coalescer.run(numbering, intervals);
        for (Interval value : values) {
            int definition = Constants.definition(numbering, value);
            value.isConstant = definition != Code.END && constants.isConstant(definition);
        }
        Interval[] owners = new Assigner(function, numbering, values).run();
        var rewriter = new Rewriter(function, numbering, new SpillSlots(function, !returnsTwice));
        rewriter.run(owners, Transfers.find(numbering, values, owners, constants));
        function.stage = MachineFunction.Stage.ALLOCATED;
        return rewriter;
    }

    private void survey() {
        for (int i = 0, limit = code.limit(); i < limit; i++) {
            Op op = code.op(i);
            if (op == Op.UNDEF && Reg.isVirtual(code.rd(i)) && code.isPlaced(i)) {
                undefined.set(code.rd(i));
            } else if (op.isCall()) {
                returnsTwice |= code.call(i).returnsTwice();
            } else if (op == Op.ASM_GOTO && code.isPlaced(i)) {
                pinResults(i);
            }
        }
    }

    /// Nothing can follow a terminator in its block, so its results go to fresh registers that are
    /// never spilled, and are copied from there on each edge.
    private void pinResults(int terminator) {
        Block block = code.block(terminator);
        var builder = new Builder(function);
        boolean hasOwnEdges = false;
        for (int o = code.firstOperand(terminator); o < code.endOperand(terminator); o++) {
            int result = code.reg(o);
            if (!Reg.isVirtual(result) || !code.isDef(o)) {
                continue;
            }
            int fresh = code.newReg(code.regClass(result));
            code.setReg(o, fresh);
            pinned.add(fresh);
            for (int s = 0; s < block.successorCount(); s++) {
                if (!hasOwnEdges) {
                    function.splitEdge(block, block.successor(s));
                }
                builder.atStart(block.successor(s)).copy(result, fresh);
            }
            hasOwnEdges = true;
        }
    }

    /// Gives a block to each critical edge that enters or leaves a loop, where loads and stores
    /// cost less than at either end. Those that stay empty are removed later.
    private void splitEdges() {
        if (!function.subtarget.optimizes()) {
            return;
        }
        for (int b = 0, count = function.blocks.size(); b < count; b++) {
            Block from = function.blocks.get(b);
            for (int s = 0; s < from.successorCount() && code.op(from.last()) == Op.BRANCH; s++) {
                Block to = from.successor(s);
                if (to.predecessorCount() > 1 && to.loopDepth != from.loopDepth) {
                    function.splitEdge(from, to);
                }
            }
        }
    }
}
