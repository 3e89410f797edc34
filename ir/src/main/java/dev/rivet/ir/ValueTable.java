package dev.rivet.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The first layer of a [Body]: its values, their operands and their uses.
///
/// A value is an index into parallel arrays, and is never reused. Its operands are a run of *uses*
/// in one pool, and the uses of each value form a doubly linked list through that pool, so every
/// edit here takes constant time for each use that it touches.
public abstract sealed class ValueTable permits LeafTable {
    /// No value, block or use.
    public static final int NONE = -1;

    // The fields of a value in `values`.
    private static final int OPERANDS = 0;
    private static final int OPERAND_COUNT = 1;
    private static final int OPERAND_ROOM = 2;
    private static final int FIRST_USE = 3;
    private static final int FLAGS = 4;
    private static final int POSITION = 5;
    private static final int REPLACEMENT = 6;
    static final int BLOCK = 7;
    static final int PREVIOUS = 8;
    static final int NEXT = 9;
    static final int VALUE_FIELDS = 10;

    // The fields of a use in `uses`. A use is named by the index of its first field.
    private static final int USED = 0;
    private static final int USER = 1;
    private static final int NEXT_USE = 2;
    private static final int PREVIOUS_USE = 3;
    private static final int USE_FIELDS = 4;

    int[] values;
    long[] immediates;
    @Nullable Object[] details;
    private Op[] ops;
    private Type[] types;
    private int valueCount;
    private int[] uses;
    private int usesEnd;
    private long operandsSet;

    ValueTable(int expectedValues) {
        int room = Math.max(16, expectedValues);
        values = new int[room * VALUE_FIELDS];
        immediates = new long[room];
        details = new Object[room];
        ops = new Op[room];
        types = new Type[room];
        uses = new int[room * 2 * USE_FIELDS];
    }

    ValueTable(ValueTable original) {
        // Passes add values at once, so leave room for them.
        int room = original.valueCount + original.valueCount / 2 + 16;
        values = Arrays.copyOf(original.values, room * VALUE_FIELDS);
        immediates = Arrays.copyOf(original.immediates, room);
        details = Arrays.copyOf(original.details, room);
        ops = Arrays.copyOf(original.ops, room);
        types = Arrays.copyOf(original.types, room);
        valueCount = original.valueCount;
        uses = Arrays.copyOf(original.uses, original.usesEnd + original.usesEnd / 2 + 64);
        usesEnd = original.usesEnd;
    }

    /// A bound for tables indexed by value. It counts removed values too.
    public final int valueCount() {
        return valueCount;
    }

    /// How often an operand has been set or added, which shows whether that has happened since.
    public final long operandsSet() {
        return operandsSet;
    }

    public final Op op(int value) {
        return ops[value];
    }

    public final Type type(int value) {
        return types[value];
    }

    /// A union of [Flags].
    public final int flags(int value) {
        return values[value * VALUE_FIELDS + FLAGS];
    }

    /// Whether any of `flags` is set.
    public final boolean has(int value, int flags) {
        return (values[value * VALUE_FIELDS + FLAGS] & flags) != 0;
    }

    /// Its byte offset in the source, for [IrModule#locate]; negative if it has none.
    public final int position(int value) {
        return values[value * VALUE_FIELDS + POSITION];
    }

    public final void setOp(int value, Op op) {
        ops[value] = op;
    }

    /// Changes the type of an instruction or a parameter. Constants are shared, and keep theirs.
    public final void setType(int value, Type type) {
        types[value] = type;
    }

    public final void setFlags(int value, int flags) {
        values[value * VALUE_FIELDS + FLAGS] = flags;
    }

    public final void setPosition(int value, int position) {
        values[value * VALUE_FIELDS + POSITION] = position;
    }

    /// A new value that is in no block yet, with no operands but with room for some.
    public final int create(Op op, Type type, int operandRoom) {
        if (valueCount == ops.length) {
            grow();
        }
        int value = valueCount++;
        ops[value] = op;
        types[value] = type;
        int at = value * VALUE_FIELDS;
        int[] fields = values;
        fields[at + OPERANDS] = reserve(operandRoom);
        fields[at + OPERAND_ROOM] = operandRoom;
        fields[at + FIRST_USE] = NONE;
        fields[at + POSITION] = NONE;
        fields[at + REPLACEMENT] = NONE;
        fields[at + BLOCK] = NONE;
        fields[at + PREVIOUS] = NONE;
        fields[at + NEXT] = NONE;
        return value;
    }

    private void grow() {
        int room = valueCount * 2;
        values = Arrays.copyOf(values, room * VALUE_FIELDS);
        immediates = Arrays.copyOf(immediates, room);
        details = Arrays.copyOf(details, room);
        ops = Arrays.copyOf(ops, room);
        types = Arrays.copyOf(types, room);
    }

    private int reserve(int count) {
        int start = usesEnd;
        usesEnd += count * USE_FIELDS;
        if (usesEnd > uses.length) {
            uses = Arrays.copyOf(uses, usesEnd * 2);
        }
        return start;
    }

