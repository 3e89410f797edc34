package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Evaluator;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// Folds of comparisons of integers and of pointers.
final class ComparisonFolds extends Folds {
    private final Evaluator evaluator;

    ComparisonFolds(Routine routine) {
        super(routine);
        evaluator = new Evaluator(body);
    }

    @Override
    int fold(int test) {
        Predicate predicate = body.predicate(test);
        int a = left(test);
        int b = right(test);
        if (type(test) != Type.I1) {
            return NONE;
        } else if (a == b) {
            return body.bool(predicate.holdsFor(Predicate.Outcome.EQUAL));
        } else if (body.isConstant(a) && !body.isConstant(b)) {
            return builder.compare(predicate.swapped(), b, a);
        } else if (is(a, Op.SELECT) && body.isInt(b)) {
            int folded = foldChoice(predicate, a, b);
            if (folded != NONE) {
                return folded;
            }
        }
        if (type(a).isPointer()) {
            return foldPointers(predicate, a, b);
        } else if (!isNumber(a)) {
            return NONE;
        }
        return body.isInt(b) ? foldConstant(predicate, a, b) : foldVariables(predicate, a, b);
    }

    private int foldChoice(Predicate predicate, int select, int b) {
        int ifTrue = evaluator.compare(predicate, right(select), b);
        int ifFalse = evaluator.compare(predicate, third(select), b);
        boolean both = ifTrue != NONE && ifFalse != NONE;
        if (!both && (ifTrue == ifFalse || !body.hasOneUse(select))) {
            return NONE;
        }
        return builder.select(
                left(select),
                ifTrue != NONE ? ifTrue : builder.compare(predicate, right(select), b),
                ifFalse != NONE ? ifFalse : builder.compare(predicate, third(select), b));
    }

    private int foldPointers(Predicate predicate, int a, int b) {
        if (body.isInt(b, 0) && predicate.isEquality()) {
            if (Pointers.isNonNull(body, a)) {
                return body.bool(predicate == Predicate.NE);
            }
            return is(a, Op.INTTOPTR) && type(left(a)) == word
                    ? builder.compareTo(predicate, left(a), 0)
                    : NONE;
        }
        int base = Pointers.base(body, a);
        int other = Pointers.base(body, b);
        if (base == other
                && (predicate.isEquality()
                        || (!predicate.isSigned() && isWithin(a) && isWithin(b)))) {
            return body.bool(
                    predicate.signed().test(Pointers.offset(body, a), Pointers.offset(body, b)));
        }
        return NONE;
    }

    /// Whether `pointer` is its base, or in the same object.
    private boolean isWithin(int pointer) {
        return Pointers.base(body, pointer) == pointer || body.has(pointer, Flags.INBOUNDS);
    }

    private int foldVariables(Predicate predicate, int a, int b) {
        Op op = body.op(a);
        if (op != body.op(b)) {
            return predicate.isEquality() && isWithConstant(a, Op.ADD) && left(a) == b
                    ? builder.compareTo(predicate, right(a), 0)
                    : NONE;
        } else if ((op == Op.ZEXT || op == Op.SEXT) && type(left(a)) == type(left(b))) {
            return builder.compare(
                    op == Op.ZEXT ? predicate.unsigned() : predicate, left(a), left(b));
        } else if (op == Op.PTRTOINT && type(a) == word && type(left(a)) == type(left(b))) {
            return builder.compare(predicate, left(a), left(b));
        } else if (op == Op.ADD && right(a) == right(b) && body.hasOneUse(a) && body.hasOneUse(b)) {
            return keepsOrder(predicate, a) && keepsOrder(predicate, b)
                    ? builder.compare(predicate, left(a), left(b))
                    : NONE;
        }
        return NONE;
    }

    private boolean keepsOrder(Predicate predicate, int sum) {
        return predicate.isEquality()
                || body.has(sum, predicate.isSigned() ? Flags.NSW : Flags.NUW);
    }

