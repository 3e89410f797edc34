package dev.rivet.simulator.vector;

import dev.rivet.simulator.vector.Mnemonic.Source;
import java.util.Arrays;

/// The family that moves elements of `vs2` to other places. Its members differ only in where each
/// element of the result comes from.
final class Permutation extends Operation {
    /// In place of an index: the result is zero.
    static final long ZERO = -1;

    /// In place of an index: the result is the scalar operand.
    static final long SCALAR = -2;

    enum Kind {
        SLIDE_UP,
        SLIDE_DOWN,
        SLIDE_ONE_UP,
        SLIDE_ONE_DOWN,
        GATHER,
        COMPRESS,
        WHOLE_REGISTERS
    }

    final Kind kind;

    Permutation(Kind kind, Signature signature) {
        super(
                switch (kind) {
                    case SLIDE_DOWN, SLIDE_ONE_DOWN, WHOLE_REGISTERS -> signature;
                    case SLIDE_UP, SLIDE_ONE_UP, GATHER -> signature.with(Signature.DISJOINT);
                    case COMPRESS -> signature.with(Signature.DISJOINT | Signature.RUNS_FROM_ZERO);
                });
        this.kind = kind;
    }

    @Override
    void execute(VectorInstruction instruction, Operands operands, Lanes lanes) {
        RegisterGroup vs2 = operands.vs2();
        if (kind == Kind.WHOLE_REGISTERS) {
            lanes.registers.copy(
                    vs2.first(), operands.vd().first(), vs2.eew(), lanes.start, lanes.end);
            return;
        }
        long[] from = select(instruction, operands, lanes);
        for (int i = lanes.start; i < lanes.end; i++) {
            if (from[i] >= 0) {
                lanes.result[i] = lanes.registers.get(vs2.first(), vs2.eew(), (int) from[i]);
            } else {
                lanes.result[i] = from[i] == SCALAR ? lanes.scalar(instruction) : 0;
            }
        }
        lanes.write(operands.vd());
    }

    /// Narrows the body to the elements that are written, and gives the source of each.
    long[] select(VectorInstruction instruction, Operands operands, Lanes lanes) {
        long[] from = lanes.b;
        int vlmax = operands.type().vlmax(lanes.state.vlen());
        switch (kind) {
            case WHOLE_REGISTERS -> slide(lanes, 0, lanes.end, ZERO);
            case SLIDE_ONE_UP -> slide(lanes, -1, lanes.end, SCALAR);
            case SLIDE_ONE_DOWN -> slide(lanes, 1, lanes.end, SCALAR);
            case SLIDE_DOWN -> slide(lanes, offset(instruction, lanes, vlmax), vlmax, ZERO);
            case SLIDE_UP -> {
                int offset = offset(instruction, lanes, lanes.end);
                lanes.start = Math.max(lanes.start, offset);
                slide(lanes, -offset, vlmax, ZERO);
            }
            case GATHER -> {
                if (instruction.source == Source.VECTOR) {
                    lanes.read(operands.vs1(), from);
                } else {
                    Arrays.fill(from, lanes.start, lanes.end, offset(instruction, lanes, vlmax));
                }
                for (int i = lanes.start; i < lanes.end; i++) {
                    from[i] = from[i] >= 0 && from[i] < vlmax ? from[i] : ZERO;
                }
            }
            case COMPRESS -> {
                lanes.read(operands.vs1(), lanes.a);
                int count = 0;
                for (int i = 0; i < lanes.end; i++) {
                    from[count] = i;
                    count += (int) lanes.a[i];
                }
                lanes.end = count;
            }
        }
        return from;
    }

    private static void slide(Lanes lanes, int distance, int limit, long outside) {
        for (int i = lanes.start; i < lanes.end; i++) {
            int from = i + distance;
            lanes.b[i] = from >= 0 && from < limit ? from : outside;
        }
    }

    /// An offset or index is an unsigned XLEN-bit number, which is not cut to SEW.
    private static int offset(VectorInstruction instruction, Lanes lanes, int limit) {
        long offset =
                instruction.source == Source.INTEGER
                        ? lanes.hart.unsignedX(instruction.op.rs1)
                        : instruction.op.imm;
        return offset >= 0 && offset < limit ? (int) offset : limit;
    }
}
