package dev.rivet.compiler.ssa;

import dev.rivet.ir.Builder;
import dev.rivet.ir.Op;
import java.math.BigInteger;

/// A multiplier and a shift that divide by a constant (Granlund and Montgomery, 1994).
///
/// With `m = ceil(2^s / d)` and the error `e = m * d - 2^s`, `floor(x * m / 2^s)` is `floor(x / d)`
/// for all `0 <= x <= limit` if `e * limit < 2^s`. The least such `s` gives the smallest `m`.
public record Reciprocal(BigInteger multiplier, int shift) {
    public static Reciprocal of(long unsignedDivisor, BigInteger limit) {
        var divisor = new BigInteger(Long.toUnsignedString(unsignedDivisor));
        for (int shift = limit.bitLength(); ; shift++) {
            BigInteger power = BigInteger.ONE.shiftLeft(shift);
            BigInteger multiplier = power.divide(divisor).add(BigInteger.ONE);
            BigInteger error = multiplier.multiply(divisor).subtract(power);
            if (error.multiply(limit).compareTo(power) < 0) {
                return new Reciprocal(multiplier, shift);
            }
        }
    }

    public int bits() {
        return multiplier.bitLength();
    }

    /// The unsigned quotient of `x`, when the multiplier has one bit more than the `width` of `x`.
    /// It adds `x` for that bit, halving first to avoid overflow.
    public int wideQuotient(Builder build, int x, int width) {
        int high = build.immediate(Op.MULHU, x, multiplier.longValue());
        int sum = build.add(build.lshr(build.sub(x, high), 1), high);
        return shift == width + 1 ? sum : build.lshr(sum, shift - width - 1L);
    }
}
