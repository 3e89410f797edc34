package dev.rivet.compiler.frame;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.InlineAsm;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.diag.Location;
import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;

/// The short sequences that frames are made of, in physical registers, at a builder's position.
final class StackArithmetic {
    private final MachineFunction function;
    private final Code code;
    private final Builder builder;

    StackArithmetic(MachineFunction function, Builder builder) {
        this.function = function;
        this.builder = builder;
        code = function.code;
    }

    /// Whether `value` can be the immediate of `addi`, a load or a store.
    static boolean isShort(long value) {
        return Field.IMM12.fits(value);
    }

    /// Whether two `addi` can add `value`.
    static boolean isMedium(long value) {
        return Math.abs(value) <= 2 * FrameLayout.LONGEST_STEP;
    }

    /// Stores the scalar `unit`, or `bytes` of it if it is a floating-point register.
    int store(int unit, int bytes, int base, long offset) {
        return builder.store(storeOf(unit, bytes), unit, base, offset);
    }

    int load(int unit, int bytes, int base, long offset) {
        return builder.ri(loadOf(unit, bytes), unit, base, offset);
    }

    /// Tells the scheduler, if there is one, that the program cannot reach what `access` touches.
    void markSpill(int access) {
        if (function.subtarget.model() != null) {
            function.code.setMemory(access, MemoryAccess.SPILL);
        }
    }

    Insn storeOf(int unit, long bytes) {
        if (unit < Reg.F0) {
            return function.subtarget.is64() ? Insn.SD : Insn.SW;
        }
        return bytes == Double.BYTES ? Insn.FSD : Insn.FSW;
    }

    Insn loadOf(int unit, long bytes) {
        if (unit < Reg.F0) {
            return function.subtarget.is64() ? Insn.LD : Insn.LW;
        }
        return bytes == Double.BYTES ? Insn.FLD : Insn.FLW;
    }

    /// Stores or loads `width` whole vector registers, a power of two, at the address in `base`.
    int accessVectors(boolean stores, int reg, int width, int base) {
        int i = builder.ri(stores ? Insn.VSR_V : Insn.VLRE8_V, reg, base, 0);
        code.setRole(code.firstOperand(i), stores ? Code.USE : Code.DEF);
        code.setWidth(code.firstOperand(i), width);
        code.setMode(i, Mode.of(width));
        return i;
    }

    /// `rd = rs + value`, in as many `addi` as that takes.
    void addInSteps(int rd, int rs, long value) {
        int from = rs;
        long rest = value;
        while (rest != 0 || from != rd) {
            long step = isShort(rest) ? rest : Long.signum(rest) * (long) FrameLayout.LONGEST_STEP;
            builder.ri(Insn.ADDI, rd, from, step);
            from = rd;
            rest -= step;
        }
    }

    /// `rd = rs + value`. `scratch` may be `rd` but not `rs`, and is only used if `value` is not
    /// [medium][#isMedium].
    void add(int rd, int rs, long value, int scratch) {
        if (isMedium(value)) {
            addInSteps(rd, rs, value);
        } else {
            builder.li(scratch, value);
            builder.rr(Insn.ADD, rd, rs, scratch);
        }
    }

    /// Whether [#addScalable] needs its second scratch register for `registers`.
    static boolean needsTwo(int registers) {
        return Integer.bitCount(Math.abs(registers)) > 1;
    }

    /// `rd = rs + registers * vlenb`. `scratch` may be `rd`; neither it nor `spare` may be `rs`.
    void addScalable(int rd, int rs, int registers, int scratch, int spare) {
        int factor = Math.abs(registers);
        int term = needsTwo(registers) ? spare : scratch;
        readVectorLength(term);
        int shifted = 0;
        for (int rest = factor; rest != 0; rest &= rest - 1) {
            int bit = Integer.numberOfTrailingZeros(rest);
            if (bit > shifted) {
                builder.ri(Insn.SLLI, term, term, bit - shifted);
            }
            if (rest != factor) {
                builder.rr(Insn.ADD, scratch, scratch, term);
            } else if (term != scratch) {
                builder.copy(scratch, term);
            }
            shifted = bit;
        }
        builder.rr(registers < 0 ? Insn.SUB : Insn.ADD, rd, rs, scratch);
    }

    void readVectorLength(int rd) {
        code.setMode(builder.ri(Insn.CSRRS, rd, Reg.ZERO, 0), Mode.control(Csr.VLENB));
    }

    /// Rounds `reg` down to a multiple of `alignment`. If `reg` is sp, that must be one step, so
    /// `scratch` holds the value in between; otherwise it may be `reg`.
    void alignDown(int reg, long alignment, int scratch) {
        if (isShort(-alignment)) {
            builder.ri(Insn.ANDI, reg, reg, -alignment);
        } else {
            builder.ri(Insn.SRLI, scratch, reg, Long.numberOfTrailingZeros(alignment));
            builder.ri(Insn.SLLI, reg, scratch, Long.numberOfTrailingZeros(alignment));
        }
    }

    /// Lowers sp to the address in `target`, touching the stack on the way so that no guard page is
    /// passed over. The probes are loads, which cannot harm what sp already points at.
    void probeDownTo(int target) {
        int alignment = function.subtarget.abi().stackAlignment();
        int step =
                Math.clamp(
                        function.frame.probeInterval & -alignment,
                        alignment,
                        FrameLayout.LONGEST_STEP);
        String loop =
                "1:\n\tlb zero, 0(sp)\n\taddi sp, sp, -"
                        + step
                        + "\n\tbltu ${0}, sp, 1b\n"
                        + "\tmv sp, ${0}\n\tlb zero, 0(sp)";
        int i = builder.asm(Op.ASM, new InlineAsm(loop, 0, 0, Location.NONE));
        code.addExtra(i, target, Code.USE);
    }
}
