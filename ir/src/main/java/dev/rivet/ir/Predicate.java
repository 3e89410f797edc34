package dev.rivet.ir;

import java.util.Locale;

/// What an `ICMP` or an `FCMP` tests, as the set of outcomes for which it is true.
public enum Predicate {
    EQ(Outcome.EQUAL),
    NE(Outcome.LESS | Outcome.GREATER),
    SLT(Outcome.LESS),
    SLE(Outcome.LESS | Outcome.EQUAL),
    SGT(Outcome.GREATER),
    SGE(Outcome.GREATER | Outcome.EQUAL),
    ULT(Outcome.LESS),
    ULE(Outcome.LESS | Outcome.EQUAL),
    UGT(Outcome.GREATER),
    UGE(Outcome.GREATER | Outcome.EQUAL),

    // For floats, in the order of their outcome bits. `FULT` is `fcmp ult`, and so on.
    FALSE(0),
    OEQ(1),
    OGT(2),
    OGE(3),
    OLT(4),
    OLE(5),
    ONE(6),
    ORD(7),
    UNO(8),
    FUEQ(9),
    FUGT(10),
    FUGE(11),
    FULT(12),
    FULE(13),
    FUNE(14),
    TRUE(15);

    private static final Predicate[] ALL = values();

    /// The ways in which two numbers can compare.
    public static final class Outcome {
        public static final int EQUAL = 1;
        public static final int GREATER = 2;
        public static final int LESS = 4;
        public static final int UNORDERED = 8;

        private Outcome() {}

        /// The outcome that a `compareTo` result stands for.
        public static int of(int comparison) {
            return comparison == 0 ? EQUAL : comparison < 0 ? LESS : GREATER;
        }
    }

    private final int outcomes;

    Predicate(int outcomes) {
        this.outcomes = outcomes;
    }

    static Predicate at(int ordinal) {
        return ALL[ordinal];
    }

    /// The union of the [Outcome]s for which it is true.
    public int outcomes() {
        return outcomes;
    }

    public boolean holdsFor(int outcome) {
        return (outcomes & outcome) != 0;
    }

    /// Its result for two integers, each sign-extended to 64 bits.
    public boolean test(long left, long right) {
        return holdsFor(
                Outcome.of(
                        isSigned()
                                ? Long.compare(left, right)
                                : Long.compareUnsigned(left, right)));
    }

    public boolean isFloat() {
        return compareTo(FALSE) >= 0;
    }

    public boolean isEquality() {
        return this == EQ || this == NE;
    }

    public boolean isSigned() {
        return this == SLT || this == SLE || this == SGT || this == SGE;
    }

    /// The predicate that is true exactly when this one is false.
    public Predicate inverse() {
        return sibling(outcomes ^ (isFloat() ? 15 : 7), isSigned());
    }

    /// The predicate that gives the same result with the operands exchanged.
    public Predicate swapped() {
        int exchanged = (outcomes & Outcome.LESS) >> 1 | (outcomes & Outcome.GREATER) << 1;
        return sibling((outcomes & ~(Outcome.LESS | Outcome.GREATER)) | exchanged, isSigned());
    }

    /// The same order on unsigned integers.
    public Predicate unsigned() {
        return sibling(outcomes, false);
    }

    /// The same order on signed integers.
    public Predicate signed() {
        return sibling(outcomes, true);
    }

    private Predicate sibling(int wanted, boolean signed) {
        if (isFloat()) {
            return ALL[FALSE.ordinal() + wanted];
        }
        return switch (wanted) {
            case Outcome.EQUAL -> EQ;
            case Outcome.LESS -> signed ? SLT : ULT;
            case Outcome.GREATER -> signed ? SGT : UGT;
            case Outcome.LESS | Outcome.EQUAL -> signed ? SLE : ULE;
            case Outcome.GREATER | Outcome.EQUAL -> signed ? SGE : UGE;
            default -> NE;
        };
    }

    public String keyword() {
        return name().substring(name().startsWith("FU") ? 1 : 0).toLowerCase(Locale.ROOT);
    }
}
