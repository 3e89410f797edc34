package dev.rivet.compiler.optimize.debug;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Metadata.DebugRecord;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Turns a body's debug records into [Bindings]. A value record is in force where it is the last
/// for its subject on every path. One with several values only ends what was known.
final class RecordTaker {
    private record Assignment(Subject subject, @Nullable Binding binding) {}

    private final Bindings bindings;
    private final Body body;

    /// By the instruction that they come before.
    private final Map<Integer, List<Assignment>> assignments = new HashMap<>();

    private final Map<Integer, List<Binding>> entries = new HashMap<>();

    RecordTaker(Bindings bindings) {
        this.bindings = bindings;
        body = bindings.body;
    }

    void run() {
        for (int value = 0; value < body.valueCount(); value++) {
            List<DebugRecord> records = body.debugRecords(value);
            if (!records.isEmpty() && body.block(value) != NONE) {
                for (DebugRecord record : records) {
                    take(record, value);
                }
                body.setDebugRecords(value, List.of());
            }
        }
        if (!assignments.isEmpty()) {
            solve(new BlockOrder(body).reversePostorder());
        }
    }

    private void take(DebugRecord record, int before) {
        Subject subject = Subject.of(record);
        if (subject == null) {
            return;
        }
        Binding binding =
                record.values().size() == 1
                        ? new Binding(subject, record.values().getFirst()).current(body)
                        : null;
        if (!record.kind().equals("declare")) {
            assignments
                    .computeIfAbsent(before, _ -> new ArrayList<>())
                    .add(new Assignment(subject, binding));
        } else if (binding != null && binding.number() == null) {
            bindings.declare(binding);
        }
    }

    /// The state at a block's entry only shrinks, so this ends.
    private void solve(int[] order) {
        entries.put(body.entry(), Bindings.NOTHING);
        for (boolean changed = true; changed; ) {
            if (!bindings.affords(body.valueCount())) {
                return;
            }
            changed = false;
            for (int block : order) {
                List<Binding> exit = walk(block, false);
                for (int i = 0; i < body.successorCount(block); i++) {
                    changed |= meet(body.successor(block, i), exit);
                }
            }
        }
        for (int block : order) {
            walk(block, true);
        }
    }

    private List<Binding> walk(int block, boolean isFinal) {
        List<Binding> state = entries.getOrDefault(block, Bindings.NOTHING);
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            for (Assignment assignment : assignments.getOrDefault(value, List.of())) {
                state = Bindings.assigned(state, assignment.subject, assignment.binding);
            }
            if (isFinal) {
                bindings.setState(value, state);
            }
        }
        return state;
    }

    private boolean meet(int block, List<Binding> arriving) {
        List<Binding> known = entries.putIfAbsent(block, arriving);
        if (known == null) {
            return true;
        }
        Set<Binding> present = Collections.newSetFromMap(new IdentityHashMap<>());
        present.addAll(arriving);
        var common = new ArrayList<>(known);
        boolean shrinks = common.retainAll(present);
        if (shrinks) {
            entries.put(block, common);
        }
        return shrinks;
    }
}
