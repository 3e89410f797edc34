package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.ssa.Reciprocal;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import java.math.BigInteger;

/// Divides by a constant with a multiplication by its [Reciprocal].
final class Divisions extends Vocabulary {
    Divisions(Vocabulary shared) {
        super(shared);
    }

    int expand(int value) {
        int x = left(value);
        int bits = bits(x);
        if (!isConstant(right(value)) || constant(right(value)) == 0) {
            return NONE;
        }
        boolean signed = is(value, Op.SDIV) || is(value, Op.SREM);
        long divisor = signed ? constant(right(value)) : unsignedConstant(right(value));
        long magnitude = signed ? Math.abs(divisor) : divisor;
        if (is(value, Op.UREM) && Masks.isPowerOfTwo(divisor)) {
            return build.immediate(Op.AND, x, divisor - 1);
        } else if (Long.bitCount(magnitude) != 1 && !unit.multipliesHigh(bits)) {
            return NONE;
        }
        int quotient =
                signed
                        ? signedQuotient(x, magnitude, body.has(value, Flags.EXACT))
                        : unsignedQuotient(x, divisor, bits);
        if (is(value, Op.SREM) || is(value, Op.UREM)) {
            return build.sub(x, build.immediate(Op.MUL, quotient, magnitude));
        }
        return signed && divisor < 0 ? build.negate(quotient) : quotient;
    }

    private int shiftRight(Op op, int x, int amount) {
        return amount == 0 ? x : build.immediate(op, x, amount);
    }

    /// @param significant how many low bits of `x` may be set
    private int unsignedQuotient(int x, long divisor, int significant) {
        int bits = bits(x);
        int zeros = Long.numberOfTrailingZeros(divisor);
        if (Long.bitCount(divisor) == 1) {
            return shiftRight(Op.LSHR, x, zeros);
        } else if (Masks.length(divisor) >= significant) {
            return build.cast(Op.ZEXT, build.compareTo(Predicate.UGE, x, divisor), type(x));
        }
        var reciprocal =
                Reciprocal.of(
                        divisor, BigInteger.ONE.shiftLeft(significant).subtract(BigInteger.ONE));
        if (reciprocal.bits() <= bits) {
            return highProduct(Op.MULHU, x, reciprocal);
        } else if (zeros > 0) {
            return unsignedQuotient(build.lshr(x, zeros), divisor >>> zeros, significant - zeros);
        }
        return reciprocal.wideQuotient(build, x, bits);
    }

    private int signedQuotient(int x, long magnitude, boolean exact) {
        int bits = bits(x);
        if (Long.bitCount(magnitude) == 1) {
            int shift = Long.numberOfTrailingZeros(magnitude);
            int rounded =
                    exact || shift == 0
                            ? x
                            : build.add(
                                    x,
                                    build.lshr(
                                            shiftRight(Op.ASHR, x, shift - 1),
                                            (long) bits - shift));
            return shiftRight(Op.ASHR, rounded, shift);
        }
        int floor =
                highProduct(
                        Op.MULHS, x, Reciprocal.of(magnitude, BigInteger.ONE.shiftLeft(bits - 1)));
        return build.add(floor, build.lshr(x, bits - 1L));
    }

    private int highProduct(Op multiply, int x, Reciprocal reciprocal) {
        int excess = reciprocal.shift() - bits(x);
        long multiplier = reciprocal.multiplier().longValue() << Math.max(0, -excess);
        int high = build.immediate(multiply, x, multiplier);
        // A signed multiplier with its top bit set was read as one that is 2^SEW less.
        boolean wrapped = multiply == Op.MULHS && Masks.signExtend(multiplier, bits(x)) < 0;
        return shiftRight(
                multiply == Op.MULHS ? Op.ASHR : Op.LSHR,
                wrapped ? build.add(high, x) : high,
                Math.clamp(excess, 0, bits(x) - 1));
    }
}
