package dev.rivet.simulator.vector;

import static dev.rivet.simulator.vector.Role.FLOAT;
import static dev.rivet.simulator.vector.Role.MASK;
import static dev.rivet.simulator.vector.Role.NONE;
import static dev.rivet.simulator.vector.Role.SIGNED;

/// The family whose result goes to a scalar register. It acts even when `vl` is zero.
final class ScalarRead extends Operation {
    enum Kind {
        /// `vmv.x.s`
        INTEGER_ELEMENT,
        /// `vfmv.f.s`
        FLOAT_ELEMENT,
        /// `vcpop.m`
        POPULATION,
        /// `vfirst.m`
        FIRST
    }

    final Kind kind;

    ScalarRead(Kind kind) {
        super(
                switch (kind) {
                    case INTEGER_ELEMENT -> new Signature(NONE, SIGNED.element(), NONE);
                    case FLOAT_ELEMENT -> new Signature(NONE, FLOAT.element(), NONE);
                    case POPULATION, FIRST ->
                            new Signature(NONE, MASK, NONE).with(Signature.RUNS_FROM_ZERO);
                });
        this.kind = kind;
    }

    @Override
    void execute(VectorInstruction instruction, Operands operands, Lanes lanes) {
        RegisterGroup vs2 = operands.vs2();
        int rd = instruction.op.rd;
        long element = lanes.registers.get(vs2.first(), vs2.eew(), 0);
        switch (kind) {
            case INTEGER_ELEMENT -> lanes.hart.setX(rd, lanes.toTop(element) >> -lanes.sew);
            case FLOAT_ELEMENT -> lanes.floats.write(lanes.format(), rd, element);
            case POPULATION -> lanes.hart.setX(rd, population(vs2, lanes));
            case FIRST -> lanes.hart.setX(rd, first(vs2, lanes));
        }
    }

    private static int population(RegisterGroup mask, Lanes lanes) {
        int count = 0;
        for (int word = 0; word < lanes.endWord(); word++) {
            count += Long.bitCount(lanes.maskWord(mask, word) & lanes.activeBits(word));
        }
        return count;
    }

    private static int first(RegisterGroup mask, Lanes lanes) {
        for (int word = 0; word < lanes.endWord(); word++) {
            long bits = lanes.maskWord(mask, word) & lanes.activeBits(word);
            if (bits != 0) {
                return word * Lanes.WORD + Long.numberOfTrailingZeros(bits);
            }
        }
        return -1;
    }
}
