package dev.rivet.compiler.optimize.debug;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Metadata.DebugRecord;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// Turns [Bindings] into debug records: one for each difference between a state and the one before.
final class RecordWriter {
    /// The state from one instruction on.
    private record Change(int place, List<Binding> state) {}

    private final Bindings bindings;
    private final Body body;
    private final Dominators dominators;

    /// Each instruction's position in its block.
    private final int[] ranks;

    /// By block. The first is at its start.
    private final Map<Integer, List<Change>> changes = new HashMap<>();

    RecordWriter(Bindings bindings) {
        this.bindings = bindings;
        body = bindings.body;
        dominators = new Dominators(body);
        ranks = new int[body.valueCount()];
    }

    void run() {
        for (Binding declaration : bindings.declarations()) {
            declare(declaration);
        }
        for (int block : dominators.reversePostorder()) {
            changes.put(block, findChanges(block));
        }
        for (int block : dominators.reversePostorder()) {
            List<List<Binding>> before = arriving(block);
            for (Change change : changesIn(block)) {
                write(before, change);
                before = List.of(change.state);
            }
        }
    }

    /// Just after the address is computed.
    private void declare(Binding declaration) {
        int address = declaration.value();
        int block = body.block(address);
        int place =
                block == NONE || body.isPhi(address)
                        ? startOf(block == NONE ? body.entry() : block)
                        : body.next(address);
        if (place != NONE) {
            body.debugTrail().add(place, declaration.toRecord("declare", body));
        }
    }

    private int startOf(int block) {
        int first = body.firstAfterPhis(block);
        return body.op(first) == Op.LANDINGPAD ? body.next(first) : first;
    }

    private List<Change> changesIn(int block) {
        return Objects.requireNonNull(changes.get(block));
    }

    private List<List<Binding>> arriving(int block) {
        var states = new ArrayList<List<Binding>>();
        for (int edge = 0; edge < body.predecessorCount(block); edge++) {
            if (dominators.isReachable(body.predecessor(block, edge))) {
                states.add(changesIn(body.predecessor(block, edge)).getLast().state);
            }
        }
        return states.isEmpty() ? List.of(Bindings.NOTHING) : states;
    }

    /// What comes before a block's first location has the state of that. A block with no location
    /// keeps that of its sole predecessor.
    @SuppressWarnings("ReferenceEquality") // instructions share a state
    private List<Change> findChanges(int block) {
        int rank = 0;
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            ranks[value] = rank++;
        }
        var found = new ArrayList<Change>();
        int start = startOf(block);
        List<Binding> last = null;
        for (int value = start; value != NONE; value = body.next(value)) {
            List<Binding> state = bindings.stateAt(value);
            if (state != null && state != last) {
                if (last == null && value != start) {
                    found.add(new Change(start, available(state, start)));
                }
                found.add(new Change(value, available(state, value)));
                last = state;
            }
        }
        if (found.isEmpty()) {
            boolean continues = body.predecessorCount(block) == 1 && block != body.entry();
            found.add(new Change(start, continues ? arriving(block).getFirst() : Bindings.NOTHING));
        }
        return found;
    }

    /// The bindings whose values have been computed on every way to `place`.
    private List<Binding> available(List<Binding> state, int place) {
        var kept = new ArrayList<Binding>(state.size());
        for (Binding binding : state) {
            Binding current = binding.current(body);
            if (current != null && (current.number() != null || precedes(current.value(), place))) {
                kept.add(current);
            }
        }
        return kept;
    }

    private boolean precedes(int value, int place) {
        int home = body.block(value);
        if (home == body.block(place)) {
            return ranks[value] < ranks[place];
        }
        return home == NONE
                || (dominators.isReachable(home) && dominators.dominates(home, body.block(place)));
    }

    /// A subject that only some paths know of is lost where they join, and needs no record.
    private void write(List<List<Binding>> before, Change change) {
        var now = new HashMap<Subject, Binding>();
        for (Binding binding : change.state) {
            now.put(binding.subject(), binding);
        }
        var unchanged = new HashMap<>(now);
        for (List<Binding> state : before) {
            var agreed = new HashMap<Subject, Binding>();
            for (Binding old : state) {
                Binding current = unchanged.get(old.subject());
                if (current != null && current.saysTheSameAs(old)) {
                    agreed.put(old.subject(), current);
                }
            }
            unchanged = agreed;
        }
        for (Binding old : before.getFirst()) {
            if (!now.containsKey(old.subject())) {
                List<Integer> lost = List.of(body.poison(Type.I32));
                body.debugTrail()
                        .add(change.place, new DebugRecord("value", lost, old.subject().operands));
            }
        }
        for (Binding binding : change.state) {
            if (!unchanged.containsKey(binding.subject())) {
                body.debugTrail().add(change.place, binding.toRecord("value", body));
            }
        }
    }
}
