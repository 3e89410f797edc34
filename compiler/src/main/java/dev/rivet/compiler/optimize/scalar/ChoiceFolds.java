package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/// Folds of what chooses between values: selects, phis, branches, and members of aggregates.
final class ChoiceFolds extends Folds {
    /// How many earlier phis are compared with each, and how many inputs one may have.
    private static final int MAX_PHIS = 16;

    private final Spans spans;

    /// By the number of a phi of aggregates and a path into it: the phi of that member.
    private final Map<String, Integer> memberPhis = new HashMap<>();

    ChoiceFolds(Routine routine) {
        super(routine);
        spans = new Spans(routine);
    }

    @Override
    int fold(int value) {
        return switch (body.op(value)) {
            case SELECT -> foldSelect(value, left(value), right(value), third(value));
            case PHI -> foldPhi(value);
            case EXTRACTVALUE -> foldMember(value, left(value), body.indices(value));
            case SWITCH -> foldSwitch(value, left(value));
            default -> foldBranch(value);
        };
    }

    private int foldBranch(int branch) {
        if (!isNot(left(branch))) {
            return NONE;
        }
        body.swapSuccessors(body.block(branch));
        return withOperand(branch, 0, left(left(branch)));
    }

    private int foldSwitch(int terminator, int subject) {
        if (!isSoleWithConstant(subject, Op.ADD)) {
            return NONE;
        }
        for (int i = 1; i < body.operandCount(terminator); i++) {
            body.setOperand(
                    terminator, i, builder.sub(body.operand(terminator, i), right(subject)));
        }
        return withOperand(terminator, 0, left(subject));
    }

    private int foldSelect(int select, int condition, int ifTrue, int ifFalse) {
        if (body.isInt(condition) || ifTrue == ifFalse) {
            return builder.select(condition, ifTrue, ifFalse);
        } else if (is(ifTrue, Op.POISON) || is(ifFalse, Op.POISON) || body.isUndefined(condition)) {
            return is(ifTrue, Op.POISON) ? ifFalse : ifTrue;
        } else if (type(condition) != Type.I1) {
            return NONE;
        } else if (isNot(condition)) {
            return builder.select(left(condition), ifFalse, ifTrue);
        } else if (is(ifTrue, Op.SELECT) && left(ifTrue) == condition) {
            return withOperand(select, 1, right(ifTrue));
        } else if (is(ifFalse, Op.SELECT) && left(ifFalse) == condition) {
            return withOperand(select, 2, third(ifFalse));
        } else if (!isNumber(select)) {
            return NONE;
        } else if (body.isInt(ifTrue, 1) && body.isInt(ifFalse, 0)) {
            return builder.cast(Op.ZEXT, condition, type(select));
        } else if (body.isInt(ifTrue, 0) && body.isInt(ifFalse, 1)) {
            return builder.cast(Op.ZEXT, builder.not(condition), type(select));
        } else if (bits(select) == 1) {
            return foldLogical(select, condition, ifTrue, ifFalse);
        }
        return is(condition, Op.ICMP) ? foldExtreme(condition, ifTrue, ifFalse) : NONE;
    }

    /// `a && b` and `a || b` stay selects, since `b` may be poison where it does not count.
    private int foldLogical(int select, int condition, int ifTrue, int ifFalse) {
        if (body.isInt(ifFalse, 0) || body.isInt(ifTrue, 1)) {
            boolean either = body.isInt(ifTrue, 1);
            int second = either ? ifFalse : ifTrue;
            return second == condition
                    ? condition
                    : spans.combine(condition, second, either, select);
        } else if ((body.isInt(ifFalse) || body.isInt(ifTrue)) && isSole(condition, Op.ICMP)) {
            int inverse =
                    builder.compare(
                            body.predicate(condition).inverse(), left(condition), right(condition));
            return builder.select(inverse, ifFalse, ifTrue);
        }
        return NONE;
    }

    private int foldExtreme(int test, int ifTrue, int ifFalse) {
        Predicate predicate = body.predicate(test);
        int a = left(test);
        int b = right(test);
        if (a != ifTrue && a != ifFalse) {
            return NONE;
        }
        int other = a == ifTrue ? ifFalse : ifTrue;
        boolean keepsLess = predicate.holdsFor(Predicate.Outcome.LESS) == (a == ifTrue);
        if (predicate.isEquality()) {
            return other != b ? NONE : predicate == Predicate.EQ ? ifFalse : ifTrue;
        } else if (other == b || isNextTo(other, b, predicate)) {
            Op signed = keepsLess ? Op.SMIN : Op.SMAX;
            return builder.binary(
                    predicate.isSigned() ? signed : keepsLess ? Op.UMIN : Op.UMAX, a, other);
        } else if (predicate.isSigned()
                && !keepsLess
                && isNegation(other)
                && right(other) == a
                && (body.isInt(b, 0) || isNextTo(zero(a), b, predicate))) {
            return builder.emit(Op.ABS, type(a), a, body.bool(false));
        }
        return NONE;
    }

