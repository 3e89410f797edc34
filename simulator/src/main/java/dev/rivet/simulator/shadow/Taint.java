package dev.rivet.simulator.shadow;

import org.jspecify.annotations.Nullable;

/// The bits of a value that another legal machine might set differently.
///
/// @param origin where some of those bits came from; null exactly when there are none
public record Taint(long bits, @Nullable Origin origin) {
    public static final Taint CLEAN = new Taint(0, null);

    public boolean isClean() {
        return bits == 0;
    }

    /// Other bits that depend on these.
    public Taint withBits(long others) {
        return others == 0 || isClean() ? CLEAN : others == bits ? this : new Taint(others, origin);
    }

    /// The taint of a result in which any bit can depend on any of these.
    public Taint spread() {
        return withBits(-1);
    }

    public Taint or(Taint other) {
        return isClean() ? other : withBits(bits | other.bits);
    }

    /// The taint of the low `width` bits, extended as a number would be.
    public Taint extended(int width, boolean signed) {
        long top = bits << -width;
        return withBits(signed ? top >> -width : top >>> -width);
    }

    /// The taint of `function(a, b)`, where each bit of the result depends on at most one bit of
    /// each operand. Trying both values of the open bits is then exact: `x & 0` is clean.
    public static Taint through(Function function, long a, Taint ofA, long b, Taint ofB) {
        if (ofA.isClean() && ofB.isClean()) {
            return CLEAN;
        }
        long lowA = a & ~ofA.bits;
        long lowB = b & ~ofB.bits;
        long base = function.apply(lowA, lowB);
        Taint byA = ofA.withBits(base ^ function.apply(a | ofA.bits, lowB));
        Taint byB = ofB.withBits(base ^ function.apply(lowA, b | ofB.bits));
        Taint byBoth = ofA.or(ofB).withBits(base ^ function.apply(a | ofA.bits, b | ofB.bits));
        return byA.or(byB).or(byBoth);
    }

    /// The taint of the truth of `a == b`: clean if they differ in a bit that is not open.
    public static Taint ofEquality(long a, Taint ofA, long b, Taint ofB) {
        Taint open = ofA.or(ofB);
        return ((a ^ b) & ~open.bits) != 0 ? CLEAN : open.withBits(1);
    }

    /// The taint of an ordering of `a` and `b`: clean if it is the same at both extremes.
    public static Taint ofOrder(
            Function order, boolean signed, long a, Taint ofA, long b, Taint ofB) {
        long leastFirst = order.apply(ofA.least(a, signed), ofB.greatest(b, signed));
        long greatestFirst = order.apply(ofA.greatest(a, signed), ofB.least(b, signed));
        return ofA.or(ofB).withBits(leastFirst ^ greatestFirst);
    }

    /// The least that a number with this taint can be.
    private long least(long value, boolean signed) {
        return (value & ~bits) | (signed ? bits & Long.MIN_VALUE : 0);
    }

    private long greatest(long value, boolean signed) {
        return least(value, signed) ^ bits;
    }

    /// An operation on two values.
    @FunctionalInterface
    public interface Function {
        long apply(long a, long b);
    }
}
