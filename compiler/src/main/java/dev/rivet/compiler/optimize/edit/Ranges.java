package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.Dominators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The [Range] of an integer or a pointer, from the instructions that compute it and from a stack
/// of conditions that the caller knows to hold.
public final class Ranges {
    /// What [#decide] gives if it cannot.
    public static final int UNDECIDED = -1;

    private static final int MAX_DEPTH = 3;
    private static final int MAX_FACTS = 8;
    private static final int MAX_PHI_INPUTS = 4;
    private static final int MAX_CONDITION_DEPTH = 4;

    /// `value predicate other` holds; `older` is the fact before it about the same value.
    private record Fact(int value, Predicate predicate, int other, @Nullable Fact older) {}

    private final Body body;
    private final Bits known;
    private final List<Fact> stack = new ArrayList<>();
    private @Nullable Fact[] facts = {};

    public Ranges(Body body) {
        this.body = body;
        this.known = new Bits(body);
    }

    /// Whether `value` has a range.
    public boolean applies(int value) {
        Type type = body.type(value);
        return type.isPointer() || (type.isInteger() && type.bits() <= Long.SIZE);
    }

    /// How many facts there are, for [#forgetSince].
    public int mark() {
        return stack.size();
    }

    public void forgetSince(int mark) {
        while (stack.size() > mark) {
            Fact fact = stack.removeLast();
            facts[fact.value] = fact.older;
        }
    }

    /// Learns what holds along successor `index` of `block`.
    public void assumeEdge(int block, int index) {
        int terminator = body.last(block);
        if (body.op(terminator) == Op.BRANCH) {
            assume(body.operand(terminator, 0), index == 0);
        } else if (body.op(terminator) == Op.SWITCH && index > 0) {
            add(body.operand(terminator, 0), Predicate.EQ, body.operand(terminator, index));
        }
    }

    /// Learns what holds in `block` because of the branches that dominate it, up to `steps` away.
    public void assumeDominating(int block, Dominators dominators, int steps) {
        int at = block;
        for (int i = 0; i < steps && at != NONE; i++, at = dominators.immediate(at)) {
            if (body.predecessorCount(at) == 1) {
                assumeEdge(body.predecessor(at, 0), body.indexInPredecessor(at, 0));
            }
        }
    }

    public void assume(int condition, boolean outcome) {
        assume(condition, outcome, MAX_CONDITION_DEPTH);
    }

    private void assume(int condition, boolean outcome, int depth) {
        add(condition, Predicate.EQ, body.bool(outcome));
        Op op = body.op(condition);
        if (op == Op.ICMP || op == Op.FCMP) {
            Predicate written = body.predicate(condition);
            Predicate predicate = outcome ? written : written.inverse();
            add(body.operand(condition, 0), predicate, body.operand(condition, 1));
            add(body.operand(condition, 1), predicate.swapped(), body.operand(condition, 0));
        } else if (depth > 0 && op == (outcome ? Op.AND : Op.OR)) {
            assume(body.operand(condition, 0), outcome, depth - 1);
            assume(body.operand(condition, 1), outcome, depth - 1);
        } else if (depth > 0
                && op == Op.SELECT
                && body.isInt(body.operand(condition, outcome ? 2 : 1), outcome ? 0 : 1)) {
            assume(body.operand(condition, 0), outcome, depth - 1);
            assume(body.operand(condition, outcome ? 1 : 2), outcome, depth - 1);
        }
    }

    /// Learns that `value predicate other` holds.
    public void add(int value, Predicate predicate, int other) {
        if (body.isConstant(value)
                || !(applies(value) || body.type(value).isFloat())
                || body.isUndefined(other)) {
            return;
        } else if (value >= facts.length) {
            facts = Arrays.copyOf(facts, body.valueCount() * 3 / 2);
        }
        var fact = new Fact(value, predicate, other, facts[value]);
        facts[value] = fact;
        stack.add(fact);
    }

    private @Nullable Fact newest(int value) {
        return value < facts.length ? facts[value] : null;
    }

    /// The constant that `value` was last found to equal, or `NONE`.
    public int constantFor(int value) {
        Fact fact = newest(value);
        return fact != null && fact.predicate == Predicate.EQ && body.isInt(fact.other)
                ? fact.other
                : NONE;
    }

    public boolean holds(Predicate predicate, int a, int b) {
        return decide(predicate, a, b) == 1;
    }

    /// The result of a comparison: 1, 0 or [#UNDECIDED].
    public int decide(Predicate predicate, int a, int b) {
        int possible = outcomesOf(a, b, predicate);
        int holding = possible & predicate.outcomes();
        if (holding == 0 || holding == possible) {
            return holding == 0 ? 0 : 1;
        } else if (!applies(a)) {
            return UNDECIDED;
        }
        Range left = of(a);
        Range right = of(b);
        return left.always(predicate, right)
                ? 1
                : left.always(predicate.inverse(), right) ? 0 : UNDECIDED;
    }

