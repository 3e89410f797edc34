package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Folds of floats: fused multiply-adds where `contract` allows them, and fewer moves between the
/// register files.
final class FloatFolds extends Rewriter {
    FloatFolds(Body body, Subtarget subtarget) {
        super(body, subtarget);
    }

    int fold(int value) {
        builder.before(value);
        int a = left(value);
        if (body.has(value, Flags.STRICT)) {
            return NONE;
        }
        return switch (body.op(value)) {
            case FADD, FSUB -> fuse(value, a, right(value));
            case FMUL ->
                    isTwo(right(value)) && !body.has(value, Flags.CONTRACT)
                            ? builder.emit(Op.FADD, body.type(value), a, a)
                            : NONE;
            case FDIV -> foldDivision(value, a, right(value));
            case BITCAST -> foldBitcast(value, a);
            case DOUBLE_LOW -> is(a, Op.DOUBLE_FROM_WORDS) ? left(a) : NONE;
            case DOUBLE_HIGH -> is(a, Op.DOUBLE_FROM_WORDS) ? right(a) : NONE;
            default -> foldStore(value, a);
        };
    }

    /// 2 has only the top bit of its exponent set, in every format.
    private boolean isTwo(int value) {
        return is(value, Op.FLOAT) && body.floatBits(value) == 1L << (body.type(value).bits() - 2);
    }

    private int fuse(int sum, int a, int b) {
        if (!body.has(sum, Flags.CONTRACT)) {
            return NONE;
        }
        boolean subtracts = is(sum, Op.FSUB);
        Type type = body.type(sum);
        if (isFusible(a)) {
            return builder.emit(Op.FMA, type, left(a), right(a), negatedIf(subtracts, b));
        } else if (isFusible(b)) {
            return builder.emit(Op.FMA, type, negatedIf(subtracts, left(b)), right(b), a);
        }
        return NONE;
    }

    private boolean isFusible(int product) {
        return is(product, Op.FMUL)
                && body.has(product, Flags.CONTRACT)
                && body.isPure(product)
                && body.hasOneUse(product);
    }

    private int negatedIf(boolean negate, int value) {
        return negate ? builder.unary(Op.FNEG, value) : value;
    }

    /// With `arcp`, division by a constant is multiplication by its reciprocal.
    private int foldDivision(int quotient, int a, int divisor) {
        Type type = body.type(quotient);
        if (!body.has(quotient, Flags.ARCP) || !is(divisor, Op.FLOAT) || type == Type.HALF) {
            return NONE;
        }
        long bits = body.floatBits(divisor);
        boolean single = type == Type.FLOAT;
        double inverse =
                single ? 1 / Float.intBitsToFloat((int) bits) : 1 / Double.longBitsToDouble(bits);
        if (!Double.isFinite(inverse)
                || Math.abs(inverse) < (single ? Float.MIN_NORMAL : Double.MIN_NORMAL)) {
            return NONE;
        }
        long inverseBits =
                single
                        ? Integer.toUnsignedLong(Float.floatToRawIntBits((float) inverse))
                        : Double.doubleToRawLongBits(inverse);
        return builder.emit(Op.FMUL, type, a, body.real(type, inverseBits));
    }

    private int foldBitcast(int cast, int a) {
        Type type = body.type(cast);
        if (type.isFloat() && body.isInt(a)) {
            return body.real(type, body.intValue(a) & Masks.low(type.bits()));
        } else if (is(a, Op.FLOAT)) {
            return bitsOf(a);
        } else if (!is(a, Op.BITCAST)) {
            return NONE;
        } else if (type.isFloat()) {
            return body.type(left(a)) == type ? left(a) : NONE;
        }
        return signExtend(left(a), body.type(a).bits());
    }

    /// A constant or a cast is stored from the register file that it is in already.
    private int foldStore(int store, int stored) {
        Type type = body.accessType(store);
        boolean cheapConstant =
                is(stored, Op.FLOAT)
                        && type.bits() <= xlen
                        && Long.numberOfTrailingZeros(body.floatBits(stored)) + Masks.WORD
                                >= type.bits();
        if (cheapConstant || (type.isFloat() && is(stored, Op.BITCAST))) {
            body.setOperand(store, 0, cheapConstant ? bitsOf(stored) : left(stored));
            body.setAccessType(store, Type.integer(type.bits()));
        }
        return NONE;
    }

    private int bitsOf(int constant) {
        return number(Masks.signExtend(body.floatBits(constant), body.type(constant).bits()));
    }
}
