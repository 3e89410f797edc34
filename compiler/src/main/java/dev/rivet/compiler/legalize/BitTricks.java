package dev.rivet.compiler.legalize;

import dev.rivet.ir.Builder;
import dev.rivet.ir.Op;

/// Steps of counting and reversing bits that serve a scalar and the lanes of a vector alike.
public final class BitTricks {
    /// Multiplying by this copies the lowest byte to all, or sums all in the highest.
    public static final long EVERY_BYTE = 0x0101_0101_0101_0101L;

    private BitTricks() {}

    /// Keeps `run` bits of `value`, clears the next `run`, and so on from the lowest bit.
    public static int stripes(Builder build, int value, int run) {
        return build.immediate(Op.AND, value, Long.divideUnsigned(-1, (1L << run) + 1));
    }

    /// Gives each byte the count of its ones, by summing neighbouring fields of 1, 2 and 4 bits.
    public static int onesInEachByte(Builder build, int value) {
        int pairs = build.sub(value, stripes(build, build.lshr(value, 1), 1));
        int nibbles = build.add(stripes(build, pairs, 2), stripes(build, build.lshr(pairs, 2), 2));
        return stripes(build, build.add(nibbles, build.lshr(nibbles, 4)), 4);
    }

    /// Has a one for each zero of `value` above its highest one.
    public static int leadingZeros(Builder build, int value) {
        int smeared = value;
        for (int shift = 1; shift < build.body().type(value).scalar().bits(); shift *= 2) {
            smeared = build.or(smeared, build.lshr(smeared, shift));
        }
        return build.not(smeared);
    }

    /// Has a one for each zero of `value` below its lowest one.
    public static int trailingZeros(Builder build, int value) {
        return build.and(build.not(value), build.immediate(Op.ADD, value, -1));
    }
}
