package dev.rivet.simulator.cycles;

import dev.rivet.core.isa.Isa;
import dev.rivet.core.timing.Operation;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.timing.Timing;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorState;
import org.jspecify.annotations.Nullable;

/// One instruction of the program: its timing, what it has cost, and its history as a branch.
final class Site {
    final Op op;
    final Operation operation;

    long executions;
    long cycles;

    /// The saturating counter of a branch, or the last target of an indirect jump.
    long history;

    /// The site that followed this one last time, which saves most look-ups.
    @Nullable Site successor;

    /// The one instruction that this branch skips, if the two run as a predicated pair.
    @Nullable Operation predicated;

    private @Nullable Timing timing;
    private long timedVtype;
    private int timedVl;

    Site(Op op, Isa isa) {
        this.op = op;
        operation = new Operation(op.instruction, isa);
    }

    boolean is(Op other) {
        return op.pc == other.pc && op.word == other.word;
    }

    Timing timing(ProcessorModel model, VectorState vector) {
        boolean stale =
                operation.group().hasShape()
                        && (vector.vtype() != timedVtype || vector.vl() != timedVl);
        if (timing == null || stale) {
            timedVtype = vector.vtype();
            timedVl = vector.vl();
            timing = operation.timing(model, (int) timedVtype, timedVl);
        }
        return timing;
    }

    @SuppressWarnings("ReferenceEquality") // There is one such object.
    boolean isUnknown() {
        return timing == Timing.UNKNOWN;
    }

    CycleEstimate.Cost cost() {
        return new CycleEstimate.Cost(
                executions, cycles, operation.group().isVector() ? cycles : 0);
    }
}
