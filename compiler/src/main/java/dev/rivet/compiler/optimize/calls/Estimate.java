package dev.rivet.compiler.optimize.calls;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Callee;
import dev.rivet.compiler.optimize.edit.Costs;
import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Evaluator;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import java.util.Arrays;
import java.util.BitSet;

/// How much of a callee would be left at one call: what constant arguments decide is free, and so
/// are accesses to a local of the caller, which may then be promoted.
final class Estimate extends Editor {
    /// A pointer to a fixed place in one of the caller's locals.
    private static final int LOCAL = -2;

    private static final int DEAD = -2;

    /// A callee this many times over the limit is not looked at.
    private static final int HOPELESS = 16;

    private final int call;
    private final Callee callee;
    private final Body code;
    private final Evaluator evaluator;

    /// For each of the callee's values, a constant of the caller, [#LOCAL] or `NONE`.
    private int[] known = {};

    /// For each of its blocks, the successor that it takes; `NONE` for any, or [#DEAD].
    private int[] exits = {};

    private final BitSet passed = new BitSet();

    Estimate(Routine routine, int call, Callee callee) {
        super(routine);
        this.call = call;
        this.callee = callee;
        this.code = callee.body;
        this.evaluator = new Evaluator(body);
    }

    /// The size; or once that passes `limit`, any larger number.
    int size(int limit) {
        if (callee.size() > HOPELESS * limit) {
            return callee.size();
        }
        known = new int[code.valueCount()];
        exits = new int[code.blockCount()];
        Arrays.fill(known, NONE);
        for (int i = 0; i < code.parameterCount(); i++) {
            int argument = body.operand(call, i + 1);
            boolean local = is(Pointers.base(body, argument), Op.ALLOCA);
            known[code.parameter(i)] =
                    local ? LOCAL : Evaluator.isKnown(body, argument) ? argument : NONE;
        }
        int size = 0;
        for (int block : callee.order()) {
            exits[block] = isEntered(block) ? NONE : DEAD;
            for (int value = code.first(block);
                    exits[block] != DEAD && value != NONE;
                    value = code.next(value)) {
                size += isFree(value) ? 0 : Costs.of(code, value);
            }
            passed.set(block);
            if (size > limit) {
                break;
            }
        }
        return size;
    }

    private boolean isEntered(int block) {
        for (int edge = 0; edge < code.predecessorCount(block); edge++) {
            if (passed.get(code.predecessor(block, edge)) && isTaken(block, edge)) {
                return true;
            }
        }
        return block == code.entry();
    }

    private boolean isTaken(int block, int edge) {
        int exit = exits[code.predecessor(block, edge)];
        return exit == NONE || exit == code.indexInPredecessor(block, edge);
    }

    private int knownOf(int value) {
        if (known[value] == NONE && Evaluator.isKnown(code, value)) {
            known[value] = body.leafLike(code, value);
        }
        return known[value];
    }

    private boolean isFree(int value) {
        Op op = code.op(value);
        int count = code.operandCount(value);
        if (count == 0 || op == Op.PHI) {
            known[value] = count == 0 ? NONE : soleConstant(value);
            return false;
        } else if (op == Op.IS_CONSTANT) {
            known[value] = body.bool(knownOf(code.operand(value, 0)) >= 0);
            return true;
        }
        int a = knownOf(code.operand(value, op == Op.STORE ? 1 : 0));
        if (a == NONE) {
            return false;
        } else if (a == LOCAL) {
            known[value] = Pointers.isOffset(code, value) ? LOCAL : NONE;
            return op == Op.LOAD || op == Op.STORE;
        } else if (op == Op.BRANCH || op == Op.SWITCH) {
            exits[code.block(value)] = exitFor(value, a);
            return true;
        } else if (op == Op.SELECT) {
            known[value] = knownOf(code.operand(value, body.isInt(a, 0) ? 2 : 1));
            return true;
        }
        int b = knownOf(code.operand(value, count - 1));
        known[value] =
                b >= 0 && (code.isPure(value) || op == Op.LOAD)
                        ? evaluator.evaluate(code, value, a, b)
                        : NONE;
        return known[value] != NONE;
    }

    private int exitFor(int terminator, int condition) {
        if (code.op(terminator) == Op.BRANCH) {
            return body.isInt(condition, 0) ? 1 : 0;
        }
        int index = code.operandCount(terminator) - 1;
        while (index > 0 && knownOf(code.operand(terminator, index)) != condition) {
            index--;
        }
        return index;
    }

    private int soleConstant(int phi) {
        int block = code.block(phi);
        int sole = NONE;
        for (int edge = 0; edge < code.operandCount(phi); edge++) {
            if (!passed.get(code.predecessor(block, edge))) {
                return NONE;
            } else if (isTaken(block, edge)) {
                int input = knownOf(code.operand(phi, edge));
                if (input < 0 || (sole != NONE && input != sole)) {
                    return NONE;
                }
                sole = input;
            }
        }
        return sole;
    }
}
