package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Type;
import java.math.BigInteger;

/// Expansions of float arithmetic: into other instructions, into `float` for 16-bit types, or into
/// calls of libgcc and libm.
final class FloatOperations extends FloatLowering {
    private final FloatComparisons comparisons = new FloatComparisons(this);

    FloatOperations(Lowering shared) {
        super(shared);
    }

    int expand(int value, Op op) {
        int source = operand(value, 0);
        Type type = type(source);
        boolean computes = machine.computes(type);
        if (op == Op.FNEG || op == Op.FABS || op == Op.COPYSIGN) {
            return computes ? value : changeSign(value, op);
        } else if (op == Op.IS_FPCLASS) {
            return comparisons.classify(value);
        } else if (isPromoted(type)) {
            return promote(value);
        }
        return switch (op) {
            case FADD, FSUB, FMUL, FDIV ->
                    computes
                            ? value
                            : callLibrary(
                                    "__" + op.keyword().substring(1) + mode(type) + "3",
                                    type,
                                    body.operands(value, 0));
            case FCMP -> comparisons.compare(value);
            case SQRT, FMA -> computes ? value : callMaths(value, op.intrinsicName());
            case FMULADD -> multiplyAdd(value, computes);
            case CANONICALIZE ->
                    computes
                            ? like(value, Op.MINNUM, type, source, source)
                            : like(value, Op.FMUL, type, source, real(type, powerBits(type, 0)));
            case MINNUM, MAXNUM, MINIMUMNUM, MAXIMUMNUM, MINIMUM, MAXIMUM ->
                    comparisons.minimumOrMaximum(value, op);
            case FLOOR -> round(value, Rounding.DOWN);
            case CEIL -> round(value, Rounding.UP);
            case FTRUNC -> round(value, Rounding.TOWARD_ZERO);
            case ROUND -> round(value, Rounding.NEAREST_AWAY);
            case ROUNDEVEN -> round(value, Rounding.NEAREST_EVEN);
            case RINT, NEARBYINT -> round(value, Rounding.DYNAMIC);
            case LROUND, LLROUND -> roundToLong(value, Rounding.NEAREST_AWAY, "round");
            case LRINT, LLRINT -> roundToLong(value, Rounding.DYNAMIC, "rint");
            default -> type == Type.HALF ? promote(value) : library(value, op);
        };
    }

    private int library(int value, Op op) {
        int source = operand(value, 0);
        Type type = type(source);
        return switch (op) {
            case FREM -> callMaths(value, "fmod");
            case POWI ->
                    callLibrary(
                            "__powi" + mode(type) + "2", type, source, toInt(operand(value, 1)));
            case LDEXP ->
                    callLibrary(mathsName("ldexp", type), type, source, toInt(operand(value, 1)));
            case FREXP, MODF -> {
                Type second = op == Op.FREXP ? Type.I32 : type;
                int slot = slot(second);
                int first = callLibrary(mathsName(op.intrinsicName(), type), type, source, slot);
                int other = reload(slot, second);
                replaceResults(
                        value,
                        first,
                        op == Op.FREXP ? signResize(other, type(value).member(1)) : other);
                yield NONE;
            }
            case SINCOS -> {
                replaceResults(
                        value,
                        like(value, Op.SIN, type, source),
                        like(value, Op.COS, type, source));
                yield NONE;
            }
            default -> callMaths(value, op.intrinsicName());
        };
    }

    /// An exponent as a C `int`; a larger one gives the same result as the nearest `int`.
    private int toInt(int exponent) {
        return type(exponent).bits() > Integer.SIZE
                ? new Overflows(this).clamp(exponent, Type.I32, true)
                : signResize(exponent, Type.I32);
    }

    private static String mathsName(String name, Type type) {
        return name + (type == Type.FLOAT ? "f" : type == Type.FP128 ? "l" : "");
    }

    private int callMaths(int value, String name) {
        Type type = type(value);
        return type == Type.HALF
                ? promote(value)
                : callLibrary(mathsName(name, type), type, body.operands(value, 0));
    }

    private int changeSign(int value, Op op) {
        int bits = bitsOf(operand(value, 0));
        Type integer = type(bits);
        int sign = signBit(integer);
        int result =
                op == Op.FNEG
                        ? build.xor(bits, sign)
                        : build.and(bits, lowBits(integer, integer.bits() - 1));
        if (op == Op.COPYSIGN) {
            result = build.or(result, build.and(bitsOf(operand(value, 1)), sign));
        }
        return fromBits(result, type(value));
    }

