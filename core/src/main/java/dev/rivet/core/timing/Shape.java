package dev.rivet.core.timing;

import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Vtype;

/// How much work one instruction has.
///
/// @param sew the width of the elements that it handles, in bits
/// @param elements how many of them there are, in each field
/// @param fields the fields of a segment, or the registers that are pushed or popped
record Shape(int sew, int elements, int fields) {
    /// @param count the instruction's segments, whole registers or pushed registers
    /// @param vl negative for as many elements as fit
    static Shape of(Insn insn, int count, int vtype, int vl, int vlen) {
        InsnClass group = InsnClass.of(insn);
        Field infix = insn.syntax().infix();
        if (!group.hasShape()) {
            return new Shape(Long.SIZE, 1, group == InsnClass.PUSH_POP ? count : 1);
        } else if (infix == Field.NREG || infix == Field.NMOVE) {
            return new Shape(Byte.SIZE, count * vlen / Byte.SIZE, 1);
        }
        int legal = Vtype.isReserved(vtype) ? 0 : vtype;
        int sew = Vtype.sew(legal);
        int elements = vl >= 0 ? vl : (int) Math.scalb((double) vlen, Vtype.lmulLog2(legal)) / sew;
        int fields = infix == Field.SEG ? count : 1;
        if (insn == Insn.VLM_V || insn == Insn.VSM_V) {
            return new Shape(1, elements, 1);
        }
        boolean contiguous = group == InsnClass.VECTOR_LOAD || group == InsnClass.VECTOR_STORE;
        return new Shape(contiguous ? accessWidth(insn) : sew, elements, fields);
    }

    /// The width that a vector access names (RVV 1.0, section 7.3).
    private static int accessWidth(Insn insn) {
        return Byte.SIZE << (insn.encoding().match() >> 12 & 3);
    }
}
