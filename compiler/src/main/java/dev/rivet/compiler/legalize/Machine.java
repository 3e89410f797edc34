package dev.rivet.compiler.legalize;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.ir.Type;

/// What the target can do, as the questions that legalisation asks.
final class Machine {
    final int xlen;
    final int wordBytes;

    /// The XLEN-bit integer.
    final Type word;

    final Type doubleWord;
    final boolean fastUnaligned;
    final Target target;

    /// Whether a branch over one instruction is never mispredicted.
    final boolean predicates;

    private final Isa isa;

    Machine(Subtarget subtarget) {
        target = subtarget.target();
        isa = target.isa();
        fastUnaligned = subtarget.fastUnaligned();
        ProcessorModel model = subtarget.model();
        predicates = model != null && model.core().shortForwardBranch();
        xlen = target.xlen();
        wordBytes = xlen / Byte.SIZE;
        word = Type.integer(xlen);
        doubleWord = Type.integer(2 * xlen);
    }

    boolean has(Extension extension) {
        return isa.has(extension);
    }

    /// Whether the machine has integer instructions of exactly this width.
    boolean isNative(Type integer) {
        return integer == word || integer == Type.I32;
    }

    boolean isWide(Type type) {
        return type.bits() > xlen && type.isInteger();
    }

    /// The narrowest native integer with at least `bits` bits, which must not be above XLEN.
    Type nativeInteger(int bits) {
        return bits <= Integer.SIZE ? Type.I32 : word;
    }

    /// Whether a float of this type lives in a register as a float.
    boolean holds(Type type) {
        return type == Type.HALF
                ? has(Extension.ZFHMIN) || has(Extension.ZHINXMIN)
                : computes(type);
    }

    /// Whether there are arithmetic instructions for this float.
    boolean computes(Type type) {
        if (type == Type.HALF) {
            return has(Extension.ZFH) || has(Extension.ZHINX);
        }
        return type == Type.FLOAT
                ? has(Extension.F) || has(Extension.ZFINX)
                : type == Type.DOUBLE && (has(Extension.D) || has(Extension.ZDINX));
    }
}
