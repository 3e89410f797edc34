package dev.rivet.compiler.optimize.vector;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;

/// Joins stores to adjacent addresses, and the like computations that feed them, into operations on
/// fixed vectors (superword-level parallelism). All the new code goes where the last store was.
public final class StraightLineVectorizer extends Editor {
    private static final int MAX_LANES = 16;
    private static final int MAX_DEPTH = 8;

    /// How many instructions may lie between the first load or store and the last store.
    private static final int MAX_DISTANCE = 400;

    /// Setting the vector length; and one more, so that a tie stays scalar.
    private static final int SETUP_COST = 2;

    private enum Kind {
        SPLAT,
        CONSTANTS,
        LOADS,
        OPERATION,
        /// Scalars that have nothing in common, and are inserted one by one.
        SCALARS
    }

    /// The values of the lanes of one vector.
    private record Node(Kind kind, int[] values, List<Node> operands) {}

    private final Aliasing aliasing;

    /// The loads and stores of the tree at hand.
    private final Set<Integer> moved = new HashSet<>();

    private int gain;

    private StraightLineVectorizer(Routine routine) {
        super(routine);
        aliasing = routine.aliasing();
    }

    public static boolean run(Routine routine) {
        if (!Lanes.mayBeUsed(routine)) {
            return false;
        }
        var pass = new StraightLineVectorizer(routine);
        for (int block = pass.body.entry(); block != NONE; block = pass.body.nextBlock(block)) {
            pass.vectorize(block);
        }
        return pass.changed;
    }

    private boolean fitsLane(Type type) {
        return !type.isPointer() && type != Type.I1 && type.bits() <= subtarget.isa().elen();
    }

