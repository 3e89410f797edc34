package dev.rivet.compiler.debug;

import dev.rivet.ir.debug.Expression.Operation;
import java.util.List;

/// What a debug record says of some bits of a variable.
///
/// @param bits 0 for the whole variable
/// @param operands empty if the value is lost
/// @param isAddress whether the operations give the variable's address, and not its value
record Assignment(
        Local variable,
        long offset,
        long bits,
        List<Operand> operands,
        List<Operation> operations,
        boolean isAddress) {
    boolean overlaps(Assignment other) {
        return bits == 0
                || other.bits == 0
                || (offset < other.offset + other.bits && other.offset < offset + bits);
    }

    /// Whether it is true whatever the registers hold.
    boolean needsNoRegister() {
        for (Operand operand : operands) {
            if (operand.kind() == Operand.Kind.VALUE) {
                return false;
            }
        }
        return true;
    }
}
