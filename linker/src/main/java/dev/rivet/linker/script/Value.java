package dev.rivet.linker.script;

import dev.rivet.linker.model.OutputSection;
import org.jspecify.annotations.Nullable;

/// The result of an expression.
///
/// @param number an address or a plain number
/// @param section the section that an address moves with
/// @param isAddress whether this is an address; inside an output section, a plain number counts
///   from the section's start (GNU ld manual, The Section of an Expression)
public record Value(long number, @Nullable OutputSection section, boolean isAddress) {
    public static Value of(long number) {
        return new Value(number, null, false);
    }

    public static Value of(boolean truth) {
        return of(truth ? 1 : 0);
    }

    public static Value absolute(long address) {
        return new Value(address, null, true);
    }

    public static Value in(@Nullable OutputSection section, long address) {
        return new Value(address, section, true);
    }

    /// What an operator counts addresses from: inside an output section, that section's start,
    /// unless an operand is an address elsewhere.
    static long commonBase(Value left, Value right, Expression.Scope scope) {
        OutputSection current = scope.currentSection();
        return current != null
                        && (!left.isAddress || left.section == current)
                        && (!right.isAddress || right.section == current)
                ? current.address
                : 0;
    }

    /// The number as an operator sees it.
    long from(long base) {
        return isAddress ? number - base : number;
    }

    /// An operator's result, as a value of this kind.
    Value at(long base, long result) {
        return with(isAddress ? base + result : result);
    }

    /// Another number of the same kind.
    Value with(long other) {
        return new Value(other, section, isAddress);
    }
}
