package dev.rivet.compiler.vector;

import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Vtype;
import dev.rivet.ir.Body;
import org.jspecify.annotations.Nullable;

/// Describes a lowered operation that is one vector instruction. The operation has the five
/// operands named here; one that the instruction lacks is poison.
///
/// @param ratio SEW / LMUL, which with VLEN decides VLMAX
/// @param fields the segments of a load or a store; 1 otherwise
/// @param rounding the value that `vxrm` or `frm` must have, or [#DYNAMIC]
/// @param kept which lanes must keep their [#OLD] value: [#TAIL] and [#INACTIVE]
public record Form(Insn insn, int sew, int ratio, int fields, int rounding, int kept) {
    /// The destination's value before, or what a store writes.
    public static final int OLD = 0;

    /// `vs2`, or a stride.
    public static final int VS2 = 1;

    /// `vs1`, or a scalar, or an address.
    public static final int VS1 = 2;

    public static final int MASK = 3;

    /// The application vector length.
    public static final int LENGTH = 4;

    /// The length that asks for all lanes.
    public static final long VLMAX = -1;

    public static final int DYNAMIC = -1;
    public static final int TAIL = 1;
    public static final int INACTIVE = 2;

    /// The form of `value`, if it is a vector instruction.
    public static @Nullable Form of(Body body, int value) {
        return body.op(value).isVector() && body.vectorForm(value) instanceof Form form
                ? form
                : null;
    }

    public Row row() {
        return Row.of(insn);
    }

    public boolean keeps(int lanes) {
        return (kept & lanes) != 0;
    }

    public Form with(Insn other, int keptLanes) {
        return new Form(other, sew, ratio, fields, rounding, keptLanes);
    }

    /// The element width at which the vector `operand` is read.
    public int bitsOf(int operand) {
        return switch (operand) {
            case OLD -> row().resultBits(sew);
            case VS2 -> row().vs2Bits(sew);
            case VS1 -> row().vs1Bits(sew);
            default -> Row.MASK_BITS;
        };
    }

    public int vtype() {
        int lmulLog2 = Integer.numberOfTrailingZeros(sew) - Integer.numberOfTrailingZeros(ratio);
        return Vtype.of(sew, lmulLog2, !keeps(TAIL), !keeps(INACTIVE));
    }

    // The generated methods of a record are slow to link.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Form that
                && insn == that.insn
                && vtype() == that.vtype()
                && fields == that.fields
                && rounding == that.rounding;
    }

    @Override
    public int hashCode() {
        return 31 * insn.ordinal() + vtype();
    }

    @Override
    public String toString() {
        return insn.syntax().mnemonic(fields)
                + " ("
                + Vtype.spell(vtype())
                + (rounding == DYNAMIC ? ")" : ", rounding " + rounding + ")");
    }
}
