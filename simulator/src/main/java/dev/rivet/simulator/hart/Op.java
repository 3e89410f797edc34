package dev.rivet.simulator.hart;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.InstructionPrinter;
import org.jspecify.annotations.Nullable;

/// An instruction at an address, decoded, and expanded if it was compressed. An operand that it
/// lacks is 0. Vector registers take the places of integer ones, as in [Instruction].
public class Op {
    private static final Instruction TRAPPING =
            new Instruction(Insn.C_UNIMP, 0, 0, 0, 0, 0, 0, 0, 0);
    private static final int UPPER_SHIFT = 12;

    public final long pc;

    /// The bytes that it takes in memory.
    public final int length;

    /// The bits as they are in memory.
    public final int word;

    /// The instruction as it is in memory, or null if the bits are none.
    public final @Nullable Instruction written;

    /// If false, running it only traps, and the fields below say nothing.
    public final boolean legal;

    /// The 32-bit form, except for Zcmp and Zcmt, which have none.
    public final Instruction instruction;

    public final Insn insn;
    public final int bits;
    public final int rd;
    public final int rs1;
    public final int rs2;
    public final int rs3;

    /// The rounding mode.
    public final int rm;

    /// Sign-extended, and for `lui` and `auipc` already shifted into place.
    public final long imm;

    /// How often it has retired, in a run that counts. The sum is only complete once it is dropped.
    public long executions;

    public Op(long pc, int word, @Nullable Instruction written, boolean legal) {
        this.pc = pc;
        this.word = word;
        this.written = written;
        this.legal = legal;
        length = Instruction.length(word);
        instruction = legal && written != null ? written.expand() : TRAPPING;
        insn = instruction.insn();
        bits = instruction.bits();
        rd = instruction.rd();
        rs1 = instruction.rs1();
        rs2 = instruction.rs2();
        rs3 = instruction.rs3();
        rm = instruction.rm();
        boolean upper = insn == Insn.LUI || insn == Insn.AUIPC;
        int immediate = instruction.imm() << (upper ? UPPER_SHIFT : 0);
        imm = immediate;
    }

    /// The instruction as assembly text, or its bits if they are none.
    public String text(InstructionPrinter printer) {
        return written == null
                ? ".insn " + length + ", 0x" + Integer.toHexString(word)
                : printer.print(written.expand(), pc);
    }

    /// Whether it is a branch or `jal`, whose target is `pc + imm`.
    public boolean isDirectJump() {
        return switch (insn) {
            case JAL, BEQ, BNE, BLT, BGE, BLTU, BGEU -> true;
            default -> false;
        };
    }

    /// Whether it jumps and leaves a return address.
    public boolean isCall() {
        return insn == Insn.CM_JALT || ((insn == Insn.JAL || insn == Insn.JALR) && rd != 0);
    }
}
