package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Copies blocks, within a body or from another. An edge between copied blocks is copied too. One
/// that leaves them keeps its target, and none enters them.
public final class Cloner {
    private final Body from;
    private final Body to;

    // Each copy plus one, so that 0 is none.
    private int[] values;
    private int[] blocks;

    public Cloner(Body from, Body to) {
        this.from = from;
        this.to = to;
        this.values = new int[from.valueCount()];
        this.blocks = new int[from.blockCount()];
    }

    /// Copies `body` without the numbers of removed values; null if its blocks must keep theirs.
    static @Nullable Cloner compact(Body body) {
        var order = new IntList();
        int count = 0;
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            if (body.isAddressTaken(block)) {
                return null;
            }
            order.add(block);
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                count++;
            }
        }
        var copy = new Body(body.function(), body.layout(), 2 * count);
        var cloner = new Cloner(body, copy);
        for (int i = 0; i < body.parameterCount(); i++) {
            cloner.map(body.parameter(i), copy.parameter(i));
            copy.setName(copy.parameter(i), body.name(body.parameter(i)));
        }
        cloner.copy(order.toArray(), NONE);
        return cloner;
    }

    Body target() {
        return to;
    }

    /// Like [#value], but `NONE` for what was not copied and is no constant.
    public int valueIfAny(int value) {
        boolean copied = value < values.length && values[value] != 0;
        return copied || from.isConstant(value) ? value(value) : NONE;
    }

    /// Makes copies use `replacement` for `value`.
    public void map(int value, int replacement) {
        if (value >= values.length) {
            values = Arrays.copyOf(values, from.valueCount() * 3 / 2);
        }
        values[value] = replacement + 1;
    }

    /// What copies use for `value`.
    public int value(int value) {
        if (value < values.length && values[value] != 0) {
            return values[value] - 1;
        } else if (from == to) {
            return value;
        }
        map(value, to.leafLike(from, value));
        return values[value] - 1;
    }

    /// The copy of `block`; without one, `block` itself.
    public int block(int block) {
        return block < blocks.length && blocks[block] != 0 ? blocks[block] - 1 : block;
    }

    /// Copies `originals`, and lays them out in that order after the block `previous`.
    public void copy(int[] originals, int previous) {
        if (blocks.length < from.blockCount()) {
            blocks = Arrays.copyOf(blocks, from.blockCount() * 3 / 2);
        }
        int last = previous;
        for (int block : originals) {
            last = to.addBlockAfter(last);
            blocks[block] = last + 1;
            to.setBlockName(last, from.blockName(block));
            for (int value = from.first(block); value != NONE; value = from.next(value)) {
                int copy = to.createLike(from, value);
                to.setName(copy, from.name(value));
                to.insert(copy, last, NONE);
                map(value, copy);
            }
        }
        for (int block : originals) {
            for (int value = from.firstAfterPhis(block); value != NONE; value = from.next(value)) {
                int copy = value(value);
                for (int i = 0, count = from.operandCount(value); i < count; i++) {
                    to.addOperand(copy, value(from.operand(value, i)));
                }
            }
            copyEdges(block);
        }
    }

    private void copyEdges(int block) {
        for (int i = 0; i < from.successorCount(block); i++) {
            int target = from.successor(block, i);
            int oldEdge = from.indexInSuccessor(block, i);
            to.addEdge(block(block), block(target));
            int edge = to.indexInSuccessor(block(block), i);
            for (int phi = from.first(target); from.isPhi(phi); phi = from.next(phi)) {
                to.setOperand(value(phi), edge, value(from.operand(phi, oldEdge)));
            }
        }
    }

    /// Forgets the copies of `originals`, so that others can be made.
    public void forget(int[] originals) {
        for (int block : originals) {
            blocks[block] = 0;
            for (int value = from.first(block); value != NONE; value = from.next(value)) {
                values[value] = 0;
            }
        }
    }
}
