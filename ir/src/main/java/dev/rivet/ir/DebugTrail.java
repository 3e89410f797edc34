package dev.rivet.ir;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Metadata.DebugRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// A body's debug records, and what has become of the values that they name.
///
/// A record marks a place between two instructions, and stays there when they move or go. A pass
/// that only replaces values need do nothing more. One that changes what a value *is* says so with
/// [#redefined], [#exactOnlyIn] or [#split].
public final class DebugTrail {
    private final FlowGraph body;

    /// By the instruction that follows them, or by [#endOf] a block that has no terminator for now.
    private final Map<Integer, List<DebugRecord>> records = new HashMap<>();

    private final Map<Integer, Integer> exactBits = new HashMap<>();
    private final Map<Integer, int[]> parts = new HashMap<>();
    private boolean isFollowed;

    DebugTrail(FlowGraph body) {
        this.body = body;
    }

    void copyFrom(DebugTrail original) {
        records.putAll(original.records);
        exactBits.putAll(original.exactBits);
        parts.putAll(original.parts);
        isFollowed = original.isFollowed;
    }

    /// Whether nothing needs to know what becomes of values.
    public boolean isEmpty() {
        return records.isEmpty() && !isFollowed;
    }

    /// Keeps following values while the records are kept elsewhere.
    public void follow() {
        isFollowed = true;
    }

    List<DebugRecord> before(int value) {
        return records.isEmpty() ? List.of() : records.getOrDefault(value, List.of());
    }

    void set(int value, List<DebugRecord> list) {
        if (list.isEmpty()) {
            records.remove(value);
        } else {
            records.put(value, list);
        }
    }

    /// Adds a last record before `value`. The records there must be in a list that may grow, and
    /// that no other body has.
    public void add(int value, DebugRecord record) {
        records.computeIfAbsent(value, _ -> new ArrayList<>()).add(record);
    }

    /// `value` is about to leave its place.
    void leave(int value) {
        int next = body.next(value);
        move(value, next == NONE ? endOf(body.block(value)) : next);
    }

    /// `value` is about to be removed. What it truncates, extends or masks still has its low bits.
    void bequeath(int value) {
        Type type = body.type(value);
        if (body.operandCount(value) == 0
                || body.replacement(value) != NONE
                || parts.containsKey(value)
                || !type.isInteger()) {
            return;
        }
        int kept = keptBits(value);
        if (kept >= Byte.SIZE) {
            parts.put(value, new int[] {body.operand(value, 0)});
            if (body.op(value) != Op.TRUNC) {
                exactOnlyIn(value, kept);
            }
        }
    }

    /// How many low bits of an integer are those of its first operand.
    private int keptBits(int value) {
        int last = body.operand(value, body.operandCount(value) - 1);
        return switch (body.op(value)) {
            case TRUNC -> body.type(value).bits();
            case SEXT_INREG -> (int) body.intValue(last);
            case AND -> body.isInt(last) ? Long.numberOfTrailingZeros(~body.intValue(last)) : 0;
            default -> 0;
        };
    }

    /// `value` and all after it are about to leave their block.
    void stayBehind(int value) {
        if (!records.isEmpty()) {
            move(value, endOf(body.block(value)));
        }
    }

    /// `value` has just been put in its place, which is after any records there.
    void arrive(int value) {
        int next = body.next(value);
        if (!body.isPhi(value)) {
            move(next == NONE ? endOf(body.block(value)) : next, value);
        }
    }

    private static int endOf(int block) {
        return NONE - 1 - block;
    }

    private void move(int from, int to) {
        List<DebugRecord> moved = records.remove(from);
        if (moved != null) {
            List<DebugRecord> later = records.get(to);
            records.put(to, later == null ? moved : joined(moved, later));
        }
    }

    /// Of two values for one variable in one place, only the later counts. Dropping the other keeps
    /// a run of records short when the instructions between them go.
    private static List<DebugRecord> joined(List<DebugRecord> earlier, List<DebugRecord> later) {
        var all = new ArrayList<DebugRecord>(earlier.size() + later.size());
        for (DebugRecord record : earlier) {
            if (!record.isOverriddenBy(later.getFirst())) {
                all.add(record);
            }
        }
        all.addAll(later);
        return all;
    }

    /// `value` now computes something else than the records mean.
    public void redefined(int value) {
        exactOnlyIn(value, 0);
    }

    /// Only the low `bits` of `value` are still what the records mean.
    public void exactOnlyIn(int value, int bits) {
        if (!isEmpty()) {
            exactBits.put(value, Math.min(bits, exactBits.getOrDefault(value, bits)));
        }
    }

    /// The integer `value` lives on as `words`, lowest first. The last may have bits to spare.
    public void split(int value, int[] words) {
        if (!records.isEmpty()) {
            parts.put(value, words);
        }
    }

    /// What now has all the bits of `value` at its low end, or [ValueTable#NONE].
    public int holder(int value) {
        boolean isInPlace = body.block(value) != NONE && exactBits.isEmpty();
        return isInPlace ? value : holders(value, Integer.MAX_VALUE, Integer.MAX_VALUE)[0];
    }

    /// What now holds the low `bits` of `value`: one value, or several of `wordBits` each, lowest
    /// first. [ValueTable#NONE] stands for what is lost.
    public int[] holders(int value, long bits, int wordBits) {
        var found = new IntList();
        collect(value, bits, wordBits, found);
        return found.toArray();
    }

    private void collect(int value, long bits, int wordBits, IntList found) {
        int current = value;
        while (current != NONE && exactBits.getOrDefault(current, Integer.MAX_VALUE) >= bits) {
            int replacement = body.replacement(current);
            int[] words = parts.get(current);
            if (body.block(current) != NONE || (replacement == NONE && body.op(current).isLeaf())) {
                found.add(current);
                return;
            } else if (words != null && words.length > 1) {
                for (int i = 0; i < words.length && (long) i * wordBits < bits; i++) {
                    collect(
                            words[i],
                            Math.min(wordBits, bits - (long) i * wordBits),
                            wordBits,
                            found);
                }
                return;
            }
            current = words == null ? replacement : words[0];
        }
        found.add(NONE);
    }
}
