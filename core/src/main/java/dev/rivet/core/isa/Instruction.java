package dev.rivet.core.isa;

import dev.rivet.core.isa.Field.Role;

/// A row of the table with its bits, and the values of its operands by [Role]. An operand that the
/// row lacks is 0. Vector registers take the same roles: vd, vs1, vs2, and a store's vs3.
///
/// @param imm as assembly shows it, so `lui` and `auipc` still have to shift it left by 12
public record Instruction(
        Insn insn, int bits, int rd, int rs1, int rs2, int rs3, int imm, int control, int mode) {

    /// Splits `bits`, which must be an encoding of `insn`.
    public static Instruction of(Insn insn, int bits) {
        Syntax syntax = insn.syntax();
        return new Instruction(
                insn,
                bits,
                syntax.extract(Role.RD, bits),
                syntax.extract(Role.RS1, bits),
                syntax.extract(Role.RS2, bits),
                syntax.extract(Role.RS3, bits),
                syntax.extract(Role.IMM, bits),
                syntax.extract(Role.CONTROL, bits),
                syntax.extract(Role.MODE, bits));
    }

    /// The length in bytes, 2 or 4, of the instruction that starts with these bits.
    public static int length(int bits) {
        return (bits & 3) == 3 ? 4 : 2;
    }

    public int length() {
        return length(bits);
    }

    /// The 32-bit instruction that a compressed one stands for; otherwise, and for Zcmp and Zcmt,
    /// this one. The result has its own bits and length.
    public Instruction expand() {
        Shorthand expansion = insn.expansion();
        return expansion == null ? this : of(expansion.base(), expansion.expand(bits));
    }

    public int csr() {
        return control;
    }

    public int vtype() {
        return control;
    }

    /// See [RegisterList].
    public int rlist() {
        return control;
    }

    /// The rounding mode.
    public int rm() {
        return mode;
    }

    /// The number of segments, or of whole registers: 1 to 8.
    public int nf() {
        return mode;
    }

    /// Whether a vector instruction's vm bit is clear, so that it reads v0.
    public boolean masked() {
        return (bits & Field.VM.mask()) == 0;
    }

    /// The instruction as assembly text, without aliases.
    @Override
    public String toString() {
        return new InstructionPrinter(Isa.RV64GC, false).print(this);
    }
}
