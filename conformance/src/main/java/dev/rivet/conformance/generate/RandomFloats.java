package dev.rivet.conformance.generate;

import dev.rivet.ir.Type;
import java.math.BigInteger;

/// Random expressions on a float type, or on a vector of floats. Only operations whose result IEEE
/// 754 fixes are used.
final class RandomFloats {
    static final String PREDICATES = "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno";

    private static final int ANY_NAN = 3;

    private final Code code;
    private final Dice dice;

    RandomFloats(Code code) {
        this.code = code;
        this.dice = code.dice;
    }

    /// A float of `type`, or an integer that was computed from one.
    Operand expression(Type type) {
        Operand first = code.variable(type);
        Type integer = dice.withElement(type, dice::integer);
        return switch (dice.below(22)) {
            case 0, 1, 2, 3, 4 ->
                    code.binary(dice.word("fadd fsub fmul fdiv"), first, code.value(type));
            case 5 -> code.emit(type, "fneg " + first);
            case 6 -> code.intrinsic(type, dice.word("fabs sqrt"), first);
            case 7 -> code.intrinsic(type, "copysign", first, code.withoutNan(code.value(type)));
            case 8 ->
                    type.scalar().bits() == Short.SIZE && !type.isScalable()
                            ? code.binary("frem", first, code.value(type))
                            : code.intrinsic(
                                    type, "fma", first, code.value(type), code.value(type));
            case 9 ->
                    code.intrinsic(
                            type,
                            dice.word("floor ceil trunc round roundeven rint nearbyint"),
                            first);
            case 10 ->
                    code.intrinsic(
                            type,
                            dice.word("minimum maximum minimumnum maximumnum"),
                            first,
                            code.value(type));
            case 11 -> code.select(comparison(type), first, code.value(type));
            case 12 -> code.resize(comparison(type), integer, false);
            case 13, 14 -> code.cast(dice.word("sitofp uitofp"), code.variable(integer), type);
            case 15 -> code.intrinsic(integer, dice.word("fptosi.sat fptoui.sat"), first);
            case 16 -> toInteger(first, integer);
            case 17 ->
                    dice.chance(50)
                            ? code.bitsOf(first)
                            : code.cast("bitcast", code.variable(Code.integerLike(type)), type);
            case 18 -> {
                int classes = (dice.below(256) << 2) | (dice.chance(50) ? ANY_NAN : 0);
                yield code.intrinsic(
                        type.withScalar(Type.I1),
                        "is.fpclass",
                        first,
                        Dice.splat(Type.I32, classes));
            }
            case 19 -> type.isScalable() ? toInteger(first, integer) : rare(first);
            default -> toOtherFloat(first);
        };
    }

    Operand comparison(Type type) {
        return code.compare("fcmp " + dice.word(PREDICATES), code.variable(type), code.value(type));
    }

    /// The operations that mostly end in the C library.
    private Operand rare(Operand value) {
        Type type = value.type();
        Type word = type.withScalar(Type.I32);
        return switch (dice.below(6)) {
            case 0 -> code.binary("frem", value, code.value(type));
            case 1 -> code.intrinsic(type, "canonicalize", value);
            case 2 ->
                    code.intrinsic(
                            type,
                            "ldexp",
                            value,
                            code.binary("ashr", code.variable(word), dice.between(20, 28)));
            case 3 ->
                    code.member(
                            code.intrinsic(Type.struct(type, type), "modf", value), dice.below(2));
            case 4 ->
                    code.member(
                            code.intrinsic(Type.struct(type, word), "frexp", below(value, 20)),
                            dice.below(2));
            default ->
                    code.intrinsic(
                            type.withScalar(Type.I64),
                            dice.word("llrint llround"),
                            below(value, 60));
        };
    }

    /// `value` if its magnitude is below two to the `exponent`, and else zero.
    private Operand below(Operand value, int exponent) {
        Type type = value.type();
        int fraction = type.scalar().fractionBits();
        long bias = (1L << (type.scalar().bits() - 2 - fraction)) - 1;
        Operand limit =
                Dice.splat(
                        type,
                        BigInteger.valueOf(bias + Math.min(bias, exponent)).shiftLeft(fraction));
        Operand small = code.compare("fcmp olt", code.intrinsic(type, "fabs", value), limit);
        return code.select(small, value, Dice.splat(type, 0));
    }

    private Operand toOtherFloat(Operand value) {
        Type other = dice.scalar();
        other =
                other.isFloat() && dice.chance(70)
                        ? other
                        : dice.chance(50) ? Type.FLOAT : Type.DOUBLE;
        int growth = other.bits() - value.type().scalar().bits();
        return growth == 0 || !dice.allows(value.type().withScalar(other))
                ? value
                : code.cast(
                        growth > 0 ? "fpext" : "fptrunc", value, value.type().withScalar(other));
    }

    private Operand toInteger(Operand value, Type integer) {
        int bits = integer.scalar().bits();
        return dice.chance(50)
                ? code.cast("fptosi", below(value, bits - 1), integer)
                : code.cast(
                        "fptoui",
                        code.intrinsic(value.type(), "fabs", below(value, bits)),
                        integer);
    }
}
