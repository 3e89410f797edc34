package dev.rivet.compiler.select;

import static dev.rivet.core.isa.Insn.ADD;
import static dev.rivet.core.isa.Insn.ADDI;
import static dev.rivet.core.isa.Insn.FCVT_D_W;
import static dev.rivet.core.isa.Insn.FLI_D;
import static dev.rivet.core.isa.Insn.FLI_H;
import static dev.rivet.core.isa.Insn.FLI_S;
import static dev.rivet.core.isa.Insn.LD;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.ConstantSequence;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Keywords;
import dev.rivet.ir.Type;

/// Puts numbers in registers: by instructions, or from the pool where that is cheaper.
final class Constants {
    // A load from the pool takes two instructions and a wait, or 16 bytes with its entry.
    private static final int MAX_STEPS = 3;
    private static final int MAX_STEPS_FOR_SIZE = 4;
    private static final int POOL_STEPS = 3;

    private static final double HALF_MIN_NORMAL = 0x1p-14;

    private final MachineFunction function;
    private final Subtarget subtarget;
    private final Builder builder;
    private final Symbols symbols;
    private final Floats floats;

    Constants(MachineFunction function, Builder builder, Symbols symbols, Floats floats) {
        this.function = function;
        this.subtarget = function.subtarget;
        this.builder = builder;
        this.symbols = symbols;
        this.floats = floats;
    }

    /// What [#integer] costs, in instructions. `x0` is free.
    int cost(long value) {
        return value == 0 ? 0 : isPooled(value) ? POOL_STEPS : steps(value);
    }

    private int steps(long value) {
        if ((int) value != value) {
            return ConstantSequence.of(value, subtarget.isa()).size();
        }
        return Masks.takesOneInstruction(value) ? 1 : 2;
    }

    private boolean isPooled(long value) {
        return steps(value) > (subtarget.optSize() ? MAX_STEPS_FOR_SIZE : MAX_STEPS);
    }

    void integer(int rd, long value) {
        if (isPooled(value)) {
            fromPool(LD, rd, value, Long.BYTES);
        } else {
            builder.li(rd, value);
        }
    }

    /// A register that holds `value`, which may be `x0`.
    int integer(long value) {
        if (value == 0) {
            return Reg.ZERO;
        }
        int register = function.code.newReg(RegClass.GPR);
        integer(register, value);
        return register;
    }

    void add(int rd, int rs1, long addend) {
        if (Masks.fitsImmediate(addend)) {
            builder.ri(ADDI, rd, rs1, addend);
        } else {
            builder.rr(ADD, rd, rs1, integer(addend));
        }
    }

    void real(int rd, Type type, long bits) {
        long signed = Masks.signExtend(bits, type.bits());
        int index = subtarget.has(Extension.ZFA) ? fliIndex(type, bits) : -1;
        if (floats.isPair(type) && floats.areInIntegerRegisters()) {
            floats.join(
                    rd,
                    integer(Masks.signExtend(bits, Integer.SIZE)),
                    integer(signed >> Integer.SIZE));
        } else if (floats.areInIntegerRegisters()) {
            integer(rd, signed);
        } else if (index >= 0) {
            builder.ri(fli(type), rd, Reg.NONE, index);
        } else if (bits == 0 && floats.isPair(type)) {
            builder.rr(FCVT_D_W, rd, Reg.ZERO, Reg.NONE);
        } else if (!floats.isPair(type) && isCheap(signed)) {
            floats.fromInteger(rd, type, integer(signed));
        } else {
            fromPool(floats.load(type), rd, bits, type.bits() / Byte.SIZE);
        }
    }

    /// Whether building the bits and moving them is no worse than a load.
    private boolean isCheap(long bits) {
        return steps(bits) == 1 || (subtarget.optSize() && (int) bits == bits);
    }

    private static Insn fli(Type type) {
        return type == Type.HALF ? FLI_H : type == Type.FLOAT ? FLI_S : FLI_D;
    }

    /// The operand by which Zfa's `fli` gives these bits, or -1.
    private int fliIndex(Type type, long bits) {
        for (int i = 0; i < Keywords.FLI.size() && subtarget.has(fli(type)); i++) {
            long entry;
            if (type == Type.DOUBLE) {
                entry = Double.doubleToLongBits(Keywords.fliValue(i, Double.MIN_NORMAL));
            } else if (type == Type.FLOAT) {
                entry = Float.floatToIntBits((float) Keywords.fliValue(i, Float.MIN_NORMAL));
            } else {
                entry = Float.floatToFloat16((float) Keywords.fliValue(i, HALF_MIN_NORMAL));
            }
            if ((entry & Masks.low(type.bits())) == bits) {
                return i;
            }
        }
        return -1;
    }

    private void fromPool(Insn load, int rd, long bits, int size) {
        int instruction = symbols.local(load, rd, function.poolSymbol(bits, size));
        function.code.setMemory(instruction, MemoryAccess.CONSTANT);
    }
}
