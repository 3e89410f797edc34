package dev.rivet.compiler.mir;

import dev.rivet.compiler.mir.MachineFunction.Stage;
import dev.rivet.ir.analysis.Dominators;
import java.util.HashSet;
import java.util.Set;

/// Checks what the passes rely on: the shape of the flow graph, SSA form, the frame's state along
/// each edge, and with [OperandVerifier], each instruction's operands.
public final class MachineVerifier {
    private final MachineFunction function;
    private final Code code;
    private final Set<Block> blocks;

    /// Each instruction's place in its block.
    private final int[] places;

    private MachineVerifier(MachineFunction function) {
        this.function = function;
        code = function.code;
        blocks = new HashSet<>(function.blocks);
        places = new int[code.limit()];
    }

    /// @throws IllegalStateException naming the first fault
    public static void verify(MachineFunction function) {
        if (function.blocks.isEmpty() || function.entry().predecessorCount() != 0) {
            throw new IllegalStateException("the entry block is missing, or has predecessors");
        }
        var verifier = new MachineVerifier(function);
        for (Block block : function.blocks) {
            verifier.checkInstructions(block);
        }
        for (Block block : function.blocks) {
            verifier.checkEdges(block);
        }
        if (function.stage == Stage.SSA) {
            var dominators = new Dominators(function.graph());
            for (Block block : function.reversePostorder()) {
                verifier.checkSsa(block, dominators);
            }
        }
    }

    private static void require(boolean condition, Block block, String fault) {
        if (!condition) {
            throw new IllegalStateException(block + " " + fault);
        }
    }

    private void checkInstructions(Block block) {
        require(block.first() != Code.END, block, "is empty");
        var operands = new OperandVerifier(function);
        boolean mayBePhi = function.stage == Stage.SSA;
        int place = 0;
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            places[i] = place++;
            require(code.isPlaced(i) && code.block(i) == block, block, "has broken links");
            require(
                    code.has(i, Effects.TERMINATOR) == (i == block.last()),
                    block,
                    "must have one terminator, at its end");
            if (code.op(i) == Op.PHI) {
                require(mayBePhi, block, "has a misplaced phi");
                require(
                        code.extraCount(i) == block.predecessorCount(),
                        block,
                        "has a phi without one input for each predecessor");
            }
            mayBePhi &= code.op(i) == Op.PHI;
            operands.check(i);
        }
    }

    private void checkEdges(Block block) {
        Op terminator = code.op(block.last());
        int count = block.successorCount();
        require(
                mayHaveSuccessors(terminator, count),
                block,
                "has the wrong number of successors for " + terminator);
        Set<Block> successors = new HashSet<>();
        FrameState state = block.frameStateBefore(Code.END);
        for (int s = 0; s < count; s++) {
            Block to = block.successor(s);
            successors.add(to);
            require(
                    blocks.contains(to) && to.predecessorIndex(block) >= 0,
                    block,
                    "has a broken edge to " + to);
            require(
                    (to.landingPad != null) == (terminator == Op.INVOKE && s == 1),
                    block,
                    "must reach a landing pad by unwinding, and nothing else so");
            require(
                    terminator != Op.JUMP_INDIRECT || to.addressLabel != null,
                    block,
                    "jumps to " + to + ", whose address is not taken");
            require(
                    state.isSame(to.frameState),
                    block,
                    "leaves another frame than " + to + " expects");
        }
        JumpTable table = block.jumpTable;
        require(
                (table != null) == (terminator == Op.JUMP_TABLE),
                block,
                "must have a table if and only if it ends in JUMP_TABLE");
        require(
                table == null || successors.containsAll(table.targets()),
                block,
                "has a table entry that is no successor");
        for (int p = 0; p < block.predecessorCount(); p++) {
            Block from = block.predecessor(p);
            require(
                    blocks.contains(from) && from.leadsTo(block),
                    block,
                    "has a broken edge from " + from);
        }
    }

    private static boolean mayHaveSuccessors(Op terminator, int count) {
        return switch (terminator) {
            case JUMP -> count == 1;
            case BRANCH, INVOKE -> count == 2;
            case JUMP_TABLE, ASM_GOTO -> count > 0;
            case JUMP_INDIRECT -> true;
            default -> count == 0;
        };
    }

    private void checkSsa(Block block, Dominators dominators) {
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
                int reg = code.reg(o);
                if (!Reg.isVirtual(reg)) {
                    continue;
                }
                int definition = code.definition(reg);
                if (definition == Code.END
                        || !code.isPlaced(definition)
                        || (code.isDef(o) && definition != i)) {
                    require(false, block, "names %" + reg + ", which is not written exactly once");
                }
                if (code.isUse(o) && !reaches(definition, i, o, dominators)) {
                    require(false, block, "reads %" + reg + " where it may not have been written");
                }
            }
        }
    }

    private boolean reaches(int definition, int user, int operand, Dominators dominators) {
        Block home = code.block(definition);
        Block block = code.block(user);
        if (code.op(user) == Op.PHI) {
            Block from = block.predecessor(operand - code.extraOperand(user, 0));
            return !dominators.isReachable(from.id) || dominators.dominates(home.id, from.id);
        }
        return home == block
                ? places[definition] < places[user]
                : dominators.dominates(home.id, block.id);
    }
}
