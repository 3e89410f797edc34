package dev.rivet.compiler.select;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.prepare.AsmConstraint;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Type;
import java.util.List;
import java.util.Locale;

/// The registers that the constraints of one call of inline assembly ask for, and the moves between
/// those and the ones in which its values live.
final class AsmRegisters {
    private final Selection selection;
    private final Body body;
    private final Code code;
    private final Builder builder;
    private final int call;

    AsmRegisters(Selection selection, int call) {
        this.selection = selection;
        this.body = selection.body;
        this.code = selection.code;
        this.builder = selection.builder;
        this.call = call;
    }

    /// The first alternative that names registers, but a float's own register file if it may.
    String registerCode(AsmConstraint constraint, Type type) {
        if (type.isScalable()) {
            for (String letters : constraint.codes()) {
                if (List.of("vr", "vd", "vm").contains(letters) || physical(letters) >= Reg.V0) {
                    return letters;
                }
            }
            throw unknown(constraint);
        }
        boolean floating = selection.floats.classOf(type).isFloat();
        if (floating && (constraint.codes().contains("f") || constraint.codes().contains("X"))) {
            return "f";
        }
        for (String letters : constraint.codes()) {
            if (List.of("r", "cr", "R", "cR", "f", "cf", "X").contains(letters)
                    || Reg.isScalar(physical(letters))) {
                return letters;
            }
        }
        throw unknown(constraint);
    }

    RegClass classOf(String letters, Type type, boolean pair) {
        int physical = physical(letters);
        if (type.isScalable()) {
            int starts =
                    physical >= Reg.V0
                            ? 1 << Reg.number(physical)
                            : letters.equals("vm") ? 1 : letters.equals("vd") ? ~1 : -1;
            RegClass vectors = selection.floats.classOf(type).within(starts);
            if (vectors.allowed() == 0) {
                throw error(
                        "no group of " + vectors.width() + " registers meets '" + letters + "'");
            }
            return vectors;
        }
        boolean floating = letters.endsWith("f") || physical >= Reg.F0;
        if (pair && (floating || (physical != Reg.NONE && physical % 2 != 0))) {
            throw error(
                    "a double-width integer needs an even integer register, not '" + letters + "'");
        }
        RegClass regClass =
                pair || selection.floats.isPair(type) ? RegClass.GPR_PAIR : RegClass.GPR;
        if (floating && !selection.floats.areInIntegerRegisters()) {
            Type real =
                    type.isFloat()
                            ? type
                            : body.has(call, Flags.WORD) || !selection.subtarget.is64()
                                    ? Type.FLOAT
                                    : Type.DOUBLE;
            if (real.bits() > selection.subtarget.isa().flen()) {
                throw error(
                        "the constraint '"
                                + letters
                                + "' needs floating-point registers for "
                                + real);
            }
            regClass = selection.floats.classOf(real);
        }
        if (physical != Reg.NONE
                && Reg.number(physical) >= selection.subtarget.isa().registerCount()
                && physical < Reg.F0) {
            throw error("there is no register " + letters + " in " + selection.subtarget.isa());
        }
        return letters.startsWith("c") ? regClass.compressible() : regClass;
    }

    /// The unit of a `{register}`, or [Reg#NONE].
    static int physical(String letters) {
        if (letters.length() > 2 && letters.startsWith("{")) {
            String name = letters.substring(1, letters.length() - 1).toLowerCase(Locale.ROOT);
            for (RegisterClass file : RegisterClass.values()) {
                if (file.number(name) >= 0) {
                    return file.ordinal() * Reg.BANK_SIZE + file.number(name);
                }
            }
        }
        return Reg.NONE;
    }

    /// A new register of `regClass` with the bits of `value`, and of `high` if there is one.
    int input(RegClass regClass, int value, int high) {
        int target = code.newReg(regClass);
        if (high == NONE) {
            move(target, body.type(value), selection.useVirtual(value));
        } else if (regClass.width() == 2) {
            selection.floats.combine(
                    target, selection.useVirtual(value), selection.useVirtual(high));
        } else {
            throw error("an input is wider than the output that it is tied to");
        }
        return target;
    }

    void move(int target, Type type, int source) {
        RegClass to = code.regClass(target);
        RegClass from = code.regClass(source);
        Type real =
                type.isFloat()
                        ? type
                        : Math.max(to.floatBytes(), from.floatBytes()) == Double.BYTES
                                ? Type.DOUBLE
                                : Type.FLOAT;
        if (to.base() == from.base() && to.width() == from.width()) {
            builder.copy(target, source);
        } else if (to.width() > 1 && from.isFloat()) {
            int low = selection.newInteger();
            int high = selection.newInteger();
            selection.floats.split(low, high, source);
            selection.floats.combine(target, low, high);
        } else if (from.width() > 1 && to.isFloat()) {
            int low = selection.floats.extract(selection.newInteger(), source, 0);
            selection.floats.join(
                    target, low, selection.floats.extract(selection.newInteger(), source, 1));
        } else if (to.width() > 1 || from.width() > 1) {
            throw selection.unsupported(call, "moving " + type + " between these registers");
        } else if (to.isFloat()) {
            selection.floats.fromInteger(target, real, source);
        } else {
            selection.floats.toInteger(target, real, source);
        }
    }

    RivetException unknown(AsmConstraint constraint) {
        return new RivetException(
                selection.locate(call),
                "the operand does not meet the constraint '" + constraint + "'",
                "rivet knows r, cr, R, cR, f, cf, vr, vd, vm, I, J, K, i, n, s, S, X, m, A and {register}");
    }

    RivetException error(String message) {
        return new RivetException(selection.locate(call), message);
    }
}
