package dev.rivet.compiler.mir;

import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Syntax;

/// Encodes allocated instructions by their rows of the instruction table.
public final class Bits {
    private Bits() {}

    /// The bits of `i`, with these in place of its `rs1` and its immediate.
    public static int of(Code code, int i, int rs1, long imm) {
        return of(code, i, code.rd(i), rs1, code.rs2(i), imm);
    }

    /// The bits of `i`, with these in place of its operands.
    ///
    /// @throws IllegalStateException if an operand does not fit its field
    public static int of(Code code, int i, int rd, int rs1, int rs2, long imm) {
        Insn insn = code.insn(i);
        Syntax syntax = insn.syntax();
        int mode = code.mode(i);
        // Only the form that reads its result first can be compressed.
        boolean swaps = rd == rs2 && commutes(insn);
        int bits = insn.encoding().match();
        for (int k = 0; k < syntax.count(); k++) {
            Field field = syntax.operand(k);
            long value =
                    switch (field.role()) {
                        case RD -> Reg.number(rd);
                        case RS1 -> Reg.number(swaps ? rs2 : rs1);
                        case RS2 -> Reg.number(swaps ? rs1 : rs2);
                        case RS3 -> Reg.number(field == Field.VS3 ? rd : code.extra(i, 0));
                        case IMM -> imm;
                        case CONTROL -> Mode.controlValue(mode);
                        case MODE -> Mode.value(mode, field.defaultValue());
                        case MASK ->
                                field == Field.VM && (mode & Mode.MASKED) == 0
                                        ? Field.UNMASKED
                                        : Field.MASKED;
                    };
            if (!field.fits(value)) {
                throw new IllegalStateException(value + " does not fit " + field + " of " + insn);
            }
            bits |= field.insert((int) value);
        }
        return bits;
    }

    /// Whether `insn` has a compressed form and does not mind the order of its sources.
    public static boolean commutes(Insn insn) {
        return insn == Insn.ADD
                || insn == Insn.ADDW
                || insn == Insn.AND
                || insn == Insn.OR
                || insn == Insn.XOR
                || insn == Insn.MUL;
    }

    /// The branch that is taken when `branch` is not.
    public static Insn inverse(Insn branch) {
        return switch (branch) {
            case BEQ -> Insn.BNE;
            case BNE -> Insn.BEQ;
            case BLT -> Insn.BGE;
            case BGE -> Insn.BLT;
            case BLTU -> Insn.BGEU;
            case BGEU -> Insn.BLTU;
            default -> throw new IllegalStateException(branch + " is not a branch");
        };
    }
}