    private int foldConstant(Predicate predicate, int a, int b) {
        int bits = bits(a);
        long c = body.signedValue(b);
        long ones = known.ones(a);
        Range range = Range.unsigned(bits, 0, ones);
        Range bound = Range.signed(bits, c, c);
        if (predicate.isEquality() && (body.unsignedValue(b) & ~ones) != 0) {
            return body.bool(predicate == Predicate.NE);
        } else if (range.always(predicate, bound) || range.always(predicate.inverse(), bound)) {
            return body.bool(range.always(predicate, bound));
        } else if (is(a, Op.ZEXT) || is(a, Op.SEXT)) {
            return foldExtended(predicate, a, c);
        }
        return predicate.isEquality() ? foldEquality(predicate, a, c) : foldOrder(predicate, a, c);
    }

    private int foldExtended(Predicate predicate, int extension, long c) {
        int source = left(extension);
        if (is(extension, Op.ZEXT)) {
            return c >>> bits(source) == 0
                    ? builder.compareTo(predicate.unsigned(), source, c)
                    : NONE;
        }
        return Masks.signedLength(c) <= bits(source)
                ? builder.compareTo(predicate, source, c)
                : NONE;
    }

    private int foldEquality(Predicate predicate, int a, long c) {
        if (bits(a) == 1) {
            return (predicate == Predicate.NE) == (c == 0) ? a : builder.not(a);
        } else if (c == 0 && is(a, Op.PTRTOINT) && type(a) == word) {
            return builder.compareTo(predicate, left(a), 0);
        } else if (c != 0 && c == known.ones(a) && Masks.isPowerOfTwo(c)) {
            return builder.compareTo(predicate.inverse(), a, 0);
        } else if (!body.hasOneUse(a)) {
            return NONE;
        } else if (c == 0 && (is(a, Op.SUB) || is(a, Op.XOR))) {
            return builder.compare(predicate, left(a), right(a));
        } else if (!body.op(a).isBinary() || !body.isInt(right(a))) {
            return NONE;
        }
        return switch (body.op(a)) {
            case ADD -> builder.compareTo(predicate, left(a), c - signed(a));
            case XOR -> builder.compareTo(predicate, left(a), c ^ signed(a));
            case ASHR, LSHR, SDIV, UDIV ->
                    c == 0 && body.has(a, Flags.EXACT)
                            ? builder.compareTo(predicate, left(a), 0)
                            : NONE;
            case SHL ->
                    c == 0 && body.has(a, NO_WRAP)
                            ? builder.compareTo(predicate, left(a), 0)
                            : NONE;
            case SREM ->
                    c == 0 && signed(a) > 0 && Masks.isPowerOfTwo(signed(a))
                            ? builder.compareTo(predicate, mask(left(a), signed(a) - 1), 0)
                            : NONE;
            default -> NONE;
        };
    }

    /// `c` is not at the end of its range, or the comparison would have been decided.
    private int foldOrder(Predicate predicate, int a, long c) {
        return switch (predicate) {
            case SLE -> builder.compareTo(Predicate.SLT, a, c + 1);
            case ULE -> builder.compareTo(Predicate.ULT, a, c + 1);
            case SGE -> builder.compareTo(Predicate.SGT, a, c - 1);
            case UGE -> builder.compareTo(Predicate.UGT, a, c - 1);
            case ULT -> c == 1 ? builder.compareTo(Predicate.EQ, a, 0) : NONE;
            case UGT -> c == 0 ? builder.compareTo(Predicate.NE, a, 0) : NONE;
            default -> foldSignedOrder(predicate, a, c);
        };
    }

    private int foldSignedOrder(Predicate predicate, int a, long c) {
        if (!body.hasOneUse(a) || !body.has(a, Flags.NSW)) {
            return NONE;
        } else if (is(a, Op.SUB) && c == 0) {
            return builder.compare(predicate, left(a), right(a));
        }
        boolean small =
                isWithConstant(a, Op.ADD)
                        && Masks.fitsImmediate(c)
                        && Masks.fitsImmediate(signed(a));
        return small && Masks.signedLength(c - signed(a)) <= bits(a)
                ? builder.compareTo(predicate, left(a), c - signed(a))
                : NONE;
    }
}
