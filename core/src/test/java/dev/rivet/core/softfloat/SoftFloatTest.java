package dev.rivet.core.softfloat;

import static dev.rivet.core.softfloat.FloatFlags.DIVIDE_BY_ZERO;
import static dev.rivet.core.softfloat.FloatFlags.INEXACT;
import static dev.rivet.core.softfloat.FloatFlags.INVALID;
import static dev.rivet.core.softfloat.FloatFlags.OVERFLOW;
import static dev.rivet.core.softfloat.FloatFlags.UNDERFLOW;
import static dev.rivet.core.softfloat.FloatFormat.BINARY32;
import static dev.rivet.core.softfloat.FloatFormat.BINARY64;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

/// Holds the rounded operations to exact rational arithmetic. The simulator's tests compare the
/// same code with QEMU, special operands included.
class SoftFloatTest {
    private static final int ROUNDS = Integer.getInteger("rivet.softfloat.rounds", 600);

    private record Outcome(long bits, int flags) {}

    private record Ratio(BigInteger top, BigInteger bottom) {
        static Ratio of(FloatFormat format, long bits) {
            double value = format.toDouble(bits);
            int scale = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - 52;
            var whole = BigInteger.valueOf((long) Math.scalb(value, -scale));
            return new Ratio(whole, BigInteger.ONE).scaled(scale);
        }

        Ratio scaled(int power) {
            return new Ratio(
                    top.shiftLeft(Math.max(power, 0)), bottom.shiftLeft(Math.max(-power, 0)));
        }

        Ratio plus(Ratio other) {
            return new Ratio(
                    top.multiply(other.bottom).add(other.top.multiply(bottom)),
                    bottom.multiply(other.bottom));
        }

        Ratio times(Ratio other) {
            return new Ratio(top.multiply(other.top), bottom.multiply(other.bottom));
        }

        Ratio inverse() {
            return new Ratio(top.signum() < 0 ? bottom.negate() : bottom, top.abs());
        }

        /// The root if it is rational, else a number far closer to it than to any rounding edge.
        Ratio root() {
            BigInteger[] root = top.multiply(bottom).shiftLeft(256).sqrtAndRemainder();
            BigInteger doubled = root[0].shiftLeft(1).add(BigInteger.valueOf(root[1].signum()));
            return new Ratio(doubled, bottom.shiftLeft(129));
        }

        int exponent() {
            int guess = top.abs().bitLength() - bottom.bitLength();
            Ratio near = scaled(-guess);
            return near.top.abs().compareTo(near.bottom) < 0 ? guess - 1 : guess;
        }

        /// The magnitude in units of `2^power`, rounded.
        long units(int power, RoundingMode mode) {
            Ratio x = scaled(-power);
            BigInteger[] parts = x.top.abs().divideAndRemainder(x.bottom);
            long floor = parts[0].longValueExact();
            int half = parts[1].shiftLeft(1).compareTo(x.bottom);
            boolean up =
                    switch (mode) {
                        case NEAREST_EVEN -> half > 0 || (half == 0 && floor % 2 == 1);
                        case NEAREST_AWAY -> half >= 0;
                        case TOWARD_ZERO -> false;
                        case DOWN -> top.signum() < 0;
                        case UP -> top.signum() > 0;
                        case ODD -> floor % 2 == 0;
                    };
            return up && parts[1].signum() != 0 ? floor + 1 : floor;
        }

        Outcome round(FloatFormat format, RoundingMode mode) {
            boolean negative = top.signum() < 0;
            int digits = format.fractionBits();
            int least = 1 - format.bias();
            int unbounded = exponent() + (int) (units(exponent() - digits, mode) >> (digits + 1));
            if (unbounded > format.bias()) {
                boolean finite =
                        mode == RoundingMode.TOWARD_ZERO
                                || mode == RoundingMode.ODD
                                || mode == (negative ? RoundingMode.UP : RoundingMode.DOWN);
                long bits = finite ? format.largest(negative) : format.infinity(negative);
                return new Outcome(bits, OVERFLOW | INEXACT);
            }
            int binade = Math.max(exponent(), least);
            int unit = binade - digits;
            long bits = ((long) (binade - least) << digits) + units(unit, mode);
            boolean exact = units(unit, RoundingMode.UP) == units(unit, RoundingMode.DOWN);
            int flags = exact ? 0 : unbounded < least ? INEXACT | UNDERFLOW : INEXACT;
            return new Outcome(format.zero(negative) | bits, flags);
        }
    }

    @Test
    void roundsAsExactArithmeticDoes() {
        var random = new SplittableRandom(1);
        for (FloatFormat format : FloatFormat.values()) {
            for (int i = 0; i < ROUNDS; i++) {
                checkOperations(format, random);
            }
        }
    }

