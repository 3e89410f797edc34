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

    /// Another number of the same kind.
    Value with(long other) {
        return new Value(other, section, isAddress);
    }
}
