package dev.rivet.simulator.vector;

import dev.rivet.simulator.hart.VectorOptions.ReductionOrder;

/// The family that folds element 0 of `vs1` and the active elements of `vs2` into one element.
final class Reduction extends Operation {
    private final Lanewise.Function combine;
    final boolean unordered;

    /// @param element what `vs2` holds
    /// @param total what is summed in, at SEW or twice that
    /// @param unordered whether the machine chooses the order, and the result can depend on it
    Reduction(Role element, Role total, boolean unordered, Lanewise.Function combine) {
        super(
                new Signature(total.element(), element, total.element())
                        .with(Signature.RUNS_FROM_ZERO));
        this.combine = combine;
        this.unordered = unordered;
    }

    @Override
    void execute(VectorInstruction instruction, Operands operands, Lanes lanes) {
        RegisterGroup vs1 = operands.vs1();
        lanes.registers.read(vs1.first(), vs1.eew(), vs1.signed(), 0, 1, lanes.b);
        long[] terms = lanes.a;
        int count = gatherTerms(operands, lanes);
        ReductionOrder order =
                unordered ? lanes.state.options().reductionOrder() : ReductionOrder.ORDERED;
        while (order == ReductionOrder.TREE && count > 1) {
            count = combinePairs(terms, count, lanes);
        }
        long total = lanes.b[0];
        for (int i = 0; i < count; i++) {
            long term = terms[order == ReductionOrder.REVERSED ? count - 1 - i : i];
            total = combine.apply(total, term, 0, lanes);
        }
        lanes.registers.set(operands.vd().first(), operands.vd().eew(), 0, total);
    }

    /// Moves the active elements to the front of `lanes.a`, in the format of the total.
    private int gatherTerms(Operands operands, Lanes lanes) {
        long[] terms = lanes.a;
        lanes.read(operands.vs2(), terms);
        boolean widens = signature.usesFloat() && operands.vd().eew() != lanes.sew;
        int count = 0;
        for (int i = 0; i < lanes.end; i++) {
            if (lanes.isActive(i)) {
                terms[count++] = widens ? FloatOperations.widen(terms[i], lanes) : terms[i];
            }
        }
        return count;
    }

    private int combinePairs(long[] terms, int count, Lanes lanes) {
        for (int i = 0; i < count; i += 2) {
            terms[i / 2] =
                    i + 1 < count ? combine.apply(terms[i], terms[i + 1], 0, lanes) : terms[i];
        }
        return Math.ceilDiv(count, 2);
    }
}
