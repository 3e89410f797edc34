package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;

/// Folds of addition, subtraction, multiplication and division, on integers of at most 64 bits.
final class ArithmeticFolds extends Folds {
    ArithmeticFolds(Routine routine) {
        super(routine);
    }

    @Override
    int fold(int value) {
        int a = left(value);
        int b = right(value);
        if (bits(value) == 1) {
            return NONE;
        }
        return switch (body.op(value)) {
            case ADD ->
                    body.isInt(b) ? foldAddConstant(value, a, signed(value)) : foldAdd(value, a, b);
            case SUB -> foldSub(value, a, b);
            case MUL -> body.isInt(b) ? foldMul(value, a, signed(value)) : NONE;
            case UDIV, UREM -> foldUnsignedDivision(value, a, b);
            case SDIV, SREM -> foldSignedDivision(value, a, b);
            default -> a == b ? a : NONE;
        };
    }

    private int foldAddConstant(int sum, int a, long addend) {
        if (isWithConstant(a, Op.ADD)) {
            Range first = Range.signed(bits(sum), signed(a), signed(a));
            int exact = first.sumFlags(Range.signed(bits(sum), addend, addend));
            int flags = body.flags(sum) & body.flags(a) & exact;
            return flagged(Op.ADD, left(a), builder.like(a, signed(a) + addend), flags);
        } else if (isSole(a, Op.SUB) && body.isInt(left(a))) {
            return builder.sub(builder.like(a, body.signedValue(left(a)) + addend), right(a));
        } else if (isNot(a)) {
            return builder.sub(builder.like(a, addend - 1), left(a));
        }
        return NONE;
    }

    private int foldAdd(int sum, int a, int b) {
        if (a == b) {
            return flagged(Op.SHL, a, builder.like(a, 1), body.flags(sum));
        }
        int folded = foldAddInOrder(sum, a, b);
        return folded != NONE ? folded : foldAddInOrder(sum, b, a);
    }

    private int foldAddInOrder(int sum, int a, int b) {
        if (isNegation(b)) {
            return builder.sub(a, right(b));
        } else if (is(a, Op.SUB) && right(a) == b) {
            return left(a);
        } else if (isSoleWithConstant(a, Op.ADD) && mayRegroup(sum)) {
            return builder.add(builder.add(left(a), b), right(a));
        } else if (isSoleWithConstant(a, Op.MUL) && left(a) == b) {
            return builder.immediate(Op.MUL, b, signed(a) + 1);
        }
        return NONE;
    }

    /// Regrouping loses the flags, without which a narrow index could not be followed round a loop.
    private boolean mayRegroup(int value) {
        return !body.has(value, NO_WRAP) || bits(value) >= xlen;
    }

    private int foldSub(int difference, int a, int b) {
        if (a == b) {
            return zero(a);
        } else if (body.isInt(b)) {
            long subtrahend = signed(difference);
            boolean negatable = subtrahend != Range.all(bits(a)).least();
            int flags = negatable ? body.flags(difference) & Flags.NSW : 0;
            return flagged(Op.ADD, a, builder.like(a, -subtrahend), flags);
        } else if (isAllOnes(a)) {
            return builder.not(b);
        } else if (isNegation(b)) {
            return builder.add(a, right(b));
        } else if (is(a, Op.ADD) && (left(a) == b || right(a) == b)) {
            return left(a) == b ? right(a) : left(a);
        } else if (is(b, Op.ADD) && (left(b) == a || right(b) == a)) {
            return builder.negate(left(b) == a ? right(b) : left(b));
        } else if (is(b, Op.SUB) && left(b) == a) {
            return right(b);
        } else if (is(a, Op.SUB) && left(a) == b) {
            return builder.negate(right(a));
        } else if (is(a, Op.ADD) && is(b, Op.ADD) && left(a) == left(b)) {
            return builder.sub(right(a), right(b));
        } else if (is(a, Op.PTRTOINT) && is(b, Op.PTRTOINT) && type(a) == word) {
            return distance(left(a), left(b));
        }
        return mayRegroup(difference) ? regroupDifference(a, b) : NONE;
    }

