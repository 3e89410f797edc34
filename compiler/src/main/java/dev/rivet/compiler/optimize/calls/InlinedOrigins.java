package dev.rivet.compiler.optimize.calls;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.debug.Bindings;
import dev.rivet.compiler.optimize.debug.Inlining;
import dev.rivet.compiler.optimize.edit.Callee;
import dev.rivet.compiler.optimize.edit.Cloner;
import dev.rivet.compiler.optimize.edit.LoopHints;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Body;
import dev.rivet.ir.Metadata;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Gives inlined code source locations that say through which call it was reached.
final class InlinedOrigins {
    private static final String INLINED_AT = "inlinedAt";
    private static final String LOCATION = "DILocation";

    private final Body body;
    private final Bindings bindings;
    private final int call;
    private final boolean keepsRecords;

    /// The call's own location. It is distinct, which tells two calls on one line apart.
    private final Metadata.@Nullable Node site;

    private final Map<Metadata, Metadata.Node> moved = new HashMap<>();

    InlinedOrigins(Routine routine, int call) {
        this.body = routine.body();
        this.bindings = routine.bindings();
        this.call = call;
        this.keepsRecords = !routine.isOptimized();
        Metadata.Node location = body.debugLocation(call);
        site = location == null ? null : copy(location, true, location.field(INLINED_AT));
    }

    void apply(Callee callee, Cloner cloner) {
        Body code = callee.body;
        boolean described = code.function().metadata().get("dbg") != null;
        if (site == null && !described) {
            return;
        }
        Inlining variables =
                site == null || !described || keepsRecords
                        ? null
                        : new Inlining(
                                bindings,
                                call,
                                callee.bindings,
                                cloner::valueIfAny,
                                location -> Objects.requireNonNull(relocate(location)));
        for (int block : callee.order()) {
            for (int value = code.first(block); value != NONE; value = code.next(value)) {
                Metadata.Node location =
                        described ? relocate(code.debugLocation(value)) : body.debugLocation(call);
                body.setDebugLocation(cloner.value(value), location);
                if (variables != null) {
                    variables.carry(value, cloner.value(value));
                }
                if (keepsRecords && site != null && !code.debugRecords(value).isEmpty()) {
                    copyRecords(code, value, cloner);
                }
            }
            dropLoopLocations(cloner.value(code.last(block)));
        }
    }

    private Metadata.@Nullable Node relocate(Metadata.@Nullable Node location) {
        if (location == null || site == null) {
            return null;
        }
        var chain = new ArrayList<Metadata.Node>();
        Metadata link = location;
        while (link instanceof Metadata.Node node
                && !moved.containsKey(node)
                && !chain.contains(node)) {
            chain.add(node);
            link = node.field(INLINED_AT);
        }
        Metadata.Node outer = moved.getOrDefault(link, site);
        for (Metadata.Node node : chain.reversed()) {
            outer = copy(node, node.isDistinct(), outer);
            moved.put(node, outer);
        }
        return outer;
    }

    private static Metadata.Node copy(
            Metadata.Node location, boolean distinct, @Nullable Metadata inlinedAt) {
        var keys = new ArrayList<>(location.keys());
        var operands = new ArrayList<>(location.operands());
        int index = keys.indexOf(INLINED_AT);
        if (inlinedAt != null && index >= 0) {
            operands.set(index, inlinedAt);
        } else if (inlinedAt != null) {
            keys.add(INLINED_AT);
            operands.add(inlinedAt);
        }
        var copy = new Metadata.Node();
        copy.define(LOCATION, distinct, keys, operands);
        return copy;
    }

    private void copyRecords(Body code, int value, Cloner cloner) {
        var records = new ArrayList<Metadata.DebugRecord>();
        for (Metadata.DebugRecord record : code.debugRecords(value)) {
            var values = new ArrayList<Integer>();
            for (int original : record.values()) {
                int current = code.current(original);
                int copy = current == NONE ? NONE : cloner.valueIfAny(current);
                values.add(copy == NONE ? body.poison(code.type(original)) : copy);
            }
            var operands = new ArrayList<>(record.operands());
            if (operands.getLast() instanceof Metadata.Node location) {
                operands.set(operands.size() - 1, Objects.requireNonNull(relocate(location)));
                records.add(new Metadata.DebugRecord(record.kind(), values, operands));
            }
        }
        body.setDebugRecords(cloner.value(value), records);
    }

    private void dropLoopLocations(int terminator) {
        Metadata.Node loop = body.metadata(terminator).get(LoopHints.KIND);
        if (loop != null) {
            var kept = new ArrayList<Metadata>();
            for (Metadata operand : loop.operands()) {
                if (operand != loop
                        && !(operand instanceof Metadata.Node node
                                && node.kind().equals(LOCATION))) {
                    kept.add(operand);
                }
            }
            LoopHints.set(body, terminator, kept);
        }
    }
}
