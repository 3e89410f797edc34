package dev.rivet.compiler.machine;

import static dev.rivet.compiler.machine.MachineFlow.NO_LOOP;
import static dev.rivet.core.isa.Insn.ADDI;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import java.util.Arrays;
import java.util.List;

/// Moves each computation down to its users, where those run less often than it does.
///
/// Blocks are walked in postorder and instructions backwards, so that users have found their places
/// before what they read. A phi reads its input at the end of the predecessor.
public final class Sinker {
    /// How far up the dominator tree from the users a place is looked for.
    private static final int MAX_DISTANCE = 32;

    /// A block must run at most this share of the time to be worth moving to.
    private static final float RARER = 0.9f;

    /// An edge this unlikely gets a block for its phis' inputs, although that may cost a jump.
    private static final float UNLIKELY_EDGE = 0.4f;

    private static final int UNUSED = -1;

    private final Code code;
    private final MachineFlow flow;

    /// Each block's position in a preorder of the dominator tree.
    private final int[] positions;

    /// For each register, the first and last position of a block that reads it. What dominates
    /// those two dominates all between.
    private final int[] firstUse;

    private final int[] lastUse;

    private Sinker(MachineFunction function) {
        code = function.code;
        flow = new MachineFlow(function);
        positions = new int[function.blockLimit()];
        int[] order = flow.dominators.treeOrder();
        for (int i = 0; i < order.length; i++) {
            positions[order[i]] = i;
        }
        firstUse = new int[code.regLimit()];
        lastUse = new int[code.regLimit()];
        Arrays.fill(firstUse, Integer.MAX_VALUE);
        Arrays.fill(lastUse, UNUSED);
    }

    public static void run(MachineFunction function) {
        if (!function.subtarget.optSize()) {
            splitUnlikelyEdges(function);
        }
        var sinker = new Sinker(function);
        for (Block block : function.blocks) {
            sinker.notePhiInputs(block);
        }
        int[] order = sinker.flow.dominators.reversePostorder();
        for (int i = order.length - 1; i >= 0; i--) {
            sinker.visit(sinker.flow.block(order[i]));
        }
    }

    private static void splitUnlikelyEdges(MachineFunction function) {
        Code code = function.code;
        int[] readers = code.countReaders();
        for (Block block : List.copyOf(function.blocks)) {
            int predecessors = code.op(block.first()) == Op.PHI ? block.predecessorCount() : 0;
            for (int i = 0; i < predecessors; i++) {
                Block from = block.predecessor(i);
                Op exit = code.op(from.last());
                boolean unlikely =
                        exit == Op.JUMP_TABLE
                                || (exit == Op.BRANCH
                                        && from.probability(from.successor(0) == block ? 0 : 1)
                                                <= UNLIKELY_EDGE);
                if (unlikely && hasOwnWork(code, block, i, readers)) {
                    function.splitEdge(from, block);
                }
            }
        }
    }

    /// Whether the predecessor computes something only for a phi of `block`.
    private static boolean hasOwnWork(Code code, Block block, int edge, int[] readers) {
        for (int phi = block.first(); code.op(phi) == Op.PHI; phi = code.next(phi)) {
            int input = code.extra(phi, edge);
            int definition = code.definition(input);
            if (readers[input] == 1
                    && code.block(definition) == block.predecessor(edge)
                    && MachineFlow.isComputation(code, definition)) {
                return true;
            }
        }
        return false;
    }

    private void notePhiInputs(Block block) {
        for (int phi = block.first(); code.op(phi) == Op.PHI; phi = code.next(phi)) {
            for (int i = 0; i < block.predecessorCount(); i++) {
                noteUse(code.extra(phi, i), block.predecessor(i));
            }
        }
    }

    private void noteUse(int reg, Block block) {
        if (Reg.isVirtual(reg)) {
            firstUse[reg] = Math.min(firstUse[reg], positions[block.id]);
            lastUse[reg] = Math.max(lastUse[reg], positions[block.id]);
        }
    }

    private void visit(Block block) {
        boolean memoryChangesLater = false;
        for (int i = block.last(), previous; i != Code.END && code.op(i) != Op.PHI; i = previous) {
            previous = code.previous(i);
            Block home = block;
            if (!code.has(i, Effects.OBSERVABLE) && MachineFlow.hasPlainOperands(code, i)) {
                boolean loads = code.has(i, Effects.LOADS);
                if (lastUse[code.rd(i)] == UNUSED) {
                    code.remove(i);
                    continue;
                } else if (!(loads && memoryChangesLater)) {
                    home = bestHome(i, block, loads);
                }
            }
            if (home != block) {
                code.move(home, afterIncomingCopies(home), i);
            }
            memoryChangesLater |= code.has(i, Effects.STORES | Effects.ORDERED);
            for (int operand = code.firstOperand(i); operand < code.endOperand(i); operand++) {
                if (code.isUse(operand)) {
                    noteUse(code.reg(operand), home);
                }
            }
        }
    }

    /// A load only goes to the start of a block that this one alone leads to. Nothing goes into
    /// another loop.
    private Block bestHome(int instruction, Block block, boolean loads) {
        int[] order = flow.dominators.treeOrder();
        int last = order[lastUse[code.rd(instruction)]];
        int candidate = order[firstUse[code.rd(instruction)]];
        int loop = flow.loops.loopOf(block.id);
        Block best = block;
        for (int steps = 0; candidate != block.id && steps < MAX_DISTANCE; steps++) {
            Block place = flow.block(candidate);
            int placeLoop = flow.loops.loopOf(candidate);
            boolean leaves =
                    canLeaveLoop(instruction)
                            && (placeLoop == NO_LOOP || flow.loops.contains(placeLoop, block.id));
            if (place.frequency < RARER * best.frequency
                    && (placeLoop == loop || leaves)
                    && flow.dominators.dominates(candidate, last)
                    && (!loads
                            || (place.predecessorCount() == 1 && place.predecessor(0) == block))) {
                best = place;
            }
            candidate = flow.dominators.immediate(candidate);
        }
        return best;
    }

    /// Reading a loop's variable after the loop would keep its old value alive beside the new one,
    /// unless an offset can make up for the step.
    private boolean canLeaveLoop(int instruction) {
        for (int operand = code.firstOperand(instruction) + 1;
                operand < code.endOperand(instruction);
                operand++) {
            int reg = code.reg(operand);
            if (Reg.isVirtual(reg)
                    && code.op(code.definition(reg)) == Op.PHI
                    && flow.loops.isHeader(code.block(code.definition(reg)).id)) {
                return code.is(instruction, ADDI);
            }
        }
        return true;
    }

    private int afterIncomingCopies(Block block) {
        int position = block.afterPhis();
        while (code.op(position) == Op.COPY && Reg.isPhysical(code.rs1(position))) {
            position = code.next(position);
        }
        return position;
    }
}
