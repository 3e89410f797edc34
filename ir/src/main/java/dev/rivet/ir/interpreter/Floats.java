package dev.rivet.ir.interpreter;

import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate.Outcome;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/// The operations whose first operand is a float. Fast-math flags that only allow a different
/// result are not used.
final class Floats {
    /// Scaling by more than this overflows or underflows any format.
    private static final int MAX_SCALE = 1 << 16;

    private final Operation operation;
    private final Type type;
    private final Type result;

    /// @param result the type of one lane's result
    Floats(Operation operation, Type result) {
        this.operation = operation;
        this.type = operation.operandType(0);
        this.result = result;
    }

    /// @param fuses whether `llvm.fmuladd` rounds once, which it is free to do or not
    Value apply(Op op, Value[] operands, boolean fuses) {
        var reals = new Real[operands.length];
        for (int i = 0; i < operands.length; i++) {
            reals[i] = Real.decode(operands[i].bits(), type);
            boolean isFloat = operation.operandType(i).isFloat();
            if (operands[i].poison() || (isFloat && isRuledOut(reals[i]))) {
                return filled(_ -> Value.POISON);
            } else if (!operands[i].isDefined()) {
                return filled(scalar -> Value.undef(scalar.bits()));
            }
        }
        BigInteger bits = operands[0].bits();
        int sign = type.bits() - 1;
        return switch (op) {
            case FNEG -> Value.of(bits.flipBit(sign));
            case FABS -> Value.of(bits.clearBit(sign));
            case COPYSIGN ->
                    Value.of(
                            operands[1].bits().testBit(sign)
                                    ? bits.setBit(sign)
                                    : bits.clearBit(sign));
            case FCMP -> Value.of(operation.predicate().holdsFor(reals[0].compare(reals[1])));
            case FCLASS -> Value.of(BigInteger.ONE.shiftLeft(classOf(bits, reals[0])));
            case IS_FPCLASS ->
                    Value.of(operands[1].bits().testBit((classOf(bits, reals[0]) + 2) % 10));
            case FPTOSI, FPTOUI -> toInteger(reals[0], operation.rounding(), op == Op.FPTOSI);
            case FPTOSI_SAT, FPTOUI_SAT ->
                    reals[0].isNan()
                            ? Value.ZERO
                            : saturate(reals[0], Rounding.TOWARD_ZERO, op == Op.FPTOSI_SAT);
            case LROUND, LLROUND -> toInteger(reals[0], Rounding.NEAREST_AWAY, true);
            case LRINT, LLRINT -> toInteger(reals[0], Rounding.NEAREST_EVEN, true);
            case LDEXP -> encode(reals[0].scaled(scale(operands[1])), result);
            case FREXP -> splitExponent(reals[0]);
            case MODF -> splitFraction(reals[0]);
            default -> encode(arithmetic(op, reals, fuses), result);
        };
    }

    /// A result may be a pair, as that of `llvm.frexp` is.
    private Value filled(Function<Type, Value> scalars) {
        return result.isStruct()
                ? Value.of(result.fields().stream().map(scalars).toList())
                : scalars.apply(result);
    }

    private boolean isRuledOut(Real real) {
        int flag = real.isNan() ? Flags.NNAN : real.isInfinite() ? Flags.NINF : 0;
        return (operation.flags() & flag) != 0;
    }

    private Value encode(Real real, Type format) {
        BigInteger bits = real.encode(format);
        return isRuledOut(Real.decode(bits, format)) ? Value.POISON : Value.of(bits);
    }

