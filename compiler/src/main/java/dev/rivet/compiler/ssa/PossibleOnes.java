package dev.rivet.compiler.ssa;

/// The bits of a result that may be 1, from those of its operands. A caller with narrower values
/// masks the answer.
public final class PossibleOnes {
    private PossibleOnes() {}

    /// Of any number from 0 to `largest`.
    public static long upTo(long largest) {
        return Masks.low(Masks.length(largest));
    }

    /// Of any multiple of a number that has `ones`.
    public static long ofMultiple(long ones) {
        return -Long.lowestOneBit(ones);
    }

    public static long ofSum(long a, long b) {
        return (a & b) == 0 ? a | b : ofMultiple(a | b) & ((a | b) >= 0 ? upTo(a + b) : -1);
    }

    public static long ofDifference(long a, long b) {
        return ofMultiple(a | b);
    }

    public static long ofProduct(long a, long b) {
        int zeros = Long.numberOfTrailingZeros(a) + Long.numberOfTrailingZeros(b);
        return ~Masks.low(zeros) & Masks.low(Masks.length(a) + Masks.length(b));
    }

    /// Of a number that is above neither, such as their unsigned minimum or remainder.
    public static long belowBoth(long a, long b) {
        return upTo(a) & upTo(b);
    }
}