    public final int operandCount(int value) {
        return values[value * VALUE_FIELDS + OPERAND_COUNT];
    }

    public final int operand(int value, int index) {
        assert index < operandCount(value);
        return uses[values[value * VALUE_FIELDS + OPERANDS] + index * USE_FIELDS];
    }

    /// A copy of the operands, from `from` on.
    public final int[] operands(int value, int from) {
        var operands = new int[operandCount(value) - from];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = operand(value, from + i);
        }
        return operands;
    }

    public final void setOperand(int value, int index, int operand) {
        assert index < operandCount(value);
        int use = values[value * VALUE_FIELDS + OPERANDS] + index * USE_FIELDS;
        unlink(use);
        link(use, value, operand);
    }

    /// Replaces all the operands.
    public final void setOperands(int value, int... operands) {
        truncateOperands(value, 0);
        for (int operand : operands) {
            addOperand(value, operand);
        }
    }

    public final void addOperand(int value, int operand) {
        int at = value * VALUE_FIELDS;
        int count = values[at + OPERAND_COUNT];
        if (count == values[at + OPERAND_ROOM]) {
            moveOperands(value, count * 2 + 2);
        }
        values[at + OPERAND_COUNT] = count + 1;
        link(values[at + OPERANDS] + count * USE_FIELDS, value, operand);
    }

    /// Drops all but the first `count` operands.
    public final void truncateOperands(int value, int count) {
        int at = value * VALUE_FIELDS;
        for (int i = values[at + OPERAND_COUNT] - 1; i >= count; i--) {
            unlink(values[at + OPERANDS] + i * USE_FIELDS);
        }
        values[at + OPERAND_COUNT] = count;
    }

    /// Drops one operand, and moves the last into its place.
    final void swapRemoveOperand(int value, int index) {
        int last = operandCount(value) - 1;
        setOperand(value, index, operand(value, last));
        truncateOperands(value, last);
    }

    private void moveOperands(int value, int room) {
        int at = value * VALUE_FIELDS;
        int from = values[at + OPERANDS];
        int to = reserve(room);
        for (int i = 0; i < values[at + OPERAND_COUNT]; i++) {
            unlink(from + i * USE_FIELDS);
            link(to + i * USE_FIELDS, value, uses[from + i * USE_FIELDS + USED]);
        }
        values[at + OPERANDS] = to;
        values[at + OPERAND_ROOM] = room;
    }

    private void link(int use, int user, int used) {
        operandsSet++;
        int head = used * VALUE_FIELDS + FIRST_USE;
        int next = values[head];
        int[] pool = uses;
        pool[use + USED] = used;
        pool[use + USER] = user;
        pool[use + NEXT_USE] = next;
        pool[use + PREVIOUS_USE] = NONE;
        if (next != NONE) {
            pool[next + PREVIOUS_USE] = use;
        }
        values[head] = use;
    }

    private void unlink(int use) {
        int next = uses[use + NEXT_USE];
        int previous = uses[use + PREVIOUS_USE];
        if (previous == NONE) {
            values[uses[use + USED] * VALUE_FIELDS + FIRST_USE] = next;
        } else {
            uses[previous + NEXT_USE] = next;
        }
        if (next != NONE) {
            uses[next + PREVIOUS_USE] = previous;
        }
    }

    /// The start of a walk over the uses of `value`, which ends at [#NONE].
    public final int firstUse(int value) {
        return values[value * VALUE_FIELDS + FIRST_USE];
    }

    public final int nextUse(int use) {
        return uses[use + NEXT_USE];
    }

    public final int user(int use) {
        return uses[use + USER];
    }

    /// Which of its user's operands `use` is.
    public final int operandIndex(int use) {
        return (use - values[user(use) * VALUE_FIELDS + OPERANDS]) / USE_FIELDS;
    }

    public final boolean isUsed(int value) {
        return firstUse(value) != NONE;
    }

    public final boolean hasOneUse(int value) {
        int use = firstUse(value);
        return use != NONE && nextUse(use) == NONE;
    }

    /// Makes every user of `value` use `replacement` instead.
    public final void replaceUses(int value, int replacement) {
        if (value == replacement) {
            return;
        }
        for (int use = firstUse(value); use != NONE; use = firstUse(value)) {
            unlink(use);
            link(use, user(use), replacement);
        }
        values[value * VALUE_FIELDS + REPLACEMENT] = replacement;
        values[replacement * VALUE_FIELDS + REPLACEMENT] = NONE;
    }

    /// What the uses of `value` were last given instead, or [#NONE].
    final int replacement(int value) {
        return values[value * VALUE_FIELDS + REPLACEMENT];
    }

    /// What now stands for `value`, after any replacements; [#NONE] if it was simply removed.
    public final int current(int value) {
        int current = value;
        while (values[current * VALUE_FIELDS + BLOCK] == NONE) {
            int replacement = values[current * VALUE_FIELDS + REPLACEMENT];
            if (replacement == NONE) {
                return ops[current].isLeaf() ? current : NONE;
            }
            current = replacement;
        }
        return current;
    }
}
