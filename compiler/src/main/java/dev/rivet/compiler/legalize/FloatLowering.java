package dev.rivet.compiler.legalize;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Type;
import java.math.BigInteger;

/// The vocabulary that expansions of floats share.
abstract class FloatLowering extends Lowering {
    FloatLowering(Lowering shared) {
        super(shared);
    }

    /// libgcc's name for a float type.
    static String mode(Type type) {
        return switch (type.bits()) {
            case 16 -> type == Type.HALF ? "hf" : "bf";
            case 32 -> "sf";
            case 64 -> "df";
            default -> "tf";
        };
    }

    static int exponentBits(Type type) {
        return type.bits() - 1 - type.fractionBits();
    }

    static int bias(Type type) {
        return (1 << (exponentBits(type) - 1)) - 1;
    }

    /// Whether arithmetic on `type` is done in `float`, as neither machine nor library has its own.
    final boolean isPromoted(Type type) {
        return type.isFloat() && type.bits() == Short.SIZE && !machine.computes(type);
    }

    /// The bits of 2 to the `exponent`; infinity if that is too large.
    static BigInteger powerBits(Type type, int exponent) {
        return BigInteger.valueOf(Math.min(exponent, bias(type) + 1) + bias(type))
                .shiftLeft(type.fractionBits());
    }

    static BigInteger infinityBits(Type type) {
        return powerBits(type, Integer.MAX_VALUE);
    }

    final int real(Type type, BigInteger bits) {
        return body.constant(new Constant.Real(type, bits));
    }

    /// An operation that is strict, or fast, if `origin` is.
    final int like(int origin, Op op, Type type, int... operands) {
        int value = build.emit(op, type, operands);
        body.setFlags(value, body.flags(origin) & (Flags.STRICT | Flags.FAST_MATH));
        return value;
    }

    final int convert(int origin, int value, Type type) {
        if (type(value) == type) {
            return value;
        }
        return like(origin, type.bits() > type(value).bits() ? Op.FPEXT : Op.FPTRUNC, type, value);
    }

    final int roundToInteger(int origin, int value, Type integer, Rounding rounding) {
        int result = like(origin, Op.FPTOSI, integer, value);
        body.setRounding(result, rounding);
        return result;
    }

    final int isNumber(int value) {
        return build.compare(Predicate.OEQ, value, value);
    }
}
