package dev.rivet.compiler.rules;

import dev.rivet.compiler.ssa.Masks;

/// What rules may compute from their constants, and ask about them. Constants are sign-extended
/// from XLEN bits, and bits are counted within XLEN.
enum Formula {
    XLEN,
    PLUS,
    MINUS,
    BIT_AND,
    COMPLEMENT,
    /// Exact quotient, or 0 if there is a remainder.
    QUOTIENT,
    TRAILING_ZEROS,
    LEADING_ZEROS,
    /// The position above the highest 1.
    LENGTH,
    /// The low 12 bits, signed, as an offset holds them.
    LOW_PART,
    /// The nearest number that fits 12 bits.
    CLAMPED,

    EQUAL,
    /// Unsigned.
    BELOW,
    /// Fits the 12 bits of `addi`.
    SMALL,
    LARGE,
    /// Fits 32 bits, signed.
    WORD_SIZED,
    ONE_BIT,
    LOW_MASK,
    ONE_RUN;

    private static final long MAX_SMALL = (1 << (Masks.IMMEDIATE - 1)) - 1;

    long apply(long a, long b, int xlen) {
        long bits = a & Masks.low(xlen);
        long result =
                switch (this) {
                    case XLEN -> xlen;
                    case PLUS -> a + b;
                    case MINUS -> a - b;
                    case BIT_AND -> a & b;
                    case COMPLEMENT -> ~a;
                    case QUOTIENT -> a % b == 0 ? a / b : 0;
                    case TRAILING_ZEROS -> Math.min(Long.numberOfTrailingZeros(a), xlen);
                    case LEADING_ZEROS -> xlen - Masks.length(bits);
                    case LENGTH -> Masks.length(bits);
                    case LOW_PART -> Masks.signExtend(a, Masks.IMMEDIATE);
                    case CLAMPED -> Math.clamp(a, ~MAX_SMALL, MAX_SMALL);
                    case EQUAL -> truth(a == b);
                    case BELOW -> truth(Long.compareUnsigned(a, b) < 0);
                    case SMALL -> truth(Masks.fitsImmediate(a));
                    case LARGE -> truth(!Masks.fitsImmediate(a));
                    case WORD_SIZED -> truth((int) a == a);
                    case ONE_BIT -> truth(Masks.isPowerOfTwo(bits));
                    case LOW_MASK -> truth(Masks.isLowMask(bits));
                    case ONE_RUN -> truth(Masks.isRun(bits));
                };
        return Masks.signExtend(result, xlen);
    }

    private static long truth(boolean holds) {
        return holds ? 1 : 0;
    }
}
