package dev.rivet.simulator.vector;

import dev.rivet.core.isa.Field;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.LaneUse;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import dev.rivet.simulator.hart.VectorOptions.Agnostic;
import dev.rivet.simulator.hart.VectorState;
import dev.rivet.simulator.trap.Trap;
import dev.rivet.simulator.vector.Mnemonic.Source;
import org.jspecify.annotations.Nullable;

/// One vector instruction of a program, with the steps that all families share. It remembers its
/// operands under the last `vtype`, which seldom differs from one run to the next.
final class VectorInstruction implements Semantics {
    final Op op;
    final Operation operation;
    final Source source;

    private final Lanes lanes;
    private final boolean usesFloat;
    private final boolean overwritesAgnostic;
    private @Nullable Operands operands;
    private long resolvedVtype;

    VectorInstruction(Op op, Operation operation, Source source, Lanes lanes) {
        this.op = op;
        this.operation = operation;
        this.source = source;
        this.lanes = lanes;
        usesFloat = operation.signature.usesFloat();
        overwritesAgnostic = lanes.state.options().agnostic() != Agnostic.KEEP;
    }

    /// @throws Trap if the instruction is illegal under this `vtype`
    Operands operands(long vtype) {
        if (operands == null || vtype != resolvedVtype) {
            operands = Legality.resolve(operation, source, op, lanes.hart.isa(), vtype);
            resolvedVtype = vtype;
        }
        return operands;
    }

    @Override
    public void execute(Hart hart, Op executed) {
        VectorState state = lanes.state;
        Operands resolved = operands(state.vtype());
        if (state.vstart() != 0 && operation.signature.has(Signature.RUNS_FROM_ZERO)) {
            throw Trap.illegal("vstart is " + state.vstart() + ", and this instruction needs 0");
        }
        if (usesFloat) {
            lanes.floats.begin(Field.DYNAMIC_ROUNDING);
        }
        lanes.begin(operation.signature, resolved, op);
        LaneUse use = state.laneUse();
        if (use != null && operation.signature.hasLanes()) {
            use.add(
                    resolved.type().vlmax(state.vlen()),
                    Math.max(0, lanes.end - lanes.start),
                    lanes.activeCount());
        }
        if (!lanes.isIdle(resolved)) {
            operation.execute(this, resolved, lanes);
            if (overwritesAgnostic) {
                AgnosticLanes.overwrite(operation, resolved, lanes);
            }
        }
        if (usesFloat) {
            lanes.floats.accrue();
        }
        state.setVstart(0);
    }
}
