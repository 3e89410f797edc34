package dev.rivet.simulator.vector;

import static dev.rivet.simulator.vector.Role.MASK;
import static dev.rivet.simulator.vector.Role.NONE;
import static dev.rivet.simulator.vector.Role.UNSIGNED;

/// The family in which each element depends on what comes before it.
final class MaskScan extends Operation {
    enum Kind {
        /// `vmsbf.m`
        BEFORE_FIRST,
        /// `vmsif.m`
        INCLUDING_FIRST,
        /// `vmsof.m`
        ONLY_FIRST,
        /// `viota.m`
        COUNT,
        /// `vid.v`
        INDEX
    }

    final Kind kind;

    MaskScan(Kind kind) {
        super(
                kind == Kind.INDEX
                        ? new Signature(UNSIGNED, NONE, NONE)
                        : new Signature(kind == Kind.COUNT ? UNSIGNED : MASK, MASK, NONE)
                                .with(Signature.DISJOINT | Signature.RUNS_FROM_ZERO));
        this.kind = kind;
    }

    @Override
    void execute(VectorInstruction instruction, Operands operands, Lanes lanes) {
        if (kind == Kind.COUNT || kind == Kind.INDEX) {
            count(operands, lanes);
            return;
        }
        boolean found = false;
        for (int word = 0; word < lanes.endWord(); word++) {
            long first =
                    Long.lowestOneBit(
                            lanes.maskWord(operands.vs2(), word) & lanes.activeBits(word));
            long before = kind == Kind.ONLY_FIRST ? 0 : first - 1;
            long at = kind == Kind.BEFORE_FIRST ? 0 : first;
            lanes.setMaskWord(operands.vd(), word, found ? 0 : before | at);
            found |= first != 0;
        }
    }

    private void count(Operands operands, Lanes lanes) {
        lanes.read(operands.vs2(), lanes.a);
        long count = 0;
        for (int i = lanes.start; i < lanes.end; i++) {
            lanes.result[i] = kind == Kind.INDEX ? i : count;
            count += lanes.isActive(i) ? lanes.a[i] : 0;
        }
        lanes.write(operands.vd());
    }
}