    private int regroupDifference(int a, int b) {
        if (body.isInt(a) && isWithConstant(b, Op.ADD)) {
            return builder.sub(builder.sub(a, right(b)), left(b));
        } else if (body.isInt(a)
                && isSole(b, Op.SUB)
                && (body.isInt(a, 0) || body.isInt(left(b)))) {
            return builder.add(
                    builder.sub(right(b), body.isInt(left(b)) ? zero(a) : left(b)),
                    body.isInt(left(b)) ? builder.sub(a, left(b)) : a);
        } else if (isSoleWithConstant(a, Op.ADD)) {
            return builder.add(builder.sub(left(a), b), right(a));
        } else if (isSoleWithConstant(b, Op.ADD)) {
            return plus(builder.sub(a, left(b)), -signed(b));
        }
        return NONE;
    }

    /// The bytes from one pointer to another, if it is derived from that.
    private int distance(int to, int from) {
        int base = Pointers.base(body, to);
        int origin = Pointers.base(body, from);
        long bytes = Pointers.offset(body, to) - Pointers.offset(body, from);
        if (base == origin) {
            return body.integer(word, bytes);
        } else if (is(base, Op.GETELEMENTPTR)
                && left(base) == origin
                && body.operandCount(base) == 2
                && type(right(base)) == word
                && !body.accessType(base).hasScalableSize()) {
            long stride = layout.size(body.accessType(base));
            int flags = body.has(base, Flags.INBOUNDS) ? Flags.NSW : 0;
            return plus(flagged(Op.MUL, right(base), body.integer(word, stride), flags), bytes);
        }
        return NONE;
    }

    private int foldMul(int product, int a, long factor) {
        if (factor > 0 && Masks.isPowerOfTwo(factor)) {
            int amount = builder.like(a, Long.numberOfTrailingZeros(factor));
            return flagged(Op.SHL, a, amount, body.flags(product));
        } else if (factor == -1) {
            return flagged(Op.SUB, zero(a), a, body.flags(product) & Flags.NSW);
        } else if (isWithConstant(a, Op.SDIV) && body.has(a, Flags.EXACT) && signed(a) == factor) {
            return left(a);
        } else if (!mayRegroup(product)) {
            return NONE;
        } else if (isSoleWithConstant(a, Op.MUL)) {
            return builder.immediate(Op.MUL, left(a), signed(a) * factor);
        } else if (isSoleWithConstant(a, Op.SHL)) {
            return builder.immediate(Op.MUL, left(a), factor << signed(a));
        } else if (isSoleWithConstant(a, Op.ADD) && Masks.fitsImmediate(signed(a) * factor)) {
            return plus(builder.mul(left(a), right(product)), signed(a) * factor);
        }
        return NONE;
    }

    private int foldUnsignedDivision(int value, int a, int b) {
        boolean quotient = is(value, Op.UDIV);
        if (isSole(b, Op.SHL) && body.isInt(left(b), 1)) {
            return quotient ? builder.binary(Op.LSHR, a, right(b)) : builder.and(a, plus(b, -1));
        } else if (!body.isInt(b)) {
            return NONE;
        }
        long divisor = unsigned(value);
        if (Range.isBelow(known.ones(a), divisor)) {
            return quotient ? zero(a) : a;
        } else if (Masks.isPowerOfTwo(divisor)) {
            int amount = builder.like(a, Long.numberOfTrailingZeros(divisor));
            return quotient ? flagged(Op.LSHR, a, amount, body.flags(value)) : mask(a, divisor - 1);
        }
        return NONE;
    }

    private int foldSignedDivision(int value, int a, int b) {
        boolean quotient = is(value, Op.SDIV);
        long divisor = body.isInt(b) ? signed(value) : 0;
        if (known.isNonNegative(b) && known.isNonNegative(a)) {
            return flagged(quotient ? Op.UDIV : Op.UREM, a, b, body.flags(value));
        } else if (divisor == 1 || divisor == -1) {
            return quotient ? builder.mul(a, b) : zero(a);
        } else if (!quotient || divisor <= 0) {
            return NONE;
        } else if (isWith(a, Op.MUL, divisor) && body.has(a, Flags.NSW)) {
            return left(a);
        }
        boolean exact = body.has(value, Flags.EXACT) || (known.ones(a) & (divisor - 1)) == 0;
        int amount = Long.numberOfTrailingZeros(divisor);
        return exact && Masks.isPowerOfTwo(divisor)
                ? flagged(Op.ASHR, a, builder.like(a, amount), Flags.EXACT)
                : NONE;
    }
}
