package dev.rivet.compiler.optimize.vector;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.loop.Loop;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A phi into which each trip folds its values by one operation, in no way that the rest of the
/// loop can see. Each lane can then keep a total of its own.
///
/// @param ordered whether it is a sum of floats that must keep its order, and so has one total
record Reduction(int phi, Op op, boolean ordered) {
    static @Nullable Reduction of(Body body, Loop loop, int phi) {
        var chain = new LinkedHashSet<Integer>();
        var pending = new IntList();
        chain.add(phi);
        pending.add(phi);
        while (!pending.isEmpty()) {
            int value = pending.removeLast();
            if (value != loop.next(phi) && loop.isUsedOutside(value)) {
                return null;
            }
            for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
                if (!loop.isInvariant(body.user(use)) && chain.add(body.user(use))) {
                    pending.add(body.user(use));
                }
            }
        }
        return chain.contains(loop.next(phi)) && body.type(phi) != Type.I1
                ? classify(body, loop, phi, chain)
                : null;
    }

    private static @Nullable Reduction classify(Body body, Loop loop, int phi, Set<Integer> chain) {
        Op kind = null;
        boolean free = true;
        boolean resized = false;
        for (int value : chain) {
            Op op = body.op(value);
            Op step = value == phi ? null : stepOf(body, value, chain);
            boolean casts =
                    (op == Op.ZEXT || op == Op.SEXT || op == Op.TRUNC)
                            && body.type(value).bits() >= body.type(phi).bits();
            boolean chooses =
                    (op == Op.SELECT || (op == Op.PHI && body.block(value) != loop.header))
                            && choosesWithin(body, value, chain);
            if (value != phi
                    && !casts
                    && !chooses
                    && (step == null || (kind != null && kind != step))) {
                return null;
            }
            kind = step == null ? kind : step;
            resized |= casts;
            free &= step != Op.FADD || body.has(value, Flags.REASSOC);
        }
        boolean modular = kind == Op.ADD || kind == Op.AND || kind == Op.OR || kind == Op.XOR;
        if (kind == null || (resized && !modular) || (!free && chain.size() != 2)) {
            return null;
        }
        return new Reduction(phi, kind, !free);
    }

    private static boolean choosesWithin(Body body, int choice, Set<Integer> chain) {
        for (int i = 0; i < body.operandCount(choice); i++) {
            boolean condition = i == 0 && body.op(choice) == Op.SELECT;
            if (chain.contains(body.operand(choice, i)) == condition) {
                return false;
            }
        }
        return true;
    }

    /// The operation by which `value` folds something into the chain, or null.
    private static @Nullable Op stepOf(Body body, int value, Set<Integer> chain) {
        int position = NONE;
        for (int i = 0; i < body.operandCount(value); i++) {
            if (chain.contains(body.operand(value, i))) {
                if (position != NONE) {
                    return null;
                }
                position = i;
            }
        }
        return switch (body.op(value)) {
            case ADD, AND, OR, XOR, SMIN, SMAX, UMIN, UMAX, FADD, MINNUM, MAXNUM -> body.op(value);
            case SUB -> position == 0 ? Op.ADD : null;
            case FSUB -> position == 0 ? Op.FADD : null;
            case FMULADD -> position == 2 ? Op.FADD : null;
            default -> null;
        };
    }

    /// Whether folding the start value in more than once would change the result.
    boolean countsStart() {
        return op == Op.ADD || op == Op.XOR || op == Op.FADD;
    }

    /// The operation that folds all the lanes of a vector.
    Op acrossLanes() {
        return switch (op) {
            case ADD -> Op.REDUCE_ADD;
            case AND -> Op.REDUCE_AND;
            case OR -> Op.REDUCE_OR;
            case XOR -> Op.REDUCE_XOR;
            case SMIN -> Op.REDUCE_SMIN;
            case SMAX -> Op.REDUCE_SMAX;
            case UMIN -> Op.REDUCE_UMIN;
            case UMAX -> Op.REDUCE_UMAX;
            case MINNUM -> Op.REDUCE_FMIN;
            case MAXNUM -> Op.REDUCE_FMAX;
            default -> Op.REDUCE_FADD;
        };
    }
}
