package dev.rivet.simulator.translator.x86.vector;

import dev.rivet.core.isa.Vtype;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.vector.Operands;

/// A vector instruction that is legal under some shape, with all that follows from the two. Sizes
/// are those of an element, in bytes; a mask's is 0.
final class Form {
    /// Where the operand in the `vs1` field comes from.
    enum Source {
        VECTOR,
        IMMEDIATE,
        INTEGER,
        FLOAT
    }

    // Values of the funct3 field under the OP-V major opcode (RVV 1.0, section 10.1).
    private static final int OP_V = 0b1010111;
    private static final int OPFVV = 1;
    private static final int OPIVI = 3;
    private static final int OPIVX = 4;
    private static final int OPFVF = 5;
    private static final int OPMVX = 6;

    final Op op;
    final Operands operands;

    /// The mnemonic up to its first dot.
    final String stem;

    final int size;
    final int vlmax;
    final int vlenb;

    /// `vl`, if it is a power of two that is known now; otherwise 0.
    final int length;

    Form(Op op, Operands operands, int shape, int vlmax, int vlenb) {
        this.op = op;
        this.operands = operands;
        this.vlmax = vlmax;
        this.vlenb = vlenb;
        String mnemonic = op.insn.mnemonic();
        stem = mnemonic.substring(0, mnemonic.indexOf('.'));
        size = Vtype.sew(Shape.vtype(shape)) / Byte.SIZE;
        length = Shape.length(shape);
    }

    boolean accessesMemory() {
        return (op.bits & 0x7f) != OP_V;
    }

    boolean isFloat() {
        return !accessesMemory() && (funct3() == OPFVV || funct3() == OPFVF);
    }

    Source source() {
        return switch (funct3()) {
            case OPIVI -> Source.IMMEDIATE;
            case OPIVX, OPMVX -> Source.INTEGER;
            case OPFVF -> Source.FLOAT;
            default -> Source.VECTOR;
        };
    }

    boolean isMasked() {
        return operands.masked();
    }

    /// The operand for the first byte of a vector register.
    long register(int number) {
        return Context.offset(Context.VECTOR_REGISTERS + number * vlenb);
    }

    long vd() {
        return register(operands.vd().first());
    }

    long vs1() {
        return register(op.rs1);
    }

    long vs2() {
        return register(op.rs2);
    }

    int vdSize() {
        return operands.vd().eew() / Byte.SIZE;
    }

    /// 0 also if there is no `vs2`.
    int vs2Size() {
        return operands.vs2().exists() ? operands.vs2().eew() / Byte.SIZE : 0;
    }

    private int funct3() {
        return op.bits >> 12 & 7;
    }
}
