package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/// Where a function's source variables are, while it is being optimised.
///
/// Passes move, copy and remove code without a thought for debug records. So the records are taken
/// out first, and only those come back that hold wherever they are put: for a variable that is in
/// an `alloca` whose every store remains, or that is given one value, outside any loop.
public final class Bindings {
    private static final String VALUE = "value";
    private static final String DECLARE = "declare";

    /// The record of each variable that has just one.
    private final List<Metadata.DebugRecord> records = new ArrayList<>();

    /// The positions in `records` of the declarations, by `alloca`.
    private final Map<Integer, Integer> declared = new HashMap<>();

    private final Set<Integer> forgotten = new HashSet<>();

    /// The blocks that were in no cycle, by the numbers that they had when the records were taken.
    private BitSet runsOnce = new BitSet();

    Bindings() {}

    /// Takes all the records out of `body`.
    static Bindings takeFrom(Body body) {
        var bindings = new Bindings();
        var byVariable = new LinkedHashMap<Metadata, Metadata.@Nullable DebugRecord>();
        for (int value = 0; value < body.valueCount(); value++) {
            List<Metadata.DebugRecord> found = body.debugRecords(value);
            if (found.isEmpty() || body.block(value) == NONE) {
                continue;
            }
            if (byVariable.isEmpty()) {
                bindings.runsOnce = blocksOutsideCycles(body);
            }
            for (Metadata.DebugRecord record : found) {
                Metadata variable = record.operands().getFirst();
                boolean once =
                        record.kind().equals(DECLARE) || bindings.runsOnce.get(body.block(value));
                boolean sole =
                        once && record.values().size() == 1 && !byVariable.containsKey(variable);
                byVariable.put(variable, sole ? record : null);
            }
            body.setDebugRecords(value, List.of());
        }
        for (Metadata.DebugRecord record : byVariable.values()) {
            if (record != null) {
                bindings.add(record);
            }
        }
        return bindings;
    }

    /// The blocks that are not within the span of any edge that leads back.
    private static BitSet blocksOutsideCycles(Body body) {
        var search = new BlockOrder(body);
        int[] order = search.reversePostorder();
        int[] positions = search.ranks();
        var blocks = new BitSet();
        int earliest = order.length;
        for (int i = order.length - 1; i >= 0; i--) {
            for (int j = 0; j < body.successorCount(order[i]); j++) {
                earliest = Math.min(earliest, positions[body.successor(order[i], j)]);
            }
            blocks.set(order[i], earliest > i);
        }
        return blocks;
    }

    private void add(Metadata.DebugRecord record) {
        if (record.kind().equals(DECLARE)) {
            Integer earlier = declared.put(record.values().getFirst(), records.size());
            if (earlier != null) {
                forgotten.add(earlier);
            }
        }
        records.add(record);
    }

    /// The memory of `alloca` no longer holds its variable at all times.
    public void forget(int alloca) {
        Integer position = declared.remove(alloca);
        if (position != null) {
            forgotten.add(position);
        }
    }

    /// `blocks` are about to be copied, after which a value in them is only one of several.
    void forgetValuesIn(Body body, BitSet blocks) {
        for (int i = 0; i < records.size(); i++) {
            int value = body.current(records.get(i).values().getFirst());
            if (value != NONE && body.block(value) != NONE && blocks.get(body.block(value))) {
                forgotten.add(i);
            }
        }
    }

    public void forgetAll() {
        records.clear();
        declared.clear();
        forgotten.clear();
    }

    /// `alloca` is gone; its only store was of `value`, in `block`.
    public void promote(int alloca, int value, int block) {
        Integer position = declared.get(alloca);
        forget(alloca);
        if (position != null && runsOnce.get(block)) {
            List<Metadata> operands = records.get(position).operands();
            if (operands.get(1) instanceof Metadata.Node expression
                    && expression.operands().isEmpty()) {
                add(new Metadata.DebugRecord(VALUE, List.of(value), operands));
            }
        }
    }

    /// The same for a copy of `body`; `copies` gives `NONE` for what it lacks.
    Bindings translate(Body body, IntUnaryOperator copies) {
        var translated = new Bindings();

        for (int i = 0; i < records.size(); i++) {
            Metadata.DebugRecord record = records.get(i);
            int value = forgotten.contains(i) ? NONE : body.current(record.values().getFirst());
            int copy = value == NONE || isLost(body, value) ? NONE : copies.applyAsInt(value);
            if (copy != NONE) {
                translated.add(
                        new Metadata.DebugRecord(record.kind(), List.of(copy), record.operands()));
            }
        }
        return translated;
    }

    /// Whether `value` is a parameter or a result that a signature has dropped, or may be the
    /// address of a global that is removed.
    private static boolean isLost(Body body, int value) {
        Op op = body.op(value);
        if (op == Op.GLOBAL || op == Op.CONSTANT || op == Op.BLOCK_ADDRESS) {
            return !body.isUsed(value);
        } else if (op != Op.PARAMETER) {
            return body.type(value) == Type.VOID;
        }
        int index = body.parameterIndex(value);
        return index >= body.parameterCount() || body.parameter(index) != value;
    }

    /// Puts each record back, just after its value is computed.
    void restoreTo(Body body) {
        for (Metadata.DebugRecord record : translate(body, IntUnaryOperator.identity()).records) {
            int value = record.values().getFirst();
            int block = body.block(value);
            int place =
                    block == NONE
                            ? body.first(body.entry())
                            : body.isPhi(value) ? body.firstAfterPhis(block) : body.next(value);
            if (place != NONE && body.op(place) != Op.LANDINGPAD) {
                var all = new ArrayList<>(body.debugRecords(place));
                all.add(record);
                body.setDebugRecords(place, all);
            }
        }
    }
}
