package dev.rivet.compiler.optimize.debug;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/// Follows variables through the copying of some blocks. A state that names a value of those blocks
/// comes to name the copy of it that reaches its place, just as a use does.
public final class Duplication {
    /// About how many steps it takes to mend the states for one value of the body.
    private static final int STEPS_PER_VALUE = 4;

    /// A value, its copies, and the range of values that has their phis.
    private static final class Family {
        final IntList members = new IntList();
        int firstPhi;
        int phiEnd;
    }

    private final Bindings bindings;
    private final Body body;

    /// By the original.
    private final Map<Integer, Family> families = new LinkedHashMap<>();

    public Duplication(Bindings bindings, BitSet blocks) {
        this.bindings = bindings;
        body = bindings.body;
        if (bindings.isEmpty()) {
            return;
        }
        bindings.undeclare(blocks);
        BitSet named = bindings.named;
        if (!bindings.affords(named.cardinality())) {
            bindings.forgetAll();
        }
        for (int value = named.nextSetBit(0); value >= 0; value = named.nextSetBit(value + 1)) {
            int holder = body.debugTrail().holder(value);
            if (holder == NONE) {
                named.clear(value);
            } else if (body.block(holder) != NONE
                    && blocks.get(body.block(holder))
                    && !families.containsKey(holder)) {
                var family = new Family();
                family.members.add(holder);
                families.put(holder, family);
            }
        }
    }

    /// One more copy has been made.
    public void addCopies(IntUnaryOperator copies) {
        families.forEach((value, family) -> family.members.add(copies.applyAsInt(value)));
    }

    /// The phis that join `value` and its copies are among the values from `first` up to `end`.
    public void setPhis(int value, int first, int end) {
        Family family = families.isEmpty() ? null : families.get(value);
        if (family != null) {
            family.firstPhi = first;
            family.phiEnd = end;
        }
    }

    /// Call this when SSA form is mended.
    public void finish() {
        long steps =
                (long) STEPS_PER_VALUE * body.valueCount()
                        + (long) families.size() * body.blockCount();
        if (families.isEmpty()) {
            return;
        } else if (!bindings.canSpare(steps)) {
            families.keySet().forEach(body.debugTrail()::redefined);
            return;
        }
        var reaching = new Reaching(body);
        List<List<Integer>> holders = holdersByBlock(reaching);
        var positions = new HashMap<Integer, Integer>();
        for (int original : families.keySet()) {
            positions.put(original, positions.size());
        }
        var translations = new HashMap<List<Integer>, Translation>();
        for (int k = 0; k < holders.size(); k++) {
            mend(
                    reaching.order[k],
                    translations.computeIfAbsent(
                            holders.get(k), own -> translation(positions, own)));
        }
    }

    /// For each block in order, what stands for each family there.
    private List<List<Integer>> holdersByBlock(Reaching reaching) {
        var holders = new ArrayList<List<Integer>>();
        for (int k = 0; k < reaching.order.length; k++) {
            holders.add(new ArrayList<>(families.size()));
        }
        for (Family family : families.values()) {
            reaching.start(family.firstPhi, family.phiEnd);
            for (int member : family.members.toArray()) {
                if (body.block(member) != NONE) {
                    reaching.define(body.block(member), member);
                }
            }
            reaching.solve();
            for (int k = 0; k < reaching.order.length; k++) {
                holders.get(k).add(reaching.atEnd(reaching.order[k]));
            }
        }
        return holders;
    }

    private Translation translation(Map<Integer, Integer> positions, List<Integer> holders) {
        return new Translation(
                body,
                value -> positions.containsKey(value) ? holders.get(positions.get(value)) : value,
                UnaryOperator.identity());
    }

    private void mend(int block, Translation translation) {
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            List<Binding> state = bindings.stateAt(value);
            if (state != null) {
                bindings.setState(value, translation.of(state));
            }
        }
    }
}
