package dev.rivet.simulator.floating;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.softfloat.FloatFormat;
import dev.rivet.core.softfloat.RoundingMode;
import dev.rivet.core.softfloat.SoftFloat;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.trap.Trap;

/// Connects [SoftFloat] to a hart: its registers, `frm` and `fflags`. An instruction calls
/// [#begin], computes, and then calls [#accrue].
public final class FloatUnit {
    private final Hart hart;
    private final SoftFloat arithmetic = new SoftFloat();
    private final boolean inIntegerRegisters;

    /// The bits beyond FLEN. They do not exist, so they never spoil a NaN box.
    private final long absentBits;

    public FloatUnit(Hart hart) {
        this.hart = hart;
        inIntegerRegisters = hart.isa().has(Extension.ZFINX);
        absentBits = hart.isa().flen() == Integer.SIZE ? -1L << Integer.SIZE : 0;
    }

    /// The arithmetic, in the mode that an instruction's `rm` field selects.
    ///
    /// @throws Trap if that mode is reserved
    public SoftFloat begin(int rm) {
        int selected = rm == Field.DYNAMIC_ROUNDING ? hart.frm() : rm;
        RoundingMode mode = RoundingMode.decode(selected);
        if (mode == null) {
            throw reserved(selected, rm == Field.DYNAMIC_ROUNDING);
        }
        arithmetic.setRounding(mode);
        arithmetic.setFlags(hart.fflags());
        return arithmetic;
    }

    public SoftFloat arithmetic() {
        return arithmetic;
    }

    /// Adds the flags raised since [#begin] to `fflags`.
    public void accrue() {
        hart.raise(arithmetic.flags());
    }

    /// An operand. A narrow value that is not NaN-boxed counts as the canonical NaN.
    public long read(FloatFormat format, int register) {
        if (inIntegerRegisters) {
            return readInteger(format, register);
        }
        long bits = hart.f(register) | absentBits;
        return (bits | format.mask()) == -1 ? bits & format.mask() : format.canonicalNaN();
    }

    /// Writes the low bits of `value`, NaN-boxed.
    public void write(FloatFormat format, int register, long value) {
        if (inIntegerRegisters) {
            writeInteger(format, register, value);
        } else {
            hart.setF(register, value | ~format.mask());
        }
    }

    /// Zfinx ignores the bits above an operand. On RV32 a double takes a pair, and `x0`'s is zero.
    private long readInteger(FloatFormat format, int register) {
        if (format.width() <= hart.xlen() || register == 0) {
            return hart.x(register) & format.mask();
        }
        return hart.x(register + 1) << Integer.SIZE | hart.unsignedX(register);
    }

    private void writeInteger(FloatFormat format, int register, long value) {
        hart.setX(register, value << -format.width() >> -format.width());
        if (format.width() > hart.xlen() && register != 0) {
            hart.setX(register + 1, value >> Integer.SIZE);
        }
    }

    private static Trap reserved(int mode, boolean dynamic) {
        return Trap.illegal(
                (dynamic ? "frm holds " : "it names ") + mode + ", a reserved rounding mode");
    }
}
