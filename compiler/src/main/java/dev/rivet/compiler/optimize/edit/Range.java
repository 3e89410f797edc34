package dev.rivet.compiler.optimize.edit;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Predicate;

/// Bounds on an integer of `bits` bits, both as a signed and as an unsigned number. They may
/// contradict each other where no value is possible.
///
/// @param least signed, as is `most`
/// @param lowest unsigned, as is `highest`
public record Range(int bits, long least, long most, long lowest, long highest) {
    public static Range all(int bits) {
        return new Range(bits, -1L << (bits - 1), Masks.low(bits - 1), 0, Masks.low(bits));
    }

    public static Range signed(int bits, long least, long most) {
        long mask = Masks.low(bits);
        return (least ^ most) < 0
                ? new Range(bits, least, most, 0, mask)
                : new Range(bits, least, most, least & mask, most & mask);
    }

    public static Range unsigned(int bits, long lowest, long highest) {
        long least = Masks.signExtend(lowest, bits);
        long most = Masks.signExtend(highest, bits);
        return (least ^ most) < 0
                ? new Range(bits, -1L << (bits - 1), Masks.low(bits - 1), lowest, highest)
                : new Range(bits, least, most, lowest, highest);
    }

    public static boolean isBelow(long a, long b) {
        return Long.compareUnsigned(a, b) < 0;
    }

    public boolean isSingle() {
        return least == most;
    }

    public Range and(Range other) {
        Range both = meet(other);
        return both.meet(signed(bits, both.least, both.most))
                .meet(unsigned(bits, both.lowest, both.highest));
    }

    private Range meet(Range other) {
        return new Range(
                bits,
                Math.max(least, other.least),
                Math.min(most, other.most),
                isBelow(lowest, other.lowest) ? other.lowest : lowest,
                isBelow(highest, other.highest) ? highest : other.highest);
    }

    public Range or(Range other) {
        return new Range(
                bits,
                Math.min(least, other.least),
                Math.max(most, other.most),
                isBelow(lowest, other.lowest) ? lowest : other.lowest,
                isBelow(highest, other.highest) ? other.highest : highest);
    }

    /// What is left of this, given that `predicate` holds between it and something in `other`.
    public Range given(Predicate predicate, Range other) {
        Range all = all(bits);
        return switch (predicate) {
            case EQ -> and(other);
            case NE -> other.isSingle() ? without(other.least) : this;
            case SLE -> and(signed(bits, all.least, other.most));
            case SGE -> and(signed(bits, other.least, all.most));
            case ULE -> and(unsigned(bits, 0, other.highest));
            case UGE -> and(unsigned(bits, other.lowest, all.highest));
            case SLT -> given(Predicate.SLE, other).without(other.most);
            case SGT -> given(Predicate.SGE, other).without(other.least);
            case ULT -> given(Predicate.ULE, other).without(other.highest);
            default -> given(Predicate.UGE, other).without(other.lowest);
        };
    }

    private Range without(long number) {
        long signed = Masks.signExtend(number, bits);
        long unsigned = number & Masks.low(bits);
        return least >= most || !isBelow(lowest, highest)
                ? this
                : and(
                        new Range(
                                bits,
                                least == signed ? least + 1 : least,
                                most == signed ? most - 1 : most,
                                lowest == unsigned ? lowest + 1 : lowest,
                                highest == unsigned ? highest - 1 : highest));
    }

    /// Whether `predicate` holds between everything in this and everything in `other`.
    public boolean always(Predicate predicate, Range other) {
        return switch (predicate) {
            case EQ -> isSingle() && other.isSingle() && least == other.least;
            case NE ->
                    most < other.least
                            || other.most < least
                            || isBelow(highest, other.lowest)
                            || isBelow(other.highest, lowest);
            case SLT -> most < other.least;
            case SLE -> most <= other.least;
            case ULT -> isBelow(highest, other.lowest);
            case ULE -> !isBelow(other.lowest, highest);
            default -> other.always(predicate.swapped(), this);
        };
    }

    /// Which of `nsw` and `nuw` hold for any sum with something in `other`.
    public int sumFlags(Range other) {
        boolean signed = fitsSum(least, other.least) && fitsSum(most, other.most);
        boolean unsigned = !isBelow(Masks.low(bits) - highest, other.highest);
        return (signed ? Flags.NSW : 0) | (unsigned ? Flags.NUW : 0);
    }

    private boolean fitsSum(long a, long b) {
        long sum = Masks.signExtend(a + b, bits);
        return ((a ^ sum) & (b ^ sum)) >= 0;
    }

    /// The range of a sum that has `flags`.
    public Range plus(Range other, int flags) {
        Range all = all(bits);
        Range sum = all;
        int known = flags | sumFlags(other);
        if ((known & Flags.NSW) != 0) {
            sum =
                    signed(
                            bits,
                            fitsSum(least, other.least) ? least + other.least : all.least,
                            fitsSum(most, other.most) ? most + other.most : all.most);
        }
        boolean lowWraps = isBelow(all.highest - lowest, other.lowest);
        boolean highWraps = isBelow(all.highest - highest, other.highest);
        long low = (lowest + other.lowest) & all.highest;
        if (lowWraps == highWraps) {
            return sum.and(unsigned(bits, low, (highest + other.highest) & all.highest));
        }
        return (known & Flags.NUW) != 0 ? sum.and(unsigned(bits, low, all.highest)) : sum;
    }
}
