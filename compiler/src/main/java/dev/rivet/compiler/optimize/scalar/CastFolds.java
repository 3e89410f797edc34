package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Range;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// Folds of casts between integers and pointers, and of `freeze`.
final class CastFolds extends Folds {
    private static final int MAX_DEPTH = 6;

    CastFolds(Routine routine) {
        super(routine);
    }

    @Override
    int fold(int cast) {
        int a = left(cast);
        Type type = type(cast);
        if (!type.isScalar() || !type(a).isScalar()) {
            return NONE;
        } else if (body.isUndefined(a)) {
            boolean constrained = is(cast, Op.ZEXT) || is(cast, Op.SEXT) || is(cast, Op.FREEZE);
            return constrained ? body.constant(Constant.zero(type)) : body.undef(type);
        }
        return switch (body.op(cast)) {
            case TRUNC -> foldTruncation(cast, a, type);
            case ZEXT -> foldZeroExtension(a, type);
            case SEXT -> foldSignExtension(a, type);
            case BITCAST ->
                    type.equals(type(a))
                            ? a
                            : is(a, Op.BITCAST) ? builder.cast(Op.BITCAST, left(a), type) : NONE;
            case PTRTOINT ->
                    is(a, Op.INTTOPTR) && type(left(a)) == word
                            ? builder.resize(left(a), type, false)
                            : NONE;
            case INTTOPTR ->
                    is(a, Op.PTRTOINT) && type(a) == word && type(left(a)) == type ? left(a) : NONE;
            default -> isDefined(a, MAX_DEPTH) ? a : NONE;
        };
    }

    /// Whether `value` is sure to be neither poison nor undefined.
    private boolean isDefined(int value, int depth) {
        boolean passesOn = depth > 0 && !body.has(value, Flags.POISON_GENERATING);
        return switch (body.op(value)) {
            case INT, FLOAT, GLOBAL, ALLOCA, FREEZE -> true;
            case PARAMETER ->
                    body.signature().parameter(body.parameterIndex(value)).has(Attribute.NOUNDEF);
            case ZEXT, TRUNC, BITCAST, PTRTOINT, INTTOPTR ->
                    passesOn && isDefined(left(value), depth - 1);
            case AND, OR ->
                    passesOn
                            && isDefined(right(value), depth - 1)
                            && isDefined(left(value), depth - 1);
            case SHL, LSHR ->
                    passesOn
                            && body.isInt(right(value))
                            && Range.isBelow(unsigned(value), bits(value))
                            && isDefined(left(value), depth - 1);
            default -> false;
        };
    }

    private int foldTruncation(int cast, int a, Type type) {
        if (is(a, Op.ZEXT) || is(a, Op.SEXT)) {
            return builder.resize(left(a), type, is(a, Op.SEXT));
        } else if (is(a, Op.TRUNC)) {
            return builder.cast(Op.TRUNC, left(a), type);
        } else if (!isNumber(a)) {
            return NONE;
        }
        int simpler = within(a, Masks.low(type.bits()));
        if (simpler != a) {
            return withOperand(cast, 0, simpler);
        } else if ((known.ones(a) & Masks.low(type.bits())) == 0) {
            return zero(cast);
        } else if (type == Type.I1 && known.ones(a) == 1) {
            return builder.compareTo(Predicate.NE, a, 0);
        }
        return body.hasOneUse(a) && type.bits() >= Masks.WORD ? narrow(a, type) : NONE;
    }

    /// Does an operation on extended values in their own width.
    private int narrow(int wide, Type type) {
        boolean modular =
                switch (body.op(wide)) {
                    case ADD, SUB, MUL, AND, OR, XOR -> true;
                    default -> false;
                };
        return modular && narrowsFreely(left(wide), type) && narrowsFreely(right(wide), type)
                ? builder.binary(
                        body.op(wide),
                        builder.cast(Op.TRUNC, left(wide), type),
                        builder.cast(Op.TRUNC, right(wide), type))
                : NONE;
    }

    private boolean narrowsFreely(int value, Type type) {
        return body.isInt(value)
                || ((is(value, Op.ZEXT) || is(value, Op.SEXT)) && type(left(value)) == type);
    }

    private int foldZeroExtension(int a, Type type) {
        if (is(a, Op.ZEXT)) {
            return builder.cast(Op.ZEXT, left(a), type);
        } else if (!is(a, Op.TRUNC) || !isNumber(left(a)) || type.bits() > Long.SIZE) {
            return NONE;
        }
        long kept = Masks.low(bits(a));
        if (body.has(a, Flags.NUW) || (known.ones(left(a)) & ~kept) == 0) {
            return builder.resize(left(a), type, false);
        }
        return type(left(a)) == type ? mask(left(a), kept) : NONE;
    }

    private int foldSignExtension(int a, Type type) {
        if (is(a, Op.SEXT) || is(a, Op.ZEXT)) {
            return builder.cast(body.op(a), left(a), type);
        } else if (!isNumber(a) || type.bits() > Long.SIZE) {
            return NONE;
        } else if (is(a, Op.TRUNC)
                && (body.has(a, Flags.NSW)
                        || (isNumber(left(a)) && known.ones(left(a)) >>> (bits(a) - 1) == 0))) {
            return builder.resize(left(a), type, true);
        } else if (isSoleWithConstant(a, Op.ADD) && body.has(a, Flags.NSW) && type == word) {
            int addend = body.integer(type, signed(a));
            return flagged(Op.ADD, builder.cast(Op.SEXT, left(a), type), addend, Flags.NSW);
        }
        return NONE;
    }
}
