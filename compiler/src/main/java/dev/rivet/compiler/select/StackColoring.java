package dev.rivet.compiler.select;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.BlockOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Gives each static `ALLOCA` a slot, and the same slot to those whose lifetimes never overlap.
///
/// An object may be alive wherever a path leads from its `lifetime.start` without passing its
/// `lifetime.end`. Two objects overlap if one starts where the other may be alive. An object
/// without markers is always alive.
final class StackColoring {
    /// Only this many objects, the largest, are tracked: a set of them is one `long`.
    private static final int MAX_TRACKED = Long.SIZE;

    /// Larger objects, or a stricter alignment, could not be addressed.
    private static final long MAX_BYTES = 1L << 48;

    private static final long MAX_ALIGNMENT = 1L << 30;

    private final Body body;
    private final List<Integer> tracked;
    private final Map<Integer, Integer> positions = new HashMap<>();

    /// For each tracked object, those that it overlaps.
    private final long[] overlaps;

    private StackColoring(Body body, List<Integer> tracked) {
        this.body = body;
        this.tracked = tracked;
        this.overlaps = new long[tracked.size()];
        for (int i = 0; i < tracked.size(); i++) {
            positions.put(tracked.get(i), i);
        }
    }

    static void assignSlots(Selection selection) {
        Body body = selection.body;
        var marked = new ArrayList<Integer>();
        boolean shares = selection.subtarget.optimizes() && canTrustMarkers(body);
        for (int value = body.first(body.entry()); value != NONE; value = body.next(value)) {
            if (!body.isStaticAlloca(value)) {
                continue;
            }
            if (Long.compareUnsigned(size(body, value), MAX_BYTES) > 0
                    || body.alignment(value) > MAX_ALIGNMENT) {
                throw selection.unsupported(value, "so large an alloca");
            } else if (shares && hasUser(body, value, true) && hasUser(body, value, false)) {
                marked.add(value);
            } else if (hasUser(body, value, false)) {
                assign(selection, List.of(value));
            }
        }
        marked.sort((a, b) -> Long.compare(size(body, b), size(body, a)));
        int count = marked.size() < 2 ? 0 : Math.min(marked.size(), MAX_TRACKED);
        for (int object : marked.subList(count, marked.size())) {
            assign(selection, List.of(object));
        }
        if (count > 0) {
            var coloring = new StackColoring(body, marked.subList(0, count));
            coloring.findOverlaps();
            coloring.share(selection);
        }
    }

    /// Each marker must name its object directly, and control must follow the edges.
    private static boolean canTrustMarkers(Body body) {
        for (int value = 0; value < body.valueCount(); value++) {
            Op op = body.op(value);
            boolean bad =
                    op == Op.LIFETIME_START
                            ? body.block(value) != NONE
                                    && !body.isStaticAlloca(body.operand(value, 0))
                            : op.isCall()
                                    && body.block(value) != NONE
                                    && body.callHas(value, Attribute.RETURNS_TWICE);
            if (bad) {
                return false;
            }
        }
        return true;
    }

    /// Whether the object is started by a marker, or else whether anything but markers uses it.
    private static boolean hasUser(Body body, int object, boolean start) {
        for (int use = body.firstUse(object); use != NONE; use = body.nextUse(use)) {
            Op op = body.op(body.user(use));
            if (start
                    ? op == Op.LIFETIME_START
                    : op != Op.LIFETIME_START && op != Op.LIFETIME_END) {
                return true;
            }
        }
        return false;
    }

    private static long size(Body body, int object) {
        return body.unsignedValue(body.operand(object, 0));
    }

    /// Gives `objects` one slot. The first is the largest.
    private static void assign(Selection selection, List<Integer> objects) {
        long alignment = 1;
        for (int object : objects) {
            alignment = Math.max(alignment, selection.body.alignment(object));
        }
        long size = Math.max(1, size(selection.body, objects.getFirst()));
        int slot = selection.function.frame.local(size, (int) alignment);
        for (int object : objects) {
            selection.setSlot(object, slot);
            if (selection.body.has(object, Flags.VOLATILE)) {
                selection.function.frame.protectorSlot = slot;
            }
        }
    }

    /// A block is walked again only when its set grows, so at most once for each object.
    private void findOverlaps() {
        var aliveAtStart = new long[body.blockCount()];
        var seen = new boolean[aliveAtStart.length];
        var stale = new boolean[aliveAtStart.length];
        int[] order = new BlockOrder(body).reversePostorder();
        stale[body.entry()] = true;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int block : order) {
                if (!stale[block]) {
                    continue;
                }
                stale[block] = false;
                seen[block] = true;
                long alive = walk(block, aliveAtStart[block]);
                for (int i = 0; i < body.successorCount(block); i++) {
                    int next = body.successor(block, i);
                    if (!seen[next] || (alive & ~aliveAtStart[next]) != 0) {
                        aliveAtStart[next] |= alive;
                        stale[next] = true;
                        changed |= seen[next];
                    }
                }
            }
        }
    }

    private long walk(int block, long aliveAtStart) {
        long alive = aliveAtStart;
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            Op op = body.op(value);
            boolean marks = op == Op.LIFETIME_START || op == Op.LIFETIME_END;
            Integer position = marks ? positions.get(body.operand(value, 0)) : null;
            if (position != null && op == Op.LIFETIME_START) {
                overlaps[position] |= alive;
                alive |= 1L << position;
            } else if (position != null) {
                alive &= ~(1L << position);
            }
        }
        return alive;
    }

    /// The largest object that has no slot takes all the later ones that fit in with it.
    private void share(Selection selection) {
        long placed = 0;
        for (int first = 0; first < overlaps.length; first++) {
            var objects = new ArrayList<Integer>();
            long members = 0;
            long excluded = placed;
            for (int i = first; i < overlaps.length && (placed >>> first & 1) == 0; i++) {
                if ((excluded >>> i & 1) == 0 && (overlaps[i] & members) == 0) {
                    objects.add(tracked.get(i));
                    members |= 1L << i;
                    excluded |= overlaps[i];
                }
            }
            if (members != 0) {
                assign(selection, objects);
                placed |= members;
            }
        }
    }
}