    private Real arithmetic(Op op, Real[] reals, boolean fuses) {
        Real first = reals[0];
        return switch (op) {
            case FMA, FMULADD -> {
                Real product = first.multiply(reals[1]);
                yield (op == Op.FMA || fuses ? product : Real.decode(product.encode(type), type))
                        .add(reals[2]);
            }
            case SQRT -> first.squareRoot();
            case FPEXT, FPTRUNC, CANONICALIZE -> first;
            case FLOOR -> first.rounded(Rounding.DOWN);
            case CEIL -> first.rounded(Rounding.UP);
            case FTRUNC -> first.rounded(Rounding.TOWARD_ZERO);
            case ROUND -> first.rounded(Rounding.NEAREST_AWAY);
            case ROUNDEVEN, RINT, NEARBYINT -> first.rounded(Rounding.NEAREST_EVEN);
            default -> binary(op, first, reals[reals.length - 1]);
        };
    }

    static Real binary(Op op, Real left, Real right) {
        return switch (op) {
            case FADD -> left.add(right);
            case FSUB -> left.add(right.withSign(!right.negative()));
            case FMUL -> left.multiply(right);
            case FDIV -> left.divide(right);
            case FREM -> left.remainder(right);
            case MINNUM, MINIMUMNUM, MAXNUM, MAXIMUMNUM -> {
                boolean least = op == Op.MINNUM || op == Op.MINIMUMNUM;
                yield left.isNan() ? right : right.isNan() ? left : choose(left, right, least);
            }
            case MINIMUM, MAXIMUM ->
                    left.isNan() || right.isNan()
                            ? Real.NAN
                            : choose(left, right, op == Op.MINIMUM);
            default -> throw Stop.unknown("'" + op.keyword() + "' on these operands");
        };
    }

    private static Real choose(Real left, Real right, boolean least) {
        int order = left.compare(right);
        boolean leftIsLess = order == Outcome.LESS || (order == Outcome.EQUAL && left.negative());
        return leftIsLess == least ? left : right;
    }

    /// The bit that RISC-V's `fclass` sets.
    private int classOf(BigInteger bits, Real real) {
        if (real.isNan()) {
            return bits.testBit(type.fractionBits() - 1) ? 9 : 8;
        }
        boolean normal = real.magnitude().bitLength() > type.fractionBits();
        int size = real.isInfinite() ? 3 : normal ? 2 : real.isZero() ? 0 : 1;
        return real.negative() ? 3 - size : 4 + size;
    }

    private Value saturate(Real real, Rounding rounding, boolean signed) {
        BigInteger beyond = BigInteger.ONE.shiftLeft(result.bits());
        BigInteger whole =
                real.kind() == Real.Kind.FINITE
                        ? real.whole(rounding)
                        : real.negative() ? beyond.negate() : beyond;
        return Value.of(
                Value.wrap(
                        new Integers(result.bits(), 0, false).clamp(whole, signed), result.bits()));
    }

    private Value toInteger(Real real, Rounding rounding, boolean signed) {
        Value nearest = saturate(real, rounding, signed);
        BigInteger number = signed ? Value.signed(nearest.bits(), result.bits()) : nearest.bits();
        boolean fits = real.kind() == Real.Kind.FINITE && number.equals(real.whole(rounding));
        return fits || operation.body().isLowered() ? nearest : Value.POISON;
    }

    private int scale(Value exponent) {
        int width = operation.operandType(1).bits();
        BigInteger limit = BigInteger.valueOf(MAX_SCALE);
        return Value.signed(exponent.bits(), width).min(limit).max(limit.negate()).intValue();
    }

    private Value splitExponent(Real real) {
        int exponent = real.isZero() ? 0 : real.magnitude().bitLength() + real.exponent();
        int width = result.member(1).bits();
        Value second =
                real.kind() == Real.Kind.FINITE ? Value.of(exponent, width) : Value.undef(width);
        return Value.of(List.of(encode(real.scaled(-exponent), type), second));
    }

    private Value splitFraction(Real real) {
        Real whole = real.rounded(Rounding.TOWARD_ZERO);
        Real fraction = real.isInfinite() ? Real.of(BigInteger.ZERO) : binary(Op.FSUB, real, whole);
        return Value.of(
                List.of(encode(fraction.withSign(real.negative()), type), encode(whole, type)));
    }
}
