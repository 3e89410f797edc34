package dev.rivet.simulator.cycles;

import dev.rivet.core.isa.Isa;
import dev.rivet.core.timing.InsnClass;
import dev.rivet.core.timing.Operation;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.timing.Timing;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorState;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// One instruction of the program: its timing, what it has cost, and its history as a branch.
final class Site {
    /// How many pairs of `vtype` and `vl` have their timings kept.
    private static final int SHAPES_KEPT = 256;

    /// What, besides the pipeline, its time depends on.
    enum Kind {
        PLAIN,
        /// `vl` and `vtype`.
        VECTOR,
        BRANCH,
        JUMP
    }

    /// What has run at one address, which is several sites if the program changes its code.
    static final class Account {
        private long executions;
        private long cycles;
        private long vectorCycles;

        CycleEstimate.Cost cost() {
            return new CycleEstimate.Cost(executions, cycles, vectorCycles);
        }
    }

    final Op op;
    final Operation operation;
    final Kind kind;
    final Account account;

    /// For a vector instruction, that of the longest vector of bytes in one register.
    final Timing timing;

    /// The saturating counter of a branch, or the last target of an indirect jump.
    long history;

    /// The one instruction that this branch skips, if the two run as a predicated pair.
    @Nullable Operation predicated;

    private @Nullable Map<Long, Timing> timingsByShape;

    Site(Op op, Isa isa, ProcessorModel model, Account account) {
        this.op = op;
        this.account = account;
        operation = new Operation(op.instruction, isa);
        timing = operation.timing(model, 0, ProcessorModel.VLMAX);
        InsnClass group = operation.group();
        if (group == InsnClass.BRANCH) {
            kind = Kind.BRANCH;
        } else if (group == InsnClass.JUMP || Predictor.popsAndReturns(op)) {
            kind = Kind.JUMP;
        } else {
            kind = group.hasShape() ? Kind.VECTOR : Kind.PLAIN;
        }
    }

    boolean is(Op other) {
        return op.pc == other.pc && op.word == other.word;
    }

    /// The same state gives the same object, so that stretches can be compared by it.
    Timing timing(ProcessorModel model, VectorState vector) {
        if (timingsByShape == null || timingsByShape.size() > SHAPES_KEPT) {
            timingsByShape = new HashMap<>();
        }
        int vtype = (int) vector.vtype();
        return timingsByShape.computeIfAbsent(
                (long) vtype << Integer.SIZE | vector.vl(),
                _ -> operation.timing(model, vtype, vector.vl()));
    }

    void charge(long times, long cyclesEach) {
        account.executions += times;
        account.cycles += times * cyclesEach;
        account.vectorCycles += operation.group().isVector() ? times * cyclesEach : 0;
    }
}
