package dev.rivet.compiler.mir;

import dev.rivet.core.isa.Compressor;
import dev.rivet.core.isa.ConstantSequence;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;

/// Tells how many bytes instructions take once the assembler has compressed them, and what other
/// operands would change.
public final class Compression {
    private static final int SHORT = 2;
    private static final int LONG = 4;

    /// Stands for the unknown offset of a slot.
    private static final int TYPICAL_OFFSET = 16;

    private final MachineFunction function;
    private final Code code;
    private final Compressor compressor;
    private final int shortest;

    public Compression(MachineFunction function) {
        this.function = function;
        code = function.code;
        compressor = new Compressor(function.subtarget.isa());
        shortest = function.subtarget.has(Extension.ZCA) ? SHORT : LONG;
    }

    /// The bytes of the finished instruction `i`, after a linker has relaxed its calls.
    public int bytes(int i) {
        return switch (code.op(i)) {
            case INSN ->
                    isShort(i, code.rd(i), code.rs1(i), code.rs2(i), code.imm(i)) ? SHORT : LONG;
            case COPY -> code.rd(i) < Reg.F0 ? shortest * Sizes.length(function, i) : LONG;
            case LI -> constantBytes(code.rd(i), code.imm(i));
            case RETURN, JUMP, JUMP_TABLE, JUMP_INDIRECT -> shortest;
            case CALL, INVOKE, TAIL -> code.symbol(i) == null ? shortest : LONG;
            default -> LONG * Sizes.length(function, i);
        };
    }

    private int constantBytes(int rd, long value) {
        int bytes = 0;
        for (ConstantSequence.Step step : ConstantSequence.of(value, function.subtarget.isa())) {
            bytes += compressor.length(step.insn(), step.encode(rd, bytes == 0 ? Reg.ZERO : rd));
        }
        return bytes;
    }

    /// Whether the `INSN` `i` would be compressed with these operands.
    public boolean isShort(int i, int rd, int rs1, int rs2, long imm) {
        Insn insn = code.insn(i);
        Field immediate = insn.syntax().operand(Field.Role.IMM);
        return code.symbol(i) == null
                && (immediate == null || immediate.fits(imm))
                && compressor.length(insn, Bits.of(code, i, rd, rs1, rs2, imm)) == SHORT;
    }

    /// The bytes that `i`, which is not yet allocated, is likely to save if its registers are among
    /// 8 to 15. A form that overwrites its source saves them only some of the time.
    public float gainIfCompressible(int i) {
        if (code.op(i) == Op.BRANCH) {
            boolean testsEquality = code.insn(i) == Insn.BEQ || code.insn(i) == Insn.BNE;
            return testsEquality && Math.min(code.rs1(i), code.rs2(i)) == Reg.ZERO
                    ? LONG - shortest
                    : 0;
        } else if (code.op(i) != Op.INSN
                || !isShortWith(i, Reg.S0, Reg.S0)
                || isShortWith(i, Reg.S2, Reg.S2)) {
            return 0;
        }
        return isShortWith(i, Reg.S1, Reg.S0) ? SHORT : SHORT / 2f;
    }

    /// The bytes that the `INSN` `i`, which is not yet allocated, is likely to save if it
    /// overwrites its source.
    public float gainIfInPlace(int i) {
        if (!isShortWith(i, Reg.S0, Reg.S0) || isShortWith(i, Reg.S1, Reg.S0)) {
            return 0;
        }
        return isShortWith(i, Reg.S2, Reg.S2) ? SHORT : SHORT / 2f;
    }

    private boolean isShortWith(int i, int result, int source) {
        boolean hasSlot = Reg.isSlot(code.rs1(i));
        int rs1 = hasSlot ? Reg.SP : Reg.isVirtual(code.rs1(i)) ? source : code.rs1(i);
        int rs2 = Reg.isVirtual(code.rs2(i)) ? source : code.rs2(i);
        return isShort(i, result, rs1, rs2, code.imm(i) + (hasSlot ? TYPICAL_OFFSET : 0));
    }
}
