package dev.rivet.ir.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Predicate.Outcome;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/// Java's own arithmetic is IEEE 754's, and so an oracle for three of the formats.
class RealTest {
    @Provide
    Arbitrary<Double> doubles() {
        return Arbitraries.oneOf(
                Arbitraries.randomValue(random -> Double.longBitsToDouble(random.nextLong())),
                Arbitraries.randomValue(
                        random -> Math.scalb(random.nextDouble(-1, 1), random.nextInt(-30, 30))),
                Arbitraries.randomValue(random -> random.nextInt(-9, 9) / 2.0),
                Arbitraries.of(
                        -0.0,
                        Double.NaN,
                        Double.MIN_VALUE,
                        Double.MIN_NORMAL,
                        Double.MAX_VALUE,
                        Double.POSITIVE_INFINITY,
                        Double.NEGATIVE_INFINITY));
    }

    private static Real real(double number) {
        return Real.decode(Constant.unsigned(Double.doubleToRawLongBits(number)), Type.DOUBLE);
    }

    private static void assertRoundsTo(Real exact, double expected) {
        assertThat(exact.encode(Type.DOUBLE).longValue())
                .isEqualTo(Double.doubleToLongBits(expected));
    }

    @Property(tries = 3000, seed = "1")
    void arithmeticRoundsAsJavaDoes(
            @ForAll("doubles") double a, @ForAll("doubles") double b, @ForAll("doubles") double c) {
        assertRoundsTo(real(a).add(real(b)), a + b);
        assertRoundsTo(real(a).multiply(real(b)), a * b);
        assertRoundsTo(real(a).divide(real(b)), a / b);
        assertRoundsTo(real(a).remainder(real(b)), a % b);
        assertRoundsTo(real(a).squareRoot(), Math.sqrt(a));
        assertRoundsTo(real(a).multiply(real(b)).add(real(c)), Math.fma(a, b, c));
        assertRoundsTo(real(a).rounded(Rounding.DOWN), Math.floor(a));
        assertRoundsTo(real(a).rounded(Rounding.UP), Math.ceil(a));
        assertRoundsTo(real(a).rounded(Rounding.NEAREST_EVEN), Math.rint(a));
        int order =
                a < b
                        ? Outcome.LESS
                        : a > b ? Outcome.GREATER : a == b ? Outcome.EQUAL : Outcome.UNORDERED;
        assertThat(real(a).compare(real(b))).isEqualTo(order);
    }

    @Property(tries = 3000, seed = "1")
    void conversionsRoundAsJavaDoes(@ForAll("doubles") double number, @ForAll long whole) {
        float single = (float) number;
        assertThat(real(number).encode(Type.FLOAT).intValue())
                .isEqualTo(Float.floatToIntBits(single));
        short half = Float.isNaN(single) ? 0x7e00 : Float.floatToFloat16(single);
        assertThat(real(single).encode(Type.HALF).shortValue()).isEqualTo(half);
        assertRoundsTo(Real.of(BigInteger.valueOf(whole)), (double) whole);
    }
}
