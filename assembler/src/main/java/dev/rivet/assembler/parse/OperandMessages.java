package dev.rivet.assembler.parse;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Registers;
import java.util.ArrayList;

/// Says what is wrong with an operand, and what would be right.
final class OperandMessages {
    private OperandMessages() {}

    static Diagnostic outOfRange(
            Location where, String mnemonic, Field field, long value, Isa isa) {
        boolean isOffset =
                field == Field.SIMM12
                        || field.kind() == Field.Kind.TARGET
                        || mnemonic.matches("f?l[bhwd]u?");
        String message =
                (isOffset ? "offset " : "") + value + " is out of range for '" + mnemonic + "'";
        Diagnostic error =
                Diagnostic.error(where, message).withLabel("must be " + range(field, isa));
        if (field != Field.IMM12 && field != Field.SIMM12) {
            return error;
        }
        return error.withHint(
                isOffset
                        ? "add the offset to the base in another register first"
                        : "load it into a register with 'li' first");
    }

    static Diagnostic wrongKind(Location where, String mnemonic, Field field, Isa isa) {
        return Diagnostic.error(where, "invalid operand for '" + mnemonic + "'")
                .withLabel("expected " + describe(field, isa));
    }

    private static String range(Field field, Isa isa) {
        if (field == Field.UPPER6) {
            return "between 1 and 31, or between 0xfffe0 and 0xfffff";
        }
        int max = field.kind() == Field.Kind.SHIFT ? isa.xlen() - 1 : field.max();
        return (field.step() > 1 ? "a multiple of " + field.step() + " " : "")
                + ("between " + field.min() + " and " + max)
                + (field.min() <= 0 && !field.fits(0) ? ", but not 0" : "");
    }

    private static String describe(Field field, Isa isa) {
        RegisterClass registers = field.registerClass(isa);
        if (registers != null) {
            return describeRegister(field, registers, isa);
        }
        return switch (field.kind()) {
            case ROUNDING -> field == Field.RTZ ? "rtz" : "rne, rtz, rdn, rup, rmm or dyn";
            case MASK -> "v0.t";
            case CSR -> "a CSR's name or number";
            case FENCE -> "letters from 'iorw', in that order";
            case VTYPE -> "a vector type, such as 'e32, m1, ta, ma'";
            case FLI -> "one of fli's 32 constants, such as 0.5, min or inf";
            case LIST -> "a register list, such as {ra, s0-s3}";
            case TARGET -> "a label";
            default ->
                    "a number "
                            + range(field, isa)
                            + (field == Field.IMM20 ? ", or %hi(symbol)" : "")
                            + (field == Field.IMM12 || field == Field.SIMM12
                                    ? ", or %lo(symbol)"
                                    : "");
        };
    }

    private static String describeRegister(Field field, RegisterClass registers, Isa isa) {
        var allowed = new ArrayList<String>();
        var refused = new ArrayList<String>();
        for (int i = 0; i < Registers.COUNT; i++) {
            (field.allows(i, isa) ? allowed : refused).add(registers.name(i));
        }
        if (refused.size() > 1) {
            return (allowed.size() > 1 ? "one of " : "") + String.join(", ", allowed);
        }
        String kind =
                switch (registers) {
                    case X -> "an integer";
                    case F -> "a floating-point";
                    case V -> "a vector";
                };
        return kind + " register" + (refused.isEmpty() ? "" : " other than " + refused.getFirst());
    }
}
