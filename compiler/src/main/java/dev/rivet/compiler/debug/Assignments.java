package dev.rivet.compiler.debug;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Which [Assignment] is in force, for each part of each variable, at each instruction of the SSA
/// form. One is in force if it is the last for that part on every path.
final class Assignments {
    /// The number of an assignment that says nothing.
    static final int LOST = 0;

    /// Each variable's parts, as positions in a state, by their offset.
    final Map<Local, List<Integer>> parts = new LinkedHashMap<>();

    private final Body body;
    private final List<Assignment> all = new ArrayList<>();
    private final Map<Assignment, Integer> numbers = new HashMap<>();
    private final IntList partOf = new IntList();

    /// For each part, an assignment that shows its extent.
    private final List<Assignment> extents = new ArrayList<>();

    private final IntList initial = new IntList();

    /// Each block's assignments in order, and how many of them precede each instruction.
    private final IntList[] sequences;

    private final int[] preceding;
    private final int[][] entries;

    // Where [#at] was last asked for, and how to step back from there.
    private int[] state = {};
    private int block = NONE;
    private final IntList undo = new IntList();
    private final IntList marks = new IntList();

    Assignments(Body body) {
        this.body = body;
        sequences = new IntList[body.blockCount()];
        entries = new int[sequences.length][];
        preceding = new int[body.valueCount()];
        for (int b = 0; b < sequences.length; b++) {
            sequences[b] = new IntList();
        }
    }

    /// Adds one that holds from the function's start.
    void declare(Assignment assignment) {
        initial.add(number(assignment));
    }

    /// Adds one that takes effect before `instruction`. They must come in their block's order.
    void add(Assignment assignment, int instruction) {
        IntList sequence = sequences[body.block(instruction)];
        sequence.add(number(assignment));
        preceding[instruction] = sequence.size();
    }

    private int number(Assignment assignment) {
        Integer known = numbers.putIfAbsent(assignment, all.size() + 1);
        if (known == null) {
            all.add(assignment);
            partOf.add(part(assignment));
        }
        return known == null ? all.size() : known;
    }

    private int part(Assignment assignment) {
        List<Integer> own = parts.computeIfAbsent(assignment.variable(), _ -> new ArrayList<>());
        int at = 0;
        for (int part : own) {
            Assignment extent = extents.get(part);
            if (extent.offset() == assignment.offset() && extent.bits() == assignment.bits()) {
                return part;
            }
            at += extent.offset() <= assignment.offset() ? 1 : 0;
        }
        own.add(at, extents.size());
        extents.add(assignment);
        return extents.size() - 1;
    }

    int partCount() {
        return extents.size();
    }

    Assignment get(int number) {
        return all.get(number - 1);
    }

    /// States only lose assignments, so this ends.
    void solve() {
        state = new int[partCount()];
        for (int k = 0; k < initial.size(); k++) {
            apply(initial.get(k));
        }
        entries[body.entry()] = state;
        int[] order = new BlockOrder(body).reversePostorder();
        var isStale = new boolean[entries.length];
        isStale[body.entry()] = true;
        for (boolean again = true; again; ) {
            again = false;
            Cancellation.check();
            for (int from : order) {
                if (isStale[from]) {
                    isStale[from] = false;
                    again |= propagate(from, isStale);
                }
            }
        }
        for (int b : order) {
            for (int value = body.first(b); body.next(value) != NONE; value = body.next(value)) {
                preceding[body.next(value)] =
                        Math.max(preceding[value], preceding[body.next(value)]);
            }
        }
    }

    private boolean propagate(int from, boolean[] isStale) {
        block = NONE;
        seek(from, sequences[from].size());
        boolean changed = false;
        for (int s = 0; s < body.successorCount(from); s++) {
            int to = body.successor(from, s);
            if (States.meet(entries, to, state)) {
                isStale[to] = true;
                changed = true;
            }
        }
        return changed;
    }

    /// The number of the assignment to each part before `instruction`. Valid until the next call.
    int @Nullable [] at(int instruction) {
        if (instruction == NONE
                || body.block(instruction) == NONE
                || entries[body.block(instruction)] == null) {
            return null;
        }
        seek(body.block(instruction), preceding[instruction]);
        return state;
    }

    private void seek(int target, int count) {
        if (target != block) {
            block = target;
            state = entries[target].clone();
            undo.clear();
            marks.clear();
        }
        while (marks.size() > count) {
            for (int mark = marks.removeLast(); undo.size() > mark; ) {
                int old = undo.removeLast();
                state[undo.removeLast()] = old;
            }
        }
        while (marks.size() < count) {
            marks.add(undo.size());
            apply(sequences[block].get(marks.size() - 1));
        }
    }

    private void apply(int number) {
        Assignment assignment = get(number);
        for (int part : parts.getOrDefault(assignment.variable(), List.of())) {
            if (extents.get(part).overlaps(assignment)) {
                undo.add(part);
                undo.add(state[part]);
                state[part] =
                        part == partOf.get(number - 1) && !assignment.operands().isEmpty()
                                ? number
                                : LOST;
            }
        }
    }
}
