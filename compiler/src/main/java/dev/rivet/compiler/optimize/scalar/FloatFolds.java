package dev.rivet.compiler.optimize.scalar;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// Folds of floats that change no result, but for the sign and payload of a NaN.
final class FloatFolds extends Folds {
    // The classes of `llvm.is.fpclass`.
    private static final int NAN = 0x3;
    private static final int EVERY_CLASS = 0x3ff;

    FloatFolds(Routine routine) {
        super(routine);
    }

    @Override
    int fold(int value) {
        int a = left(value);
        if (body.has(value, Flags.STRICT) || !type(a).isScalar() || body.has(a, Flags.STRICT)) {
            return NONE;
        }
        return switch (body.op(value)) {
            case FNEG -> is(a, Op.FNEG) ? left(a) : NONE;
            case FABS -> is(a, Op.FNEG) || is(a, Op.FABS) ? withOperand(value, 0, left(a)) : NONE;
            case FPEXT -> is(a, Op.FPEXT) ? withOperand(value, 0, left(a)) : NONE;
            case FPTRUNC -> foldTruncation(a, type(value));
            case SITOFP, UITOFP -> foldConversion(value, a);
            case FCMP -> foldComparison(value, a, right(value));
            case IS_FPCLASS -> foldClassTest(a, constant(value));
            default -> foldArithmetic(value, a, right(value));
        };
    }

    private int foldConversion(int conversion, int a) {
        boolean redundant =
                is(a, Op.SEXT) && is(conversion, Op.SITOFP) && bits(left(a)) >= Masks.WORD;
        return redundant ? withOperand(conversion, 0, left(a)) : NONE;
    }

    private int foldClassTest(int a, long classes) {
        boolean quiet = !body.function().attributes().has(Attribute.STRICTFP);
        return quiet && (classes == NAN || classes == (EVERY_CLASS & ~NAN))
                ? builder.compare(classes == NAN ? Predicate.UNO : Predicate.ORD, a, a)
                : NONE;
    }

    private double valueOf(int constant) {
        return is(constant, Op.FLOAT)
                ? type(constant).format().toDouble(body.floatBits(constant))
                : Double.NaN;
    }

    private int foldArithmetic(int value, int a, int b) {
        Op op = body.op(value);
        double c = valueOf(b);
        if (op == Op.FMUL || op == Op.FDIV) {
            if (Math.abs(c) == 1) {
                return c > 0 ? a : builder.unary(Op.FNEG, a);
            }
            int inverse = op == Op.FDIV ? exactInverse(c, type(value)) : NONE;
            return inverse == NONE ? NONE : like(value, Op.FMUL, a, inverse);
        } else if (c == 0 && (body.has(value, Flags.NSZ) || (1 / c < 0) == (op == Op.FADD))) {
            return a;
        } else if (is(b, Op.FNEG)) {
            return like(value, op == Op.FADD ? Op.FSUB : Op.FADD, a, left(b));
        } else if (op == Op.FADD && is(a, Op.FNEG)) {
            return like(value, Op.FSUB, b, left(a));
        }
        return NONE;
    }

    private int like(int model, Op op, int a, int b) {
        int result = builder.emit(op, type(a), a, b);
        body.setFlags(result, body.flags(model));
        return result;
    }

    private int exactInverse(double divisor, Type type) {
        int exponent = Math.getExponent(divisor);
        boolean power =
                Math.abs(divisor) == Math.scalb(1.0, exponent)
                        && Math.abs(exponent) < Float.MAX_EXPONENT - 1;
        return power ? exactly(1 / divisor, type) : NONE;
    }

    /// `number` as a `float` or a `double`; `NONE` if that would round it.
    private int exactly(double number, Type type) {
        if (type == Type.DOUBLE) {
            return body.real(type, Double.doubleToRawLongBits(number));
        }
        boolean fits = type == Type.FLOAT && (float) number == number;
        return fits ? body.real(type, Float.floatToRawIntBits((float) number)) : NONE;
    }

    /// The `float` that a `double` holds, or `NONE`.
    private int single(int value) {
        if (is(value, Op.FPEXT) && body.isPure(value)) {
            return type(left(value)) == Type.FLOAT ? left(value) : NONE;
        }
        return is(value, Op.FLOAT) ? exactly(valueOf(value), Type.FLOAT) : NONE;
    }

    /// A `double` has more than twice the digits of a `float`, so rounding twice does no harm.
    private int foldTruncation(int a, Type type) {
        if (is(a, Op.FPEXT) && type(left(a)) == type) {
            return left(a);
        } else if (type != Type.FLOAT || type(a) != Type.DOUBLE || !body.hasOneUse(a)) {
            return NONE;
        }
        return switch (body.op(a)) {
            case FADD, FSUB, FMUL, FDIV ->
                    single(left(a)) == NONE || single(right(a)) == NONE
                            ? NONE
                            : builder.emit(body.op(a), type, single(left(a)), single(right(a)));
            case FNEG, FABS, SQRT, FLOOR, CEIL, FTRUNC, ROUND ->
                    single(left(a)) == NONE ? NONE : builder.unary(body.op(a), single(left(a)));
            default -> NONE;
        };
    }

    private boolean isNan(int value) {
        return is(value, Op.FLOAT) && Double.isNaN(valueOf(value));
    }

    private int foldComparison(int test, int a, int b) {
        int possible = Predicate.TRUE.outcomes();
        if (isNan(a) || isNan(b)) {
            possible = Predicate.Outcome.UNORDERED;
        } else if (is(a, Op.FABS) && valueOf(b) == 0) {
            possible &= ~Predicate.Outcome.LESS;
        }
        int holding = possible & body.predicate(test).outcomes();
        if (holding == 0 || holding == possible) {
            return body.bool(holding != 0);
        } else if (type(a) != Type.DOUBLE) {
            return NONE;
        }
        int narrow = is(a, Op.FABS) && body.hasOneUse(a) ? single(left(a)) : single(a);
        if (narrow == NONE || single(b) == NONE) {
            return NONE;
        }
        return builder.compare(
                body.predicate(test),
                is(a, Op.FABS) ? builder.unary(Op.FABS, narrow) : narrow,
                single(b));
    }
}
