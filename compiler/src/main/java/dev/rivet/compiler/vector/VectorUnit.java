package dev.rivet.compiler.vector;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.ir.Type;

/// What a target's vector unit can hold and compute.
public final class VectorUnit {
    public final Isa isa;
    public final int xlen;
    public final int elen;

    /// The least VLEN that the ISA allows; 0 if it has no vectors.
    public final int minVlen;

    public VectorUnit(Isa isa) {
        this.isa = isa;
        xlen = isa.xlen();
        elen = isa.elen();
        minVlen = isa.minVlen();
    }

    /// The bits of an element of `type`, or of the scalar `type`.
    public int bits(Type type) {
        return type.scalar().isPointer() ? xlen : type.scalar().bits();
    }

    /// Whether values of `type` live in vector registers. A fixed vector of floats does only if the
    /// unit knows those floats; its lanes are better off in scalar registers otherwise.
    public boolean holds(Type type) {
        if (minVlen == 0 || !type.isVector()) {
            return minVlen > 0 && isTuple(type);
        }
        int bits = bits(type);
        boolean fits =
                bits == 1 || (bits >= Byte.SIZE && bits <= elen && Integer.bitCount(bits) == 1);
        return fits && (type.isScalable() || !type.element().isFloat() || converts(type));
    }

    private static boolean isTuple(Type type) {
        return Groups.isGroup(type)
                && type.element().isScalable()
                && type.element().scalar() == Type.I8
                && Integer.bitCount(type.element().lanes()) == 1
                && type.count() > 0
                && type.count() <= Groups.LARGEST / Groups.size(type);
    }

    /// Whether `type` is held, or is a struct that has such a member.
    public boolean holdsPartOf(Type type) {
        for (int i = 0; type.isStruct() && i < type.count(); i++) {
            if (holds(type.member(i))) {
                return true;
            }
        }
        return holds(type);
    }

    /// Whether there is vector arithmetic on the floats of `type`.
    public boolean computes(Type type) {
        Type scalar = type.scalar();
        return scalar == Type.HALF
                ? isa.has(Extension.ZVFH)
                : scalar == Type.FLOAT
                        ? isa.has(Extension.ZVE32F)
                        : scalar == Type.DOUBLE && isa.has(Extension.ZVE64D);
    }

    /// Whether the floats of `type` can at least be converted to and from others.
    public boolean converts(Type type) {
        return computes(type) || (type.scalar() == Type.HALF && isa.has(Extension.ZVFHMIN));
    }

    /// The subsets lack the high halves of 64-bit products.
    public boolean multipliesHigh(int sew) {
        return sew < Long.SIZE || isa.has(Extension.V);
    }

    public boolean has(Insn insn) {
        return insn.isAvailable(isa);
    }

    /// The bits that a register surely has: for each unit of `vscale`, or in all.
    public int registerBits(boolean scalable) {
        return scalable ? Groups.BLOCK_BITS : minVlen;
    }
}