    /// `float` has over twice the precision of a 16-bit type, so rounding twice does no harm. A
    /// fused product needs more.
    private int promote(int value) {
        Op op = body.op(value);
        Type narrow = type(operand(value, 0));
        if (op == Op.FMULADD) {
            return multiplyAdd(value, false);
        }
        Type wide = op == Op.FMA ? Type.DOUBLE : Type.FLOAT;
        int[] operands = body.operands(value, 0);
        for (int i = 0; i < operands.length; i++) {
            operands[i] =
                    type(operands[i]) == narrow ? convert(value, operands[i], wide) : operands[i];
        }
        Type type = type(value);
        if (op == Op.FMA && narrow == Type.BFLOAT) {
            int product = like(value, Op.FMUL, wide, operands[0], operands[1]);
            return convert(value, sumRoundedToOdd(value, product, operands[2]), narrow);
        } else if (!type.isStruct()) {
            int result = build.emitLike(value, type == narrow ? wide : type, operands);
            return type == narrow ? convert(value, result, narrow) : result;
        }
        Type second = type.member(1) == narrow ? wide : type.member(1);
        int both = build.emitLike(value, Type.struct(wide, second), operands);
        int first = convert(value, build.extract(both, 0), narrow);
        replaceResults(value, first, convert(value, build.extract(both, 1), type.member(1)));
        return NONE;
    }

    /// A `bfloat` has so wide a range that even a `double` may lose the addend that breaks a tie.
    /// An inexact sum therefore gets its last bit set, after which it can be rounded again (Boldo
    /// and Melquiond). Its error comes from Knuth's two-sum.
    private int sumRoundedToOdd(int origin, int a, int b) {
        int sum = like(origin, Op.FADD, Type.DOUBLE, a, b);
        int shareOfB = build.binary(Op.FSUB, sum, a);
        int error =
                build.binary(
                        Op.FADD,
                        build.binary(Op.FSUB, a, build.binary(Op.FSUB, sum, shareOfB)),
                        build.binary(Op.FSUB, b, shareOfB));
        int bits = bitsOf(sum);
        int towardZero = build.sub(bits, build.lshr(build.xor(bits, bitsOf(error)), Long.SIZE - 1));
        int inexact = build.compare(Predicate.ONE, error, real(Type.DOUBLE, BigInteger.ZERO));
        return fromBits(
                build.select(inexact, build.immediate(Op.OR, towardZero, 1), bits), Type.DOUBLE);
    }

    private int multiplyAdd(int value, boolean fused) {
        Type type = type(value);
        if (fused) {
            body.setOp(value, Op.FMA);
            return value;
        }
        int product = like(value, Op.FMUL, type, operand(value, 0), operand(value, 1));
        return like(value, Op.FADD, type, product, operand(value, 2));
    }

    /// Goes through an integer, unless the number is so large that it is whole already.
    private int round(int value, Rounding rounding) {
        Op op = body.op(value);
        int source = operand(value, 0);
        Type type = type(source);
        if (machine.computes(type) && machine.has(Extension.ZFA)) {
            return value;
        }
        // The conversions raise "inexact", which only rint may be seen to do.
        boolean quiet = op == Op.NEARBYINT || body.has(value, Flags.STRICT);
        if (!machine.computes(type) || type.bits() > machine.xlen || quiet) {
            return callMaths(value, op.intrinsicName());
        }
        int limit = real(type, powerBits(type, type.fractionBits()));
        int small = build.compare(Predicate.OLT, build.unary(Op.FABS, source), limit);
        int whole = roundToInteger(value, source, machine.nativeInteger(type.bits()), rounding);
        int rounded = build.emit(Op.COPYSIGN, type, build.emit(Op.SITOFP, type, whole), source);
        return build.select(small, rounded, source);
    }

    private int roundToLong(int value, Rounding rounding, String name) {
        int source = operand(value, 0);
        Type type = type(value);
        if (machine.computes(type(source)) && !machine.isWide(type)) {
            return zeroResize(
                    roundToInteger(value, source, machine.nativeInteger(type.bits()), rounding),
                    type);
        } else if (type(source) == Type.HALF) {
            return promote(value);
        }
        boolean longLong =
                machine.isWide(type) || body.op(value) == Op.LLROUND || body.op(value) == Op.LLRINT;
        String function = mathsName((longLong ? "ll" : "l") + name, type(source));
        return signResize(callLibrary(function, longLong ? Type.I64 : machine.word, source), type);
    }
}
