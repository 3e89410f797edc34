package dev.rivet.compiler.select;

import static dev.rivet.compiler.mir.Op.COMBINE;
import static dev.rivet.compiler.mir.Op.EXTRACT;
import static dev.rivet.core.isa.Insn.FLD;
import static dev.rivet.core.isa.Insn.FLH;
import static dev.rivet.core.isa.Insn.FLW;
import static dev.rivet.core.isa.Insn.FMVH_X_D;
import static dev.rivet.core.isa.Insn.FMVP_D_X;
import static dev.rivet.core.isa.Insn.FMV_D_X;
import static dev.rivet.core.isa.Insn.FMV_H_X;
import static dev.rivet.core.isa.Insn.FMV_W_X;
import static dev.rivet.core.isa.Insn.FMV_X_D;
import static dev.rivet.core.isa.Insn.FMV_X_H;
import static dev.rivet.core.isa.Insn.FMV_X_W;
import static dev.rivet.core.isa.Insn.FSD;
import static dev.rivet.core.isa.Insn.FSH;
import static dev.rivet.core.isa.Insn.FSW;
import static dev.rivet.core.isa.Insn.LW;
import static dev.rivet.core.isa.Insn.SW;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Type;

/// Where floats live, and how their bits move to and from integer registers.
final class Floats {
    private final MachineFunction function;
    private final Subtarget subtarget;
    private final Builder builder;
    private final boolean inIntegerRegisters;

    /// Without Zfa, RV32 moves a double between the register files through this slot.
    private int transferSlot = Reg.NONE;

    Floats(MachineFunction function, Builder builder) {
        this.function = function;
        this.subtarget = function.subtarget;
        this.builder = builder;
        this.inIntegerRegisters = subtarget.has(Extension.ZFINX);
    }

    boolean areInIntegerRegisters() {
        return inIntegerRegisters;
    }

    /// Whether the bits of `type` fill two integer registers.
    boolean isPair(Type type) {
        return type == Type.DOUBLE && !subtarget.is64();
    }

    /// The registers for a value of any legal type.
    RegClass classOf(Type type) {
        if (type.isScalable()) {
            return RegClass.vector(Groups.size(type), (int) type.count());
        } else if (!type.isFloat() || inIntegerRegisters) {
            return isPair(type) ? RegClass.GPR_PAIR : RegClass.GPR;
        }
        return type == Type.HALF
                ? RegClass.FPR16
                : type == Type.FLOAT ? RegClass.FPR32 : RegClass.FPR64;
    }

    Insn load(Type type) {
        return type == Type.HALF ? FLH : type == Type.FLOAT ? FLW : FLD;
    }

    Insn store(Type type) {
        return type == Type.HALF ? FSH : type == Type.FLOAT ? FSW : FSD;
    }

    void toInteger(int rd, Type type, int rs1) {
        move(type == Type.HALF ? FMV_X_H : type == Type.FLOAT ? FMV_X_W : FMV_X_D, rd, rs1);
    }

    void fromInteger(int rd, Type type, int rs1) {
        move(type == Type.HALF ? FMV_H_X : type == Type.FLOAT ? FMV_W_X : FMV_D_X, rd, rs1);
    }

    private void move(Insn insn, int rd, int rs1) {
        if (inIntegerRegisters) {
            builder.copy(rd, rs1);
        } else {
            builder.rr(insn, rd, rs1, Reg.NONE);
        }
    }

    /// On RV32, gives the words of the double `rs1` to those of `low` and `high` that are not
    /// [Reg#NONE].
    void split(int low, int high, int rs1) {
        boolean direct = inIntegerRegisters || subtarget.has(FMVH_X_D);
        if (!direct) {
            builder.store(FSD, rs1, transferSlot(), 0);
        }
        for (int word = 0; word < 2; word++) {
            int rd = word == 0 ? low : high;
            if (rd == Reg.NONE) {
                continue;
            }
            if (inIntegerRegisters) {
                extract(rd, rs1, word);
            } else if (direct) {
                builder.rr(word == 0 ? FMV_X_W : FMVH_X_D, rd, rs1, Reg.NONE);
            } else {
                builder.ri(LW, rd, transferSlot(), (long) word * Integer.BYTES);
            }
        }
    }

    /// On RV32, makes the double `rd` from two words.
    void join(int rd, int low, int high) {
        if (inIntegerRegisters) {
            combine(rd, low, high);
        } else if (subtarget.has(FMVP_D_X)) {
            builder.rr(FMVP_D_X, rd, low, high);
        } else {
            builder.store(SW, low, transferSlot(), 0);
            builder.store(SW, high, transferSlot(), Integer.BYTES);
            builder.ri(FLD, rd, transferSlot(), 0);
        }
    }

    /// Makes the pair of integer registers `rd`.
    void combine(int rd, int low, int high) {
        int combine = builder.pseudo(COMBINE, rd, Reg.NONE);
        function.code.addExtra(combine, low, Code.USE);
        function.code.addExtra(combine, high, Code.USE);
    }

    /// Gives `rd` one register of a pair, and returns `rd`.
    int extract(int rd, int pair, int index) {
        builder.add(EXTRACT, null, rd, pair, Reg.NONE, index);
        return rd;
    }

    private int transferSlot() {
        if (transferSlot == Reg.NONE) {
            transferSlot = function.frame.local(Double.BYTES, Double.BYTES);
        }
        return transferSlot;
    }
}
