package dev.rivet.compiler.mir;

/// A constant that code loads from memory: `size` bytes of `bits`, or if `target` is not empty,
/// that symbol's address plus `bits`.
public record PoolConstant(String symbol, int size, long bits, String target) {
    /// How the symbols of a [table][MachineFunction#tableEntry] start.
    static final String IN_TABLE = ".LTAB";

    public boolean isInTable() {
        return symbol.startsWith(IN_TABLE);
    }
}
