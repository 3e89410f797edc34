package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.isa.Insn;

/// Cuts blocks into regions within which instructions may move. A region is the instructions from
/// `first` up to but not including `end`.
final class Regions {
    /// Bounds the work for one region, which grows as the square of its length.
    private static final int LONGEST = 250;

    private final MachineFunction function;
    private final Code code;
    private final boolean hasSimpleFrame;

    Regions(MachineFunction function) {
        this.function = function;
        code = function.code;
        hasSimpleFrame = hasSimpleFrame(function);
    }

    /// The end of the region that starts at `first`.
    int endOf(int first) {
        int i = first;
        for (int length = 1;
                !endsRegion(i) && (length < LONGEST || code.rd(i) == Reg.SP);
                length++) {
            i = code.next(i);
        }
        return code.next(i);
    }

    /// Other work may go among the instructions that build and remove a simple frame.
    private boolean endsRegion(int i) {
        boolean afterWork = code.previous(i) != Code.END && !endsRegion(code.previous(i), false);
        return endsRegion(i, afterWork);
    }

    private boolean endsRegion(int i, boolean afterWork) {
        boolean ofFrame =
                code.op(i) == Op.UNWIND
                        ? afterWork
                        : code.is(i, Insn.ADDI) && code.rd(i) == Reg.SP && code.rs1(i) == Reg.SP;
        return !(ofFrame && hasSimpleFrame) && isBarrier(function, i);
    }

    /// Whether the frame is built, and is always found from sp.
    private static boolean hasSimpleFrame(MachineFunction function) {
        Code code = function.code;
        for (int i = 0; i < code.limit(); i++) {
            if (code.op(i) == Op.UNWIND
                    && (code.frameState(i).base() != Reg.SP
                            || code.frameState(i).scalableOffset() != 0)) {
                return false;
            }
        }
        return function.stage == MachineFunction.Stage.FRAMED && function.frame.probeInterval == 0;
    }

    /// Whether nothing may pass `i`, which therefore ends a region.
    static boolean isBarrier(MachineFunction function, int i) {
        Code code = function.code;
        boolean movable =
                switch (code.op(i)) {
                    case INSN, COPY, LI, SYMBOLIC, PREDICATED, UNDEF, EXTRACT, INSERT, COMBINE ->
                            true;
                    default -> false;
                };
        if (!movable || code.has(i, Effects.WRITES_ROUNDING)) {
            return true;
        }
        // Before allocation, a value should spend no longer in a fixed register than it must.
        boolean pinsFixed = function.stage == MachineFunction.Stage.SSA;
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            int reg = code.reg(o);
            boolean steady = reg == Reg.ZERO || (reg >= Reg.SP && reg <= Reg.TP && code.isUse(o));
            if (Reg.isPhysical(reg) && !steady && (pinsFixed || reg == Reg.SP)) {
                return true;
            }
        }
        return false;
    }
}
