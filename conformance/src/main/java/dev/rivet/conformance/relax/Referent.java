package dev.rivet.conformance.relax;

import java.nio.ByteBuffer;

/// What a relocation must reach: its symbol plus its addend.
///
/// @param address for [Kind#EXACT] and [Kind#INDIRECT], the symbol's address
/// @param constant for [Kind#MERGED], the bytes that must lie at the symbol
/// @param home for [Kind#MERGED], the name of the input section if it is not loaded; otherwise
///   empty
record Referent(
        Kind kind, String name, long address, long addend, ByteBuffer constant, String home) {
    enum Kind {
        EXACT,
        /// An ifunc, which is reached through a slot that its resolver fills.
        INDIRECT,
        /// A constant that may be anywhere, since equal ones are merged.
        MERGED,
        /// In a shared object, so only the loader knows where.
        IMPORTED,
        DISCARDED,
        /// In a section that has a fault of its own, which has been reported.
        SPOILED,
        UNKNOWN
    }

    static Referent of(Kind kind, String name, long address, long addend) {
        return new Referent(kind, name, address, addend, ByteBuffer.allocate(0), "");
    }

    long value() {
        return address + addend;
    }

    boolean hasAddress() {
        return kind == Kind.EXACT || kind == Kind.INDIRECT;
    }

    @Override
    public String toString() {
        return "'"
                + name
                + (addend == 0 ? "" : "%+d".formatted(addend))
                + "'"
                + (kind == Kind.EXACT ? " (0x" + Long.toHexString(value()) + ")" : "");
    }
}
