package dev.rivet.compiler.mir;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Abi;

/// Who may change which registers: the psABI's "Register Convention", as sets of units.
public final class Convention {
    /// v1-v7 and v24-v31, which the vector calling convention preserves.
    public static final int PRESERVED_VECTORS = 0xff00_00fe;

    /// x0, sp, gp and tp.
    private static final long NEVER_ALLOCATED = 0b1_1101;

    /// s0 and s1.
    private static final long EMBEDDED_SAVED = 0x300;

    /// s0 to s11.
    private static final long SAVED = 0x0ffc_0300;

    /// fa0 to fa7.
    public static final int FLOAT_ARGUMENTS = 8;

    private Convention() {}

    /// How many integer registers carry arguments, from a0 on.
    public static int integerArguments(Abi abi) {
        return abi.isEmbedded() ? 6 : 8;
    }

    /// The units that a callee preserves, apart from sp, gp and tp. Where the registers are wider
    /// than the ABI's floats, only the low bits of each are preserved.
    public static long calleeSaved(Abi abi) {
        if (abi.isEmbedded()) {
            return EMBEDDED_SAVED;
        }
        return abi.flen() == 0 ? SAVED : SAVED | SAVED << Reg.F0;
    }

    /// The units in which a value does not survive an ordinary call.
    public static long callClobbers(Subtarget subtarget) {
        long kept = calleeSaved(subtarget.abi());
        if (subtarget.isa().flen() > subtarget.abi().flen()) {
            kept &= Reg.INTEGER_UNITS;
        }
        return ~(kept | NEVER_ALLOCATED);
    }

    /// An ordinary call, which preserves no vector register.
    public static Call call(Subtarget subtarget, boolean returnsTwice, boolean mayUnwind) {
        return new Call(callClobbers(subtarget), -1, returnsTwice, mayUnwind);
    }

    /// The scalar units that exist, and that neither the ABI nor the user has set aside.
    public static long available(Subtarget subtarget) {
        long units = (1L << subtarget.isa().registerCount()) - 1;
        if (subtarget.isa().flen() > 0) {
            units |= Reg.FLOAT_UNITS;
        }
        return units & ~NEVER_ALLOCATED & ~Integer.toUnsignedLong(subtarget.fixedRegisters());
    }

    /// The scalar units that `function` must hand back as it got them, ra among them.
    public static long preserved(MachineFunction function) {
        long available = available(function.subtarget);
        if (function.frame.interrupt != Frame.Interrupt.NONE) {
            return available;
        }
        return (calleeSaved(function.subtarget.abi()) & available) | Reg.bit(Reg.RA);
    }

    /// The vector registers that `function` must hand back as it got them.
    public static int preservedVectors(MachineFunction function) {
        if (function.frame.interrupt != Frame.Interrupt.NONE) {
            return function.subtarget.isa().minVlen() > 0 ? -1 : 0;
        }
        return function.frame.preservesVectors ? PRESERVED_VECTORS : 0;
    }

    /// The scalar units that may hold values in `function`.
    public static long allocatable(MachineFunction function) {
        long units = available(function.subtarget);
        if (hasFramePointer(function)) {
            units &= ~Reg.bit(Reg.S0);
        }
        return hasBasePointer(function) ? units & ~Reg.bit(Reg.S1) : units;
    }

    /// The register in which the `TAIL` `i` forms its target's address: t1, unless that is
    /// reserved.
    public static int tailScratch(MachineFunction function, int i) {
        long scratch =
                available(function.subtarget)
                        & ~preserved(function)
                        & ~function.code.unitsRead(i)
                        & Reg.INTEGER_UNITS;
        long fromT1 = scratch & -Reg.bit(Reg.T1);
        return fromT1 == 0 ? Reg.T1 : Long.numberOfTrailingZeros(fromT1);
    }

    /// Whether s0 holds the frame's address.
    public static boolean hasFramePointer(MachineFunction function) {
        Frame frame = function.frame;
        return frame.needsFramePointer || frame.isDynamic || isRealigned(function);
    }

    /// Whether s1 holds the address of the locals, which neither sp nor s0 is a fixed way from.
    public static boolean hasBasePointer(MachineFunction function) {
        return function.frame.isDynamic && isRealigned(function);
    }

    /// Whether the frame needs more alignment than sp has on entry.
    public static boolean isRealigned(MachineFunction function) {
        return function.frame.alignment() > function.subtarget.abi().stackAlignment();
    }
}
