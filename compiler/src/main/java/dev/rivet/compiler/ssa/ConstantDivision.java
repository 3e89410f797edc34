package dev.rivet.compiler.ssa;

import static dev.rivet.compiler.ssa.Masks.LOW_WORD;
import static dev.rivet.compiler.ssa.Masks.WORD;
import static dev.rivet.compiler.ssa.Masks.isPowerOfTwo;
import static dev.rivet.ir.ValueTable.NONE;
import static java.lang.Long.numberOfTrailingZeros;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import java.math.BigInteger;

/// Divides by a constant with a multiplication by its [Reciprocal].
///
/// What is known of the dividend makes the multiplier smaller.
final class ConstantDivision extends Folds {
    ConstantDivision(Body body, Subtarget subtarget, KnownBits known) {
        super(body, subtarget, known);
    }

    int fold(int value) {
        if (!body.isInt(right(value))) {
            return NONE;
        }
        builder.before(value);
        Op op = body.op(value);
        boolean word = op == Op.SDIVW || op == Op.UDIVW || op == Op.SREMW || op == Op.UREMW;
        boolean signed = op == Op.SDIV || op == Op.SREM || op == Op.SDIVW || op == Op.SREMW;
        boolean remainder = op == Op.SREM || op == Op.UREM || op == Op.SREMW || op == Op.UREMW;
        int bits = word ? WORD : xlen;
        long divisor =
                signed
                        ? Masks.signExtend(constant(value), bits)
                        : constant(value) & Masks.low(bits);
        boolean exact = body.has(value, Flags.EXACT);
        boolean shiftOnly = isPowerOfTwo(divisor) && (exact || !signed);
        if (divisor == 0 || (subtarget.minSize() && !shiftOnly)) {
            return NONE;
        }
        int x = left(value);
        if (word) {
            x = signed ? signExtend(x, WORD) : mask(x, LOW_WORD);
        }
        int quotient;
        if (exact) {
            quotient = exactQuotient(x, divisor, signed, bits);
        } else if (signed && !(divisor > 0 && known.isNonNegative(x))) {
            quotient = signedQuotient(x, divisor);
        } else if (remainder && isPowerOfTwo(divisor)) {
            return mask(x, divisor - 1);
        } else {
            quotient = unsignedQuotient(x, divisor);
        }
        int result = remainder ? builder.sub(left(value), times(quotient, divisor)) : quotient;
        return signExtend(result, bits);
    }

    /// With no remainder, division by an odd number is multiplication by its inverse.
    private int exactQuotient(int x, long divisor, boolean signed, int bits) {
        int zeros = numberOfTrailingZeros(divisor);
        long odd = signed ? divisor >> zeros : divisor >>> zeros;
        long inverse =
                BigInteger.valueOf(odd).modInverse(BigInteger.ONE.shiftLeft(bits)).longValue();
        int shifted = signed ? builder.ashr(x, zeros) : builder.lshr(x, zeros);
        return times(shifted, Masks.signExtend(inverse, bits));
    }

    private int unsignedQuotient(int x, long divisor) {
        int bits = known.unsignedWidth(x);
        if (isPowerOfTwo(divisor)) {
            return builder.lshr(x, numberOfTrailingZeros(divisor));
        } else if (Masks.length(divisor) >= bits) {
            return compare(Predicate.UGE, x, number(divisor));
        }
        var reciprocal =
                Reciprocal.of(divisor, BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
        long multiplier = reciprocal.multiplier().longValue();
        int shift = reciprocal.shift();
        if (reciprocal.bits() + bits <= xlen) {
            return builder.lshr(times(x, multiplier), shift);
        } else if (reciprocal.bits() <= xlen && shift >= xlen) {
            return builder.lshr(builder.immediate(Op.MULHU, x, multiplier), shift - xlen);
        } else if (reciprocal.bits() <= xlen) {
            // The dividend has room for the scaling, and may be shifted up already to extend it.
            int scaled = builder.shl(x, Math.min(xlen - bits, xlen - shift));
            return builder.immediate(Op.MULHU, scaled, multiplier);
        } else if ((divisor & 1) == 0) {
            int zeros = numberOfTrailingZeros(divisor);
            return unsignedQuotient(builder.lshr(x, zeros), divisor >>> zeros);
        }
        return reciprocal.wideQuotient(builder, x, xlen);
    }

    private int signedQuotient(int x, long divisor) {
        long magnitude = Math.abs(divisor);
        int quotient =
                isPowerOfTwo(magnitude)
                        ? signedShift(x, numberOfTrailingZeros(magnitude))
                        : signedProduct(x, magnitude);
        return divisor < 0 ? builder.negate(quotient) : quotient;
    }

    /// Rounds towards zero by adding `2^shift - 1` to a negative dividend.
    private int signedShift(int x, int shift) {
        if (shift == 0) {
            return x;
        }
        boolean enoughSignBits = xlen - known.signedWidth(x) + 1 >= shift;
        int signs = enoughSignBits ? x : builder.ashr(x, xlen - 1);
        return builder.ashr(builder.add(x, builder.lshr(signs, xlen - shift)), shift);
    }

    private int signedProduct(int x, long divisor) {
        int bits = known.signedWidth(x);
        var reciprocal = Reciprocal.of(divisor, BigInteger.ONE.shiftLeft(bits - 1));
        long multiplier = reciprocal.multiplier().longValue();
        int shift = reciprocal.shift();
        int floor;
        if (reciprocal.bits() + bits <= xlen) {
            floor = builder.ashr(times(x, multiplier), Math.min(shift, xlen - 1));
        } else {
            long scaled = multiplier << Math.max(0, xlen - shift);
            int high = builder.immediate(Op.MULHS, x, scaled);
            // A multiplier with its top bit set was read as one that is 2^XLEN less.
            int corrected = Masks.signExtend(scaled, xlen) < 0 ? builder.add(high, x) : high;
            floor = builder.ashr(corrected, Math.clamp(shift - xlen, 0, xlen - 1));
        }
        return builder.add(floor, builder.lshr(x, xlen - 1));
    }
}
