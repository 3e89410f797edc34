package dev.rivet.ir;

/// How an atomic access is ordered. The keyword is the name in lower case.
public enum Ordering {
    NOT_ATOMIC,
    UNORDERED,
    MONOTONIC,
    ACQUIRE,
    RELEASE,
    ACQ_REL,
    SEQ_CST;

    public boolean acquires() {
        return this == ACQUIRE || this == ACQ_REL || this == SEQ_CST;
    }

    public boolean releases() {
        return this == RELEASE || this == ACQ_REL || this == SEQ_CST;
    }
}