    private static void checkOperations(FloatFormat f, SplittableRandom random) {
        long a = ordinary(f, random, 0);
        long b = ordinary(f, random, a);
        long c = ordinary(f, random, new SoftFloat().multiply(f, a, b));
        long n = BoundaryValues.integer(random);
        Ratio x = Ratio.of(f, a);
        Ratio y = Ratio.of(f, b);
        String on = " %s %x %x %x %d".formatted(f, a, b, c, n);
        check("add" + on, f, x.plus(y), env -> env.add(f, a, b));
        check("multiply" + on, f, x.times(y), env -> env.multiply(f, a, b));
        check("divide" + on, f, x.times(y.inverse()), env -> env.divide(f, a, b));
        check("fma" + on, f, x.times(y).plus(Ratio.of(f, c)), env -> env.multiplyAdd(f, a, b, c));
        check("root" + on, f, Ratio.of(f, f.abs(a)).root(), env -> env.squareRoot(f, f.abs(a)));
        var integer = new Ratio(BigInteger.valueOf(n), BigInteger.ONE);
        check("integer" + on, f, integer, env -> env.fromInteger(f, n, true));
        for (FloatFormat to : FloatFormat.values()) {
            check("to " + to + on, to, x, env -> env.convert(f, to, a));
        }
    }

    /// A finite number other than zero, often one that cancels `other`.
    private static long ordinary(FloatFormat format, SplittableRandom random, long other) {
        while (true) {
            long value =
                    other != 0 && random.nextInt(4) == 0
                            ? BoundaryValues.near(format, other, random)
                            : BoundaryValues.next(format, random);
            if (Double.isFinite(format.toDouble(value)) && !format.isZero(value)) {
                return value;
            }
        }
    }

    /// Tries each mode with inexact clear and set, since the quick paths depend on it.
    private static void check(
            String what, FloatFormat format, Ratio exact, ToLongFunction<SoftFloat> operation) {
        for (RoundingMode mode : RoundingMode.values()) {
            Outcome wanted =
                    exact.top.signum() == 0
                            ? new Outcome(
                                    format.zero(
                                            mode == RoundingMode.DOWN
                                                    && !what.startsWith("integer")),
                                    0)
                            : exact.round(format, mode);
            for (int before : new int[] {0, INEXACT}) {
                var expected = new Outcome(wanted.bits, wanted.flags | before);
                Outcome actual = run(mode, before, operation);
                if (!actual.equals(expected)) {
                    throw new AssertionError(
                            what + " " + mode + ": " + actual + ", not " + expected);
                }
            }
        }
    }

    private static Outcome run(RoundingMode mode, int flags, ToLongFunction<SoftFloat> operation) {
        var env = new SoftFloat(mode);
        env.setFlags(flags);
        long bits = operation.applyAsLong(env);
        return new Outcome(bits, env.flags());
    }

    private static Outcome run(ToLongFunction<SoftFloat> operation) {
        return run(RoundingMode.NEAREST_EVEN, 0, operation);
    }

    @Test
    void specialOperandsFollowRiscV() {
        long nan = BINARY32.canonicalNaN();
        long infinity = BINARY32.infinity(false);
        long one = 0x3f800000;
        assertThat(run(env -> env.multiplyAdd(BINARY32, infinity, 0, nan)))
                .isEqualTo(new Outcome(nan, INVALID));
        assertThat(run(env -> env.add(BINARY32, nan + 7, one))).isEqualTo(new Outcome(nan, 0));
        assertThat(run(env -> env.divide(BINARY32, one, 0)))
                .isEqualTo(new Outcome(infinity, DIVIDE_BY_ZERO));
        assertThat(run(env -> env.minimumNumber(BINARY32, infinity + 1, one)))
                .isEqualTo(new Outcome(one, INVALID));
        assertThat(run(env -> env.toInteger(BINARY32, BINARY32.negate(nan), 32, true)))
                .isEqualTo(new Outcome(Integer.MAX_VALUE, INVALID));
        assertThat(run(env -> env.toInteger(BINARY64, Double.doubleToLongBits(-0.5), 64, false)))
                .isEqualTo(new Outcome(0, INEXACT));
    }

    @Test
    void estimatesMatchTheSpecificationsExamples() {
        assertThat(new SoftFloat().reciprocalEstimate(BINARY32, 0x00718abc)).isEqualTo(0x7e900000);
        assertThat(new SoftFloat().reciprocalEstimate(BINARY32, 0x7f765432)).isEqualTo(0x00214000);
        assertThat(new SoftFloat().reciprocalSquareRootEstimate(BINARY32, 0x00718abc))
                .isEqualTo(0x5f080000);
        assertThat(new SoftFloat().reciprocalSquareRootEstimate(BINARY32, 0x7f765432))
                .isEqualTo(0x1f820000);
    }
}
