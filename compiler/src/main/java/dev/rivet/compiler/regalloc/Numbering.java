package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import java.util.List;

/// Puts a function's instructions on a line, and lists the operands that name virtual registers.
///
/// Each instruction has two *positions*: it reads at an even one and writes at the odd one after
/// it, except that an early result is written at the even one. Moves are added just before an even
/// position. Each block starts with two positions of its own, so that what is live on entry can be
/// told from what is moved there first.
///
/// *Mentions* of virtual registers are numbered in the order of their positions.
final class Numbering {
    final Code code;
    final List<Block> blocks;

    /// All positions are below this.
    final int limit;

    final int mentionCount;

    private final int[] instructions;
    private final Block[] blockOfStep;
    private final int[] firstMentions;
    private final int[] starts;
    private final int[] ends;
    private final float[] weights;
    private final int[] mentionOperands;
    private final int[] mentionPositions;
    private int mentions;

    Numbering(MachineFunction function) {
        code = function.code;
        blocks = function.reversePostorder();
        int capacity = code.limit() + blocks.size() + 1;
        instructions = new int[capacity];
        blockOfStep = new Block[capacity];
        firstMentions = new int[capacity];
        starts = new int[function.blockLimit()];
        ends = new int[function.blockLimit()];
        weights = new float[function.blockLimit()];
        mentionOperands = new int[code.operandLimit()];
        mentionPositions = new int[code.operandLimit()];
        int step = 0;
        for (Block block : blocks) {
            weights[block.id] = function.weightOf(block.frequency);
            step = number(block, step);
        }
        firstMentions[step] = mentions;
        limit = 2 * step;
        mentionCount = mentions;
    }

    private int number(Block block, int firstStep) {
        int step = firstStep;
        starts[block.id] = 2 * step;
        instructions[step] = Code.END;
        firstMentions[step] = mentions;
        blockOfStep[step++] = block;
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            instructions[step] = i;
            firstMentions[step] = mentions;
            blockOfStep[step] = block;
            listMentions(i, 2 * step++);
        }
        ends[block.id] = 2 * step;
        return step;
    }

    private void listMentions(int i, int position) {
        int first = code.firstOperand(i);
        int end = code.endOperand(i);
        int firstDef = end;
        int lastDef = first - 1;
        for (int o = first; o < end; o++) {
            if (code.reg(o) < Reg.UNITS) {
                continue;
            }
            if (code.isUse(o)) {
                addMention(o, position);
            } else {
                firstDef = Math.min(firstDef, o);
                lastDef = o;
            }
        }
        if (firstDef == lastDef) {
            addMention(lastDef, code.role(lastDef) == Code.DEF ? position + 1 : position);
        } else {
            listDefs(firstDef, lastDef, Code.EARLY_DEF, position);
            listDefs(firstDef, lastDef, Code.DEF, position + 1);
        }
    }

    private void listDefs(int first, int last, int role, int position) {
        for (int o = first; o <= last; o++) {
            if (Reg.isVirtual(code.reg(o)) && code.role(o) == role) {
                addMention(o, position);
            }
        }
    }

    private void addMention(int operand, int position) {
        mentionOperands[mentions] = operand;
        mentionPositions[mentions++] = position;
    }

    /// The even position of the instruction that has `position`.
    static int before(int position) {
        return position & ~1;
    }

    /// The even position that follows the instruction that has `position`.
    static int after(int position) {
        return (position | 1) + 1;
    }

    /// [Code#END] at the start of a block, and where an instruction was deleted.
    int instructionAt(int position) {
        return instructions[position >> 1];
    }

    /// The first instruction at or after `position`, which is a gap.
    int nextInstruction(int position) {
        int step = position >> 1;
        while (instructions[step] == Code.END) {
            step++;
        }
        return instructions[step];
    }

    /// Whether a move can be added just before `position`.
    boolean isGap(int position) {
        return (position & 1) == 0 && position < limit && position != start(blockAt(position));
    }

    void delete(int position) {
        code.remove(instructions[position >> 1]);
        instructions[position >> 1] = Code.END;
    }

    Block blockAt(int position) {
        return blockOfStep[position >> 1];
    }

    int start(Block block) {
        return starts[block.id];
    }

    int end(Block block) {
        return ends[block.id];
    }

    /// The first position in `block` before which a move can be added.
    int firstGap(Block block) {
        return starts[block.id] + 2;
    }

    /// The position of the terminator: the last before which a move can be added.
    int lastGap(Block block) {
        return ends[block.id] - 2;
    }

    /// What one more instruction in `block` costs.
    float weight(Block block) {
        return weights[block.id];
    }

    float weightAt(int position) {
        return weights[blockOfStep[position >> 1].id];
    }

    /// What it costs to store `value` after each of its definitions.
    float defWeight(Interval value) {
        float weight = 0;
        for (int k = 0; k < value.mentionCount; k++) {
            weight += isDef(value.mentions[k]) ? weightAt(position(value.mentions[k])) : 0;
        }
        return weight;
    }

    int operand(int mention) {
        return mentionOperands[mention];
    }

    int position(int mention) {
        return mentionPositions[mention];
    }

    int instruction(int mention) {
        return instructions[mentionPositions[mention] >> 1];
    }

    boolean isDef(int mention) {
        return code.isDef(mentionOperands[mention]);
    }

    /// The mention of `operand`, which names a virtual register, in the instruction at `position`.
    int mentionOf(int position, int operand) {
        int mention = firstMentions[position >> 1];
        while (mentionOperands[mention] != operand) {
            mention++;
        }
        return mention;
    }
}
