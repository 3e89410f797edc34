package dev.rivet.compiler.vector;

import dev.rivet.ir.Body;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// Describes a lowered vector operation that is not one vector instruction.
public record Pseudo(Kind kind, int number) {
    /// What the operation gives.
    public enum Kind {
        /// The bytes in a register, which are a multiple of `number`.
        VLENB,
        /// The length that its operand, a fault-only-first load, left in `vl`.
        LOADED_LENGTH,
        /// The address of room for `number` registers in the frame.
        SLOT,
        /// The address of constant memory that holds its operands, 32 bits each.
        POOL,
        /// Its operand, with another type of the same size.
        COPY,
        /// The registers of its operand from `number` on.
        PART,
        /// Operand 0, with operand 1 in place of the registers from `number` on.
        WITH_PART,
        /// Its operands, side by side.
        JOIN
    }

    /// The description of `value`, if it is such an operation.
    public static @Nullable Pseudo of(Body body, int value) {
        return body.op(value).isVector() && body.vectorForm(value) instanceof Pseudo pseudo
                ? pseudo
                : null;
    }

    public static boolean is(Body body, int value, Kind kind) {
        Pseudo pseudo = of(body, value);
        return pseudo != null && pseudo.kind == kind;
    }

    // The generated methods of a record are slow to link.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pseudo that && kind == that.kind && number == that.number;
    }

    @Override
    public int hashCode() {
        return 31 * kind.ordinal() + number;
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + " (" + number + ")";
    }
}