    private void vectorize(int block) {
        var byRoot = new LinkedHashMap<Integer, List<Integer>>();
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            if (is(value, Op.STORE)
                    && Lanes.accesses(subtarget, body, value)
                    && fitsLane(body.accessType(value))) {
                byRoot.computeIfAbsent(aliasing.of(value).root, _ -> new ArrayList<>()).add(value);
            }
        }
        for (List<Integer> stores : byRoot.values()) {
            stores.sort((a, b) -> order(aliasing.of(a), aliasing.of(b)));
            for (int start = 0; start < stores.size(); ) {
                start += Math.max(1, joinFrom(stores, start));
            }
        }
    }

    private static int order(Access a, Access b) {
        return a.index != b.index
                ? Integer.compare(a.index, b.index)
                : Long.compare(a.offset, b.offset);
    }

    /// Returns how many stores were joined.
    private int joinFrom(List<Integer> stores, int start) {
        int limit =
                Math.min(
                        MAX_LANES,
                        2 * subtarget.isa().minVlen() / body.accessType(stores.get(start)).bits());
        int run = 1;
        while (run < limit
                && start + run < stores.size()
                && follows(stores.get(start + run - 1), stores.get(start + run))) {
            run++;
        }
        for (int count = Integer.highestOneBit(run); count >= 2; count /= 2) {
            var group = new int[count];
            Arrays.setAll(group, i -> stores.get(start + i));
            if (join(group)) {
                return count;
            }
        }
        return 0;
    }

    private boolean follows(int first, int second) {
        Access a = aliasing.of(first);
        Access b = aliasing.of(second);
        return a.hasSameBase(b)
                && a.offset + a.size == b.offset
                && body.accessType(first) == body.accessType(second);
    }

    private boolean join(int[] stores) {
        moved.clear();
        gain = -SETUP_COST;
        countAccesses(stores);
        Node root = plan(operands(stores, 0), body.block(stores[0]), MAX_DEPTH);
        int last = gain > 0 ? lastOf(stores[0]) : NONE;
        if (last == NONE || !mayMoveDownTo(last)) {
            return false;
        }
        builder.before(last);
        builder.store(emit(root), right(stores[0]), body.alignment(stores[0]));
        for (int store : stores) {
            erase(store);
        }
        return true;
    }

    /// A vector access has no room for an offset.
    private void countAccesses(int[] accesses) {
        gain -= aliasing.of(accesses[0]).offset == 0 ? 1 : 2;
        for (int access : accesses) {
            gain += moved.add(access) && (is(access, Op.STORE) || body.hasOneUse(access)) ? 1 : 0;
        }
    }

    private int[] operands(int[] values, int index) {
        var operands = new int[values.length];
        for (int i = 0; i < values.length; i++) {
            boolean swaps =
                    index < 2
                            && body.op(values[i]).isCommutative()
                            && body.op(left(values[i])) != body.op(left(values[0]))
                            && body.op(right(values[i])) == body.op(left(values[0]));
            operands[i] = body.operand(values[i], swaps ? 1 - index : index);
        }
        return operands;
    }

    private Node plan(int[] values, int block, int depth) {
        Kind kind = kindOf(values, block, depth);
        var operands = new ArrayList<Node>();
        switch (kind) {
            case SPLAT -> gain -= depth == MAX_DEPTH ? 1 : 0;
            case CONSTANTS -> gain += values.length / 2 - 3;
            case LOADS -> countAccesses(values);
            case SCALARS -> gain -= values.length + 1;
            case OPERATION -> {
                boolean resizes = body.op(values[0]).isCast();
                gain += resizes ? -2 : values.length - 1;
                for (int i = 0; i < Lanes.operandCount(body, values[0]); i++) {
                    operands.add(plan(operands(values, i), block, depth - 1));
                }
            }
        }
        return new Node(kind, values, operands);
    }

    private Kind kindOf(int[] values, int block, int depth) {
        int first = values[0];
        boolean same = true;
        boolean constants = true;
        boolean loads = true;
        boolean alike = depth > 0 && body.block(first) == block && hasVectorForm(first);
        for (int i = 0; i < values.length; i++) {
            int value = values[i];
            same &= value == first;
            constants &= body.isInt(value) || is(value, Op.FLOAT);
            loads =
                    loads
                            && is(value, Op.LOAD)
                            && body.block(value) == block
                            && Lanes.accesses(subtarget, body, value)
                            && (i == 0 || follows(values[i - 1], value));
            alike =
                    alike
                            && body.block(value) == block
                            && body.hasOneUse(value)
                            && body.isSameOperation(value, first)
                            && ((body.flags(value) ^ body.flags(first))
                                            & (Flags.FAST_MATH | Flags.STRICT))
                                    == 0
                            && type(left(value)) == type(left(first));
        }
        return same
                ? Kind.SPLAT
                : constants
                        ? Kind.CONSTANTS
                        : loads ? Kind.LOADS : alike ? Kind.OPERATION : Kind.SCALARS;
    }

    private boolean hasVectorForm(int value) {
        return Lanes.computes(subtarget, body, value)
                && fitsLane(type(value))
                && fitsLane(type(left(value)));
    }

    /// The store of the tree that comes last, unless it is far beyond `store`.
    private int lastOf(int store) {
        int last = store;
        int value = last;
        for (int i = 0; i < MAX_DISTANCE && value != NONE; i++, value = body.next(value)) {
            last = is(value, Op.STORE) && moved.contains(value) ? value : last;
        }
        return last;
    }

    /// Whether all the accesses of the tree are before `last`, and nothing in between is in their
    /// way.
    private boolean mayMoveDownTo(int last) {
        var passed = new IntList();
        int left = moved.size();
        int value = last;
        for (int i = 0;
                i < MAX_DISTANCE && value != NONE && left > 0;
                i++, value = body.previous(value)) {
            if (moved.contains(value)) {
                left--;
                if (!mayPass(value, passed)) {
                    return false;
                }
            }
            if (!body.isPure(value)) {
                passed.add(value);
            }
        }
        return left == 0;
    }

    private boolean mayPass(int access, IntList later) {
        boolean stores = is(access, Op.STORE);
        for (int i = 0; i < later.size(); i++) {
            int other = later.get(i);
            // The vector loads stay before the vector store.
            boolean writes =
                    !moved.contains(other) && aliasing.mayWrite(other, aliasing.of(access));
            if (writes
                    || (stores
                            && (aliasing.mayRead(other, aliasing.of(access))
                                    || !continues(other, aliasing)))) {
                return false;
            }
        }
        return true;
    }

    private int emit(Node node) {
        int first = node.values[0];
        Type type = Type.vector(type(first), node.values.length, false);
        return switch (node.kind) {
            case SPLAT -> Lanes.splat(builder, type, first);
            case LOADS -> builder.load(type, left(first), body.alignment(first));
            case CONSTANTS -> {
                var members = new ArrayList<Constant>();
                for (int value : node.values) {
                    members.add(body.constantOf(value));
                }
                yield body.constant(new Constant.Aggregate(type, members));
            }
            case OPERATION -> {
                var operands = new int[node.operands.size()];
                Arrays.setAll(operands, i -> emit(node.operands.get(i)));
                yield Lanes.like(builder, first, type, operands);
            }
            case SCALARS -> {
                int vector = body.poison(type);
                for (int i = 0; i < node.values.length; i++) {
                    vector =
                            builder.emit(
                                    Op.INSERTELEMENT,
                                    type,
                                    vector,
                                    node.values[i],
                                    body.integer(Type.I32, i));
                }
                yield vector;
            }
        };
    }
}