    /// How `a` may compare with `b` by the facts about those two, in the order that `wanted` uses.
    private int outcomesOf(int a, int b, Predicate wanted) {
        int possible = wanted.outcomes() | wanted.inverse().outcomes();
        Fact fact = newest(a);
        for (int i = 0; fact != null && i < MAX_FACTS; i++, fact = fact.older) {
            Predicate known = fact.predicate;
            if (fact.other != b) {
                continue;
            }
            // The other order of integers only tells whether they are equal.
            boolean sameOrder = known.isEquality() || known.isSigned() == wanted.isSigned();
            possible &= known.outcomes() | (sameOrder ? 0 : Predicate.NE.outcomes());
        }
        return possible;
    }

    public Range of(int value) {
        return of(value, MAX_DEPTH, true);
    }

    /// @param now false for the input of a phi, which may be from an earlier trip than the facts
    private Range of(int value, int depth, boolean now) {
        int bits = (int) body.layout().bits(body.type(value));
        if (body.isInt(value)) {
            long number = Masks.signExtend(body.intValue(value), bits);
            return Range.signed(bits, number, number);
        } else if (depth < 0) {
            return Range.all(bits);
        }
        Range range = computed(value, bits, depth - 1, now);
        Fact fact = now ? newest(value) : null;
        for (int i = 0; fact != null && i < MAX_FACTS; i++, fact = fact.older) {
            range = range.given(fact.predicate, of(fact.other, depth == MAX_DEPTH ? 0 : -1, true));
        }
        return range;
    }

    private Range computed(int value, int bits, int depth, boolean now) {
        if (body.type(value).isPointer() && !body.isPhi(value)) {
            return Range.unsigned(bits, Pointers.isNonNull(body, value) ? 1 : 0, Masks.low(bits));
        }
        int a = body.operandCount(value) > 0 ? body.operand(value, 0) : NONE;
        int b = body.operandCount(value) > 1 ? body.operand(value, 1) : NONE;
        return switch (body.op(value)) {
            case ADD -> of(a, depth, now).plus(of(b, depth, now), body.flags(value));
            case ZEXT, SEXT, TRUNC ->
                    applies(a) ? resized(body.op(value), of(a, depth, now), bits) : Range.all(bits);
            case SELECT -> of(b, depth, now).or(of(body.operand(value, 2), depth, now));
            case SMIN -> chosen(Predicate.SLE, of(a, depth, now), of(b, depth, now));
            case SMAX -> chosen(Predicate.SGE, of(a, depth, now), of(b, depth, now));
            case UMIN -> chosen(Predicate.ULE, of(a, depth, now), of(b, depth, now));
            case UMAX -> chosen(Predicate.UGE, of(a, depth, now), of(b, depth, now));
            case UREM -> Range.all(bits).given(Predicate.ULT, of(b, depth, now));
            case ASHR, SDIV -> divided(value, of(a, depth, now), b);
            case MUL, SHL -> multiplied(value, of(a, depth, now), of(b, depth, now));
            case PHI -> joined(value, bits, Math.min(depth, 0));
            default -> Range.unsigned(bits, 0, known.ones(value));
        };
    }

    private static Range chosen(Predicate order, Range a, Range b) {
        return a.or(b).given(order, a).given(order, b);
    }

    private static Range resized(Op op, Range source, int bits) {
        boolean fits =
                Masks.signedLength(source.least()) <= bits
                        && Masks.signedLength(source.most()) <= bits;
        if (op == Op.ZEXT) {
            return Range.unsigned(bits, source.lowest(), source.highest());
        }
        return fits ? Range.signed(bits, source.least(), source.most()) : Range.all(bits);
    }

    private Range divided(int value, Range a, int divisor) {
        long by = body.isInt(divisor) ? body.signedValue(divisor) : 0;
        if (by > 0 && body.op(value) == Op.SDIV) {
            return Range.signed(a.bits(), a.least() / by, a.most() / by);
        }
        return by > 0 && by < a.bits()
                ? Range.signed(a.bits(), a.least() >> by, a.most() >> by)
                : Range.all(a.bits());
    }

    private Range multiplied(int value, Range a, Range b) {
        Range range = Range.unsigned(a.bits(), 0, known.ones(value));
        boolean positive = body.has(value, Flags.NSW) && a.least() >= 0 && b.least() >= 0;
        return positive ? range.and(Range.signed(a.bits(), 0, Masks.low(a.bits() - 1))) : range;
    }

    /// A phi that only grows or only shrinks stays on one side of its other inputs.
    private Range joined(int phi, int bits, int depth) {
        Range all = Range.all(bits);
        Range union = null;
        boolean grows = false;
        boolean shrinks = false;
        for (int i = 0;
                i < body.operandCount(phi) && body.operandCount(phi) <= MAX_PHI_INPUTS;
                i++) {
            int input = body.operand(phi, i);
            if (body.op(input) == Op.ADD
                    && body.operand(input, 0) == phi
                    && body.isInt(body.operand(input, 1))
                    && body.has(input, Flags.NSW)) {
                grows |= body.signedValue(body.operand(input, 1)) > 0;
                shrinks |= body.signedValue(body.operand(input, 1)) < 0;
            } else {
                union = union == null ? of(input, depth, false) : union.or(of(input, depth, false));
            }
        }
        if (union == null || !(grows || shrinks)) {
            return union == null ? all : union;
        }
        return Range.signed(
                bits, shrinks ? all.least() : union.least(), grows ? all.most() : union.most());
    }
}
