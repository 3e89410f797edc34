package dev.rivet.core.softfloat;

import java.util.random.RandomGenerator;

/// Floating-point operands where implementations go wrong: special values, the edges of the
/// exponent range and of the integer types, ties, and long runs of equal bits.
public final class BoundaryValues {
    private static final int[] INTEGER_EDGES = {
        -2, -1, 0, 1, 6, 7, 8, 14, 15, 16, 30, 31, 32, 62, 63, 64
    };

    private BoundaryValues() {}

    public static long next(FloatFormat format, RandomGenerator random) {
        long magnitude =
                random.nextInt(8) == 0
                        ? special(format, random)
                        : exponentField(format, random) << format.fractionBits()
                                | fraction(format, random);
        return format.zero(random.nextBoolean()) | magnitude;
    }

    /// A value that nearly or exactly equals `other` or its negation.
    public static long near(FloatFormat format, long other, RandomGenerator random) {
        return ((other ^ format.zero(random.nextBoolean())) + random.nextInt(-2, 3))
                & format.mask();
    }

    /// An integer of any length, often a power of two or next to one.
    public static long integer(RandomGenerator random) {
        long magnitude =
                switch (random.nextInt(4)) {
                    case 0 -> (1L << random.nextInt(64)) + random.nextInt(-2, 3);
                    case 1 -> (1L << random.nextInt(64)) + (1L << random.nextInt(64));
                    case 2 -> random.nextLong() >>> random.nextInt(64);
                    default -> random.nextLong();
                };
        return random.nextBoolean() ? magnitude : -magnitude;
    }

    private static long special(FloatFormat format, RandomGenerator random) {
        long[] values = {
            0,
            0,
            1,
            format.smallestNormal(),
            format.largest(false),
            format.infinity(false),
            format.infinity(false) + 1,
            format.canonicalNaN(),
            format.canonicalNaN() + 5
        };
        return values[random.nextInt(values.length)];
    }

    private static long exponentField(FloatFormat format, RandomGenerator random) {
        int bias = format.bias();
        int precision = format.fractionBits();
        int field =
                switch (random.nextInt(8)) {
                    case 0 -> random.nextInt(3);
                    case 1 -> 2 * bias - random.nextInt(3);
                    case 2 -> bias + INTEGER_EDGES[random.nextInt(INTEGER_EDGES.length)];
                    case 3 -> bias + random.nextInt(-precision - 2, precision + 3);
                    case 4 ->
                            bias
                                    + (random.nextBoolean() ? bias : -bias) / 2
                                    + random.nextInt(-2, 3);
                    case 5 -> edgeOfNarrowerFormat(bias, random);
                    case 6 -> bias + random.nextInt(-2, 3);
                    default -> random.nextInt(2 * bias + 1);
                };
        return Math.clamp(field, 0, 2 * bias);
    }

    private static int edgeOfNarrowerFormat(int bias, RandomGenerator random) {
        FloatFormat narrow = random.nextBoolean() ? FloatFormat.BINARY16 : FloatFormat.BINARY32;
        int[] edges = {narrow.bias(), -narrow.bias(), -narrow.bias() - narrow.fractionBits()};
        return bias + edges[random.nextInt(edges.length)] + random.nextInt(-1, 2);
    }

    private static long fraction(FloatFormat format, RandomGenerator random) {
        int bit = random.nextInt(format.fractionBits());
        long pattern =
                switch (random.nextInt(7)) {
                    case 0 -> 0;
                    case 1 -> -1 - random.nextInt(2);
                    case 2 -> 1L << bit;
                    case 3 -> -1L << bit;
                    case 4 -> random.nextLong() << bit;
                    case 5 -> (1L << bit) - 1;
                    default -> random.nextLong();
                };
        return pattern & (format.smallestNormal() - 1);
    }
}
