package dev.rivet.compiler.debug;

/// Something that a variable's value is made from.
///
/// @param id the SSA value, as [dev.rivet.compiler.mir.ValueTags] names it, or the frame slot
/// @param symbol for an address
/// @param addend all of a number, and added to anything else
record Operand(Kind kind, int id, String symbol, long addend) {
    enum Kind {
        NUMBER,
        VALUE,
        /// The address of a frame slot.
        SLOT,
        ADDRESS
    }

    Operand plus(long more) {
        return new Operand(kind, id, symbol, addend + more);
    }
}
