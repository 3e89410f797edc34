package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Dominators;

/// Finds an earlier instruction that computes the same as a new one.
///
/// Instructions must be offered in a preorder of the dominator tree. Then an entry that does not
/// dominate the new instruction never dominates a later one, and can be overwritten.
public final class ValueNumbers {
    private static final int GOLDEN_RATIO = 0x9e3779b9;

    private final Body body;
    private final Dominators dominators;

    /// An open hash table of values, each stored plus one so that 0 is a free slot.
    private int[] table;

    private int count;

    public ValueNumbers(Body body, Dominators dominators) {
        this.body = body;
        this.dominators = dominators;
        this.table = new int[2 * Integer.highestOneBit(body.valueCount() + 8)];
    }

    /// The equal of `value` that dominates it; if there is none, `value` is recorded and returned.
    public int find(int value) {
        int slot = slotOf(value);
        int known = table[slot] - 1;
        if (known != NONE && dominators.dominates(body.block(known), body.block(value))) {
            return known;
        }
        table[slot] = value + 1;
        if (known == NONE && 2 * ++count > table.length) {
            grow();
        }
        return value;
    }

    private int slotOf(int value) {
        int hash = body.op(value).ordinal();
        for (int i = body.operandCount(value) - 1; i >= 0; i--) {
            // A sum of squares, so that the order of operands does not matter.
            int mixed = (body.operand(value, i) + 1) * GOLDEN_RATIO;
            hash += mixed * (mixed >>> Short.SIZE | 1);
        }
        int slot = (hash ^ hash >>> Short.SIZE) & (table.length - 1);
        while (table[slot] != 0 && !areEqual(table[slot] - 1, value)) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private boolean areEqual(int known, int value) {
        Op op = body.op(value);
        int operands = body.operandCount(value);
        if (body.op(known) != op
                || body.block(known) == NONE
                || body.operandCount(known) != operands
                || !(op == Op.CALL
                        ? body.type(known).equals(body.type(value))
                        : body.isSameOperation(known, value))) {
            return false;
        }
        boolean swapped = op.isCommutative() && body.operand(known, 0) != body.operand(value, 0);
        for (int i = 0; i < operands; i++) {
            if (body.operand(known, swapped && i < 2 ? 1 - i : i) != body.operand(value, i)) {
                return false;
            }
        }
        return true;
    }

    private void grow() {
        int[] old = table;
        table = new int[2 * old.length];
        for (int entry : old) {
            if (entry != 0 && body.block(entry - 1) != NONE) {
                table[slotOf(entry - 1)] = entry;
            }
        }
    }
}