    /// Whether the strict comparison with `bound` is the other comparison with `number`.
    private boolean isNextTo(int number, int bound, Predicate strict) {
        if (!body.isInt(number) || !body.isInt(bound) || strict.holdsFor(Predicate.Outcome.EQUAL)) {
            return false;
        }
        long step = strict.holdsFor(Predicate.Outcome.LESS) ? -1 : 1;
        return body.signedValue(number) == body.signedValue(bound) + step
                && strict.test(body.signedValue(number), body.signedValue(bound));
    }

    private int foldPhi(int phi) {
        int sole = soleInput(phi);
        if (sole != NONE || body.operandCount(phi) > MAX_PHIS) {
            return sole;
        }
        int other = body.previous(phi);
        for (int i = 0; other != NONE && i < MAX_PHIS; i++, other = body.previous(other)) {
            if (hasSameInputs(phi, other) && body.flags(other) == body.flags(phi)) {
                return other;
            }
        }
        return foldExtendedInputs(phi);
    }

    private boolean hasSameInputs(int phi, int other) {
        for (int i = 0; i < body.operandCount(phi); i++) {
            int input = body.operand(phi, i);
            int twin = body.operand(other, i);
            if (input != twin && (input != phi || twin != other)) {
                return false;
            }
        }
        return true;
    }

    /// A phi of extended truth values chooses between those, so that branches on it can be
    /// threaded.
    private int foldExtendedInputs(int phi) {
        int[] inputs = body.operands(phi, 0);
        boolean extended = false;
        for (int i = 0; i < inputs.length; i++) {
            int input = inputs[i];
            if (isSole(input, Op.ZEXT) && type(left(input)) == Type.I1) {
                extended = true;
                inputs[i] = left(input);
            } else if (body.isInt(input, 0) || body.isInt(input, 1)) {
                inputs[i] = body.bool(body.isInt(input, 1));
            } else {
                return NONE;
            }
        }
        int start = body.firstAfterPhis(body.block(phi));
        if (!extended || is(start, Op.LANDINGPAD)) {
            return NONE;
        }
        int truth = builder.phi(body.block(phi), Type.I1);
        body.setOperands(truth, inputs);
        return builder.before(start).cast(Op.ZEXT, truth, type(phi));
    }

    private int foldMember(int member, int aggregate, int[] path) {
        if (is(aggregate, Op.INSERTVALUE)) {
            int[] inserted = body.indices(aggregate);
            int differing = Arrays.mismatch(path, inserted);
            if (differing < 0) {
                return right(aggregate);
            } else if (differing == inserted.length) {
                body.setIndices(member, Arrays.copyOfRange(path, differing, path.length));
                return withOperand(member, 0, right(aggregate));
            }
            return differing < path.length ? withOperand(member, 0, left(aggregate)) : NONE;
        } else if (body.isConstant(aggregate)) {
            Constant constant = body.constantOf(aggregate);
            for (int index : path) {
                constant = constant.member(index);
            }
            return body.constant(constant);
        }
        return body.isPhi(aggregate) && isAssembled(aggregate)
                ? sharedMemberOfPhi(member, aggregate, path)
                : NONE;
    }

    /// Round a loop, an input's member may be the phi's own. Without sharing that would never end.
    private int sharedMemberOfPhi(int member, int phi, int[] path) {
        String key = phi + Arrays.toString(path);
        Integer known = memberPhis.get(key);
        int part = known == null ? NONE : body.current(known);
        if (part == NONE) {
            part = memberOfPhi(member, phi);
            memberPhis.put(key, part);
        }
        return part;
    }

    /// Whether taking `phi` apart shows the members of some input.
    private boolean isAssembled(int phi) {
        boolean assembled = false;
        for (int i = 0; i < body.operandCount(phi) && body.operandCount(phi) <= MAX_PHIS; i++) {
            int input = body.operand(phi, i);
            if (body.op(input).isTerminator() || body.isPhi(input)) {
                return false;
            }
            assembled |= is(input, Op.INSERTVALUE) || body.isConstant(input);
        }
        return assembled;
    }

    private int memberOfPhi(int member, int phi) {
        int block = body.block(phi);
        int part = builder.phi(block, type(member));
        for (int i = 0; i < body.operandCount(phi); i++) {
            int from = body.predecessor(block, i);
            int earlier = 0;
            while (body.predecessor(block, earlier) != from) {
                earlier++;
            }
            builder.before(body.last(from));
            body.setOperand(
                    part,
                    i,
                    earlier < i
                            ? body.operand(part, earlier)
                            : builder.emitLike(member, type(member), body.operand(phi, i)));
        }
        return part;
    }
}
