package dev.rivet.ir;

/// What an `ATOMICRMW` does. The keyword is the name in lower case.
public enum AtomicOp {
    XCHG,
    ADD,
    SUB,
    AND,
    NAND,
    OR,
    XOR,
    MAX,
    MIN,
    UMAX,
    UMIN,
    UINC_WRAP,
    UDEC_WRAP,
    USUB_COND,
    USUB_SAT,
    FADD,
    FSUB,
    FMAX,
    FMIN,
    FMAXIMUM,
    FMINIMUM;

    public boolean isFloat() {
        return compareTo(FADD) >= 0;
    }
}
