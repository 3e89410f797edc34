package dev.rivet.compiler.ssa;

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
}
