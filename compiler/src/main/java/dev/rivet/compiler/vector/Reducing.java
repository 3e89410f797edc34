package dev.rivet.compiler.vector;

import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// What each of the reductions means.
public final class Reducing {
    private Reducing() {}

    /// The operation that joins two lanes; null if `op` is no reduction.
    public static @Nullable Op stepOrNull(Op op) {
        return switch (op) {
            case REDUCE_ADD -> Op.ADD;
            case REDUCE_MUL -> Op.MUL;
            case REDUCE_AND -> Op.AND;
            case REDUCE_OR -> Op.OR;
            case REDUCE_XOR -> Op.XOR;
            case REDUCE_SMIN -> Op.SMIN;
            case REDUCE_SMAX -> Op.SMAX;
            case REDUCE_UMIN -> Op.UMIN;
            case REDUCE_UMAX -> Op.UMAX;
            case REDUCE_FADD -> Op.FADD;
            case REDUCE_FMUL -> Op.FMUL;
            case REDUCE_FMIN -> Op.MINNUM;
            case REDUCE_FMAX -> Op.MAXNUM;
            case REDUCE_FMINIMUM -> Op.MINIMUM;
            case REDUCE_FMAXIMUM -> Op.MAXIMUM;
            default -> null;
        };
    }

    public static Op step(Op reduction) {
        return Objects.requireNonNull(stepOrNull(reduction));
    }

    /// Whether its first operand is a scalar to start from.
    public static boolean hasStart(Op reduction) {
        return reduction == Op.REDUCE_FADD || reduction == Op.REDUCE_FMUL;
    }

    public static boolean isOneInstruction(Op reduction, Type vector, VectorUnit unit) {
        boolean exists =
                switch (reduction) {
                    case REDUCE_MUL, REDUCE_FMUL, REDUCE_FMINIMUM, REDUCE_FMAXIMUM -> false;
                    default -> true;
                };
        return exists
                && unit.holds(vector)
                && (!vector.element().isFloat() || unit.computes(vector));
    }

    /// The scalar that changes nothing when a lane is joined with it.
    public static int neutral(Body body, Op reduction, Type element) {
        BigInteger sign = BigInteger.ONE.shiftLeft(element.bits() - 1);
        BigInteger largest = sign.subtract(BigInteger.ONE);
        if (!element.isFloat()) {
            BigInteger number =
                    switch (reduction) {
                        case REDUCE_MUL -> BigInteger.ONE;
                        case REDUCE_AND, REDUCE_UMIN -> BigInteger.ONE.negate();
                        case REDUCE_SMIN -> largest;
                        case REDUCE_SMAX -> sign;
                        default -> BigInteger.ZERO;
                    };
            return body.constant(new Constant.Int(element, number));
        }
        int fraction = element.fractionBits();
        BigInteger infinity = largest.shiftRight(fraction).shiftLeft(fraction);
        BigInteger bits =
                switch (reduction) {
                    case REDUCE_FADD -> sign;
                    case REDUCE_FMUL -> infinity.clearBit(element.bits() - 2);
                    case REDUCE_FMINIMUM -> infinity;
                    case REDUCE_FMAXIMUM -> infinity.or(sign);
                    default -> infinity.setBit(fraction - 1);
                };
        return body.constant(new Constant.Real(element, bits));
    }
}
