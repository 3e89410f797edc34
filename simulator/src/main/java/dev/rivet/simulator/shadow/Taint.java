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
    public static Taint through(Bitwise function, long a, Taint ofA, long b, Taint ofB) {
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

    /// A function for [#through].
    @FunctionalInterface
    public interface Bitwise {
        long apply(long a, long b);
    }
}
