package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Evaluator;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/// Sparse conditional constant propagation (Wegman and Zadeck). It takes every value for a constant
/// and every edge for dead until it finds otherwise, and so sees through loops.
public final class ConstantPropagator extends Editor {
    private static final int UNSEEN = -2;
    private static final int VARYING = NONE;

    private final Evaluator evaluator;

    /// For each instruction, a constant or one of the two above. It changes at most twice.
    private final int[] states;

    /// For each block, which of its incoming edges may be taken; null until one may.
    private final @Nullable BitSet[] entered;

    private final IntList changedValues = new IntList();
    private final IntList newBlocks = new IntList();

    private ConstantPropagator(Routine routine) {
        super(routine);
        evaluator = new Evaluator(body);
        states = new int[body.valueCount()];
        entered = new BitSet[body.blockCount()];
        Arrays.fill(states, UNSEEN);
    }

    public static boolean run(Routine routine) {
        var pass = new ConstantPropagator(routine);
        pass.solve();
        pass.rewrite();
        return pass.changed;
    }

    private void solve() {
        entered[body.entry()] = new BitSet();
        newBlocks.add(body.entry());
        while (!newBlocks.isEmpty() || !changedValues.isEmpty()) {
            if (changedValues.isEmpty()) {
                int block = newBlocks.removeLast();
                for (int value = body.firstAfterPhis(block);
                        value != NONE;
                        value = body.next(value)) {
                    visit(value);
                }
                continue;
            }
            int value = changedValues.removeLast();
            for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
                int user = body.user(use);
                BitSet edges = entered[body.block(user)];
                if (edges != null && !body.isPhi(user)) {
                    visit(user);
                } else if (edges != null && edges.get(body.operandIndex(use))) {
                    meet(user, state(value));
                }
            }
        }
    }

    private int state(int value) {
        if (body.op(value).isLeaf()) {
            return Evaluator.isKnown(body, value) ? value : VARYING;
        }
        return states[value];
    }

    private void meet(int value, int state) {
        int old = states[value];
        if (state != UNSEEN && state != old && old != VARYING) {
            states[value] = old == UNSEEN ? state : VARYING;
            changedValues.add(value);
        }
    }

    private void visit(int value) {
        if (states[value] == VARYING) {
            return;
        } else if (!body.op(value).isTerminator()) {
            meet(value, evaluate(value));
            return;
        }
        int block = body.block(value);
        int condition = is(value, Op.BRANCH) || is(value, Op.SWITCH) ? state(left(value)) : VARYING;
        if (condition >= 0) {
            enter(block, successorFor(value, condition));
        } else if (condition == VARYING) {
            meet(value, VARYING);
            for (int i = 0; i < body.successorCount(block); i++) {
                enter(block, i);
            }
        }
    }

    private void enter(int from, int index) {
        int block = body.successor(from, index);
        BitSet edges = entered[block];
        if (edges == null) {
            edges = new BitSet();
            entered[block] = edges;
            newBlocks.add(block);
        }
        edges.set(body.indexInSuccessor(from, index));
        for (int phi = body.first(block); body.isPhi(phi); phi = body.next(phi)) {
            meet(phi, state(inputAlong(phi, from, index)));
        }
    }

    private int evaluate(int value) {
        int count = body.operandCount(value);
        if (count == 0 || !(body.isPure(value) || is(value, Op.LOAD))) {
            return VARYING;
        }
        int a = state(left(value));
        if (is(value, Op.SELECT) && a != VARYING) {
            return a == UNSEEN ? UNSEEN : state(body.operand(value, body.isInt(a, 0) ? 2 : 1));
        }
        int b = state(body.operand(value, count - 1));
        if (a == UNSEEN || b == UNSEEN) {
            return UNSEEN;
        } else if (a != VARYING && b != VARYING) {
            return evaluator.evaluate(body, value, a, b);
        }
        int known = Math.max(a, b);
        boolean absorbs =
                (is(value, Op.AND) || is(value, Op.MUL)) && known >= 0 && body.isInt(known, 0);
        return absorbs ? known : VARYING;
    }

    /// The branches that this makes constant are left for [FlowSimplifier].
    private void rewrite() {
        for (int value = 0; value < states.length; value++) {
            if (states[value] >= 0) {
                body.replace(value, states[value]);
                changed = true;
            }
        }
    }
}
