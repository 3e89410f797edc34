package dev.rivet.ir.interpreter;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.rivet.ir.Predicate.Outcome;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Type;
import java.math.BigInteger;

/// A floating-point number of unlimited precision: `magnitude` times two to the `exponent`.
/// Arithmetic on it is exact, or for a quotient or a root precise enough to round correctly, and
/// only [#encode] rounds (IEEE 754, to nearest with ties to even).
record Real(Kind kind, boolean negative, BigInteger magnitude, int exponent) {
    /// Zero is finite.
    enum Kind {
        FINITE,
        INFINITE,
        NAN
    }

    static final Real NAN = new Real(Kind.NAN, false, ZERO, 0);

    /// More than any format keeps, so that one sticky bit below them decides the rounding.
    private static final int WORKING_BITS = 128;

    static Real of(BigInteger integer) {
        return new Real(Kind.FINITE, integer.signum() < 0, integer.abs(), 0);
    }

    private static Real infinity(boolean negative) {
        return new Real(Kind.INFINITE, negative, ONE, 0);
    }

    private static int topField(Type type) {
        return (1 << (type.bits() - 1 - type.fractionBits())) - 1;
    }

    /// The exponent of the last bit of a subnormal.
    private static int leastExponent(Type type) {
        return 1 - topField(type) / 2 - type.fractionBits();
    }

    static Real decode(BigInteger bits, Type type) {
        int fractionBits = type.fractionBits();
        boolean negative = bits.testBit(type.bits() - 1);
        int field = bits.shiftRight(fractionBits).intValue() & topField(type);
        BigInteger fraction = Value.wrap(bits, fractionBits);
        if (field == topField(type)) {
            return fraction.signum() == 0 ? infinity(negative) : NAN;
        }
        BigInteger magnitude = field == 0 ? fraction : fraction.setBit(fractionBits);
        return new Real(
                Kind.FINITE, negative, magnitude, leastExponent(type) + Math.max(0, field - 1));
    }

    /// A NaN becomes RISC-V's canonical one.
    BigInteger encode(Type type) {
        int fractionBits = type.fractionBits();
        BigInteger infinity = BigInteger.valueOf(topField(type)).shiftLeft(fractionBits);
        BigInteger bits =
                kind == Kind.FINITE
                        ? ZERO
                        : kind == Kind.NAN ? infinity.setBit(fractionBits - 1) : infinity;
        if (kind == Kind.FINITE && !isZero()) {
            int last =
                    Math.max(
                            leastExponent(type),
                            magnitude.bitLength() + exponent - fractionBits - 1);
            BigInteger significand = scaled(-last).whole(Rounding.NEAREST_EVEN).abs();
            // A normal significand's leading one adds one to the field, and so does a carry.
            BigInteger field = BigInteger.valueOf((long) last - leastExponent(type));
            bits = field.shiftLeft(fractionBits).add(significand).min(infinity);
        }
        return negative && kind != Kind.NAN ? bits.setBit(type.bits() - 1) : bits;
    }

    boolean isZero() {
        return kind == Kind.FINITE && magnitude.signum() == 0;
    }

    boolean isNan() {
        return kind == Kind.NAN;
    }

    boolean isInfinite() {
        return kind == Kind.INFINITE;
    }

    Real withSign(boolean sign) {
        return new Real(kind, sign, magnitude, exponent);
    }

    Real scaled(int power) {
        return new Real(kind, negative, magnitude, exponent + power);
    }

    /// This finite number, rounded to an integer.
    BigInteger whole(Rounding rounding) {
        BigInteger truncated = magnitude.shiftLeft(exponent);
        boolean inexact = !isZero() && magnitude.getLowestSetBit() < -exponent;
        boolean half = inexact && magnitude.testBit(-exponent - 1);
        boolean away =
                switch (rounding) {
                    case TOWARD_ZERO -> false;
                    case DOWN -> inexact && negative;
                    case UP -> inexact && !negative;
                    case NEAREST_AWAY -> half;
                    case NEAREST_EVEN, DYNAMIC ->
                            half
                                    && (truncated.testBit(0)
                                            || magnitude.getLowestSetBit() < -exponent - 1);
                };
        BigInteger rounded = away ? truncated.add(ONE) : truncated;
        return negative ? rounded.negate() : rounded;
    }

    Real rounded(Rounding rounding) {
        return kind == Kind.FINITE ? of(whole(rounding)).withSign(negative) : this;
    }

    private BigInteger signedAt(int commonExponent) {
        BigInteger aligned = magnitude.shiftLeft(exponent - commonExponent);
        return negative ? aligned.negate() : aligned;
    }

    Real add(Real other) {
        if (isNan()
                || other.isNan()
                || (isInfinite() && other.isInfinite() && negative != other.negative)) {
            return NAN;
        } else if (isInfinite() || other.isInfinite()) {
            return isInfinite() ? this : other;
        }
        int common = Math.min(exponent, other.exponent);
        Real sum = of(signedAt(common).add(other.signedAt(common))).scaled(common);
        return sum.isZero() ? sum.withSign(negative && other.negative) : sum;
    }

    Real multiply(Real other) {
        boolean sign = negative != other.negative;
        if (isNan() || other.isNan()) {
            return NAN;
        } else if (isInfinite() || other.isInfinite()) {
            return isZero() || other.isZero() ? NAN : infinity(sign);
        }
        return new Real(
                Kind.FINITE, sign, magnitude.multiply(other.magnitude), exponent + other.exponent);
    }

    Real divide(Real other) {
        boolean sign = negative != other.negative;
        if (isNan()
                || other.isNan()
                || (isInfinite() && other.isInfinite())
                || (isZero() && other.isZero())) {
            return NAN;
        } else if (isInfinite() || other.isZero()) {
            return infinity(sign);
        } else if (other.isInfinite()) {
            return of(ZERO).withSign(sign);
        }
        int extra = WORKING_BITS + other.magnitude.bitLength();
        BigInteger[] both = magnitude.shiftLeft(extra).divideAndRemainder(other.magnitude);
        return new Real(Kind.FINITE, sign, sticky(both), exponent - other.exponent - extra);
    }

    private static BigInteger sticky(BigInteger[] resultAndRemainder) {
        return resultAndRemainder[1].signum() == 0
                ? resultAndRemainder[0]
                : resultAndRemainder[0].setBit(0);
    }

    /// C's `fmod`.
    Real remainder(Real other) {
        if (kind != Kind.FINITE || other.isNan() || other.isZero()) {
            return NAN;
        } else if (other.isInfinite()) {
            return this;
        }
        int common = Math.min(exponent, other.exponent);
        return of(signedAt(common).remainder(other.signedAt(common)))
                .scaled(common)
                .withSign(negative);
    }

    Real squareRoot() {
        if (isZero() || (isInfinite() && !negative)) {
            return this;
        } else if (isNan() || negative) {
            return NAN;
        }
        int extra = 2 * WORKING_BITS + (exponent & 1);
        return new Real(
                Kind.FINITE,
                false,
                sticky(magnitude.shiftLeft(extra).sqrtAndRemainder()),
                (exponent - extra) / 2);
    }

    /// One of [Outcome]'s bits.
    int compare(Real other) {
        if (isNan() || other.isNan()) {
            return Outcome.UNORDERED;
        }
        Real difference = add(other.withSign(!other.negative));
        return difference.isNan() || difference.isZero()
                ? Outcome.EQUAL
                : difference.negative ? Outcome.LESS : Outcome.GREATER;
    }
}
