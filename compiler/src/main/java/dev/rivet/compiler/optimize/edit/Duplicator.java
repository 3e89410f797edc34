package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.debug.Bindings;
import dev.rivet.compiler.optimize.debug.Duplication;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import java.util.BitSet;

/// Makes further copies of a *region*, which is some blocks that are entered only at the first, and
/// mends SSA form once the caller has led edges to them.
public final class Duplicator extends Editor {
    private final Cloner cloner;
    private final SsaBuilder ssa;
    private final BitSet inside = new BitSet();
    private final IntList uses = new IntList();
    private int[] region = {};
    private Duplication variables;

    /// The values of the region that other blocks use, and for each copy, theirs.
    private final IntList exported = new IntList();

    private final IntList copies = new IntList();

    public Duplicator(Routine routine) {
        super(routine);
        cloner = new Cloner(body, body);
        ssa = new SsaBuilder(body);
        variables = new Duplication(new Bindings(body), inside);
    }

    public void start(int... blocks) {
        region = blocks;
        exported.clear();
        copies.clear();
        for (int block : region) {
            inside.set(block);
        }
        variables = new Duplication(routine.bindings(), inside);
        for (int block : region) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                if (!outsideUses(value).isEmpty()) {
                    exported.add(value);
                }
            }
        }
    }

    private IntList outsideUses(int value) {
        uses.clear();
        for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
            if (!inside.get(placeOf(use))) {
                uses.addAll(body.user(use), body.operandIndex(use), placeOf(use));
            }
        }
        return uses;
    }

    /// Adds a copy after the block `previous`. What it gives is valid until the next call.
    public Cloner copy(int previous) {
        forgetLastCopy();
        cloner.copy(region, previous);
        variables.addCopies(cloner::value);
        for (int i = 0; i < exported.size(); i++) {
            copies.add(cloner.value(exported.get(i)));
        }
        return cloner;
    }

    private void forgetLastCopy() {
        if (cloner.block(region[0]) != region[0]) {
            cloner.forget(region);
        }
    }

    /// Leads successor `index` of `from` to `twin`, a copy or the original of its target.
    public void redirect(int from, int index, int twin) {
        uses.clear();
        for (int phi = body.first(body.successor(from, index));
                body.isPhi(phi);
                phi = body.next(phi)) {
            uses.add(inputAlong(phi, from, index));
        }
        body.setSuccessor(from, index, twin);
        int edge = body.indexInSuccessor(from, index);
        for (int i = 0, phi = body.first(twin); i < uses.size(); i++, phi = body.next(phi)) {
            body.setOperand(phi, edge, uses.get(i));
        }
    }

    /// Makes `block`, which jumps to the region, go to `twin` instead if `condition` is true.
    public void branchToTwin(int block, int condition, int twin) {
        body.addEdge(block, twin);
        passSameInputs(block, 0, block, 1);
        body.setOp(body.last(block), Op.BRANCH);
        body.setOperands(body.last(block), condition);
        body.swapSuccessors(block);
    }

    /// Makes a new edge bring its target what an old one brings to a twin of that.
    public void passSameInputs(int oldFrom, int oldIndex, int newFrom, int newIndex) {
        int phi = body.first(body.successor(newFrom, newIndex));
        for (int old = body.first(body.successor(oldFrom, oldIndex));
                body.isPhi(old);
                old = body.next(old)) {
            body.setOperand(
                    phi,
                    body.indexInSuccessor(newFrom, newIndex),
                    inputAlong(old, oldFrom, oldIndex));
            phi = body.next(phi);
        }
    }

    /// Gives each use outside the region the copy of its value that reaches it.
    public void finish() {
        forgetLastCopy();
        for (int i = 0; i < exported.size(); i++) {
            int value = exported.get(i);
            outsideUses(value);
            int firstPhi = body.valueCount();
            ssa.start(type(value));
            ssa.define(body.block(value), value);
            for (int j = i; j < copies.size(); j += exported.size()) {
                ssa.define(body.block(copies.get(j)), copies.get(j));
            }
            for (int j = 0; j < uses.size(); j += 3) {
                body.setOperand(uses.get(j), uses.get(j + 1), ssa.atEnd(uses.get(j + 2)));
            }
            variables.setPhis(value, firstPhi, body.valueCount());
        }
        variables.finish();
        for (int block : region) {
            inside.clear(block);
        }
    }
}
