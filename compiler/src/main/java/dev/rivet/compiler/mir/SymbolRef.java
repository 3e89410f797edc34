package dev.rivet.compiler.mir;

import org.jspecify.annotations.Nullable;

/// An instruction's use of a symbol. The addend is the instruction's immediate.
///
/// @param name as the assembler spells it
public record SymbolRef(Part part, String name) {
    /// Which part of the address is wanted. A high part in [Op#SYMBOLIC] implies its low part.
    public enum Part {
        /// The target of a call.
        CALL,
        HI,
        LO,
        PCREL_HI,
        GOT_PCREL_HI,
        TLS_IE_PCREL_HI,
        TLS_GD_PCREL_HI,
        TLSDESC_HI,
        TPREL_HI,
        TPREL_LO,
        /// Marks the `add` of the thread pointer.
        TPREL_ADD
    }

    public static SymbolRef call(String name) {
        return new SymbolRef(Part.CALL, name);
    }

    // Written out because the generated ones are slow to start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SymbolRef that && part == that.part && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + part.name().hashCode();
    }
}
