package dev.rivet.ir;

import java.util.List;

/// The bits of [Body#flags].
public final class Flags {
    public static final int INBOUNDS = 1;
    public static final int NUSW = 1 << 1;
    public static final int NUW = 1 << 2;
    public static final int NSW = 1 << 3;
    public static final int EXACT = 1 << 4;
    public static final int DISJOINT = 1 << 5;
    public static final int NNEG = 1 << 6;
    public static final int SAMESIGN = 1 << 7;
    public static final int REASSOC = 1 << 8;
    public static final int NNAN = 1 << 9;
    public static final int NINF = 1 << 10;
    public static final int NSZ = 1 << 11;
    public static final int ARCP = 1 << 12;
    public static final int CONTRACT = 1 << 13;
    public static final int AFN = 1 << 14;
    public static final int WEAK = 1 << 15;
    public static final int VOLATILE = 1 << 16;

    /// The keywords of the flags above, by bit number.
    public static final List<String> KEYWORDS =
            List.of(
                    "inbounds",
                    "nusw",
                    "nuw",
                    "nsw",
                    "exact",
                    "disjoint",
                    "nneg",
                    "samesign",
                    "reassoc",
                    "nnan",
                    "ninf",
                    "nsz",
                    "arcp",
                    "contract",
                    "afn",
                    "weak",
                    "volatile");

    public static final int TAIL = 1 << 17;
    public static final int MUST_TAIL = 1 << 18;
    public static final int NO_TAIL = 1 << 19;

    /// On a `LANDINGPAD`.
    public static final int CLEANUP = 1 << 20;

    /// `syncscope("singlethread")`.
    public static final int SINGLE_THREAD = 1 << 21;

    /// A constrained float operation: it reads the rounding mode, and its exceptions matter.
    public static final int STRICT = 1 << 22;

    /// A strict `FCMP` that signals on any NaN.
    public static final int SIGNALING = 1 << 23;

    /// After legalisation: a `LOAD` that sign-extends.
    public static final int SIGNED = 1 << 24;

    /// Once all integers fill a register: this one was an `i1`, so it is 0 or 1.
    public static final int BOOLEAN = 1 << 29;

    /// Once all integers fill a register: this one was an `i32`, so it is sign-extended.
    public static final int WORD = 1 << 30;

    public static final int FAST_MATH = REASSOC | NNAN | NINF | NSZ | ARCP | CONTRACT | AFN;

    /// The flags that promise something about the operands, and give poison if it is false.
    public static final int POISON_GENERATING =
            INBOUNDS | NUSW | NUW | NSW | EXACT | DISJOINT | NNEG | SAMESIGN | NNAN | NINF;

    private Flags() {}
}
