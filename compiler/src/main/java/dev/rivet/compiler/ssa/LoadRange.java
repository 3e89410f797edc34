package dev.rivet.compiler.ssa;

import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata;

/// Reads the `!range` of a load.
public final class LoadRange {
    private LoadRange() {}

    /// The largest unsigned value that it allows; all ones if it does not say.
    public static long largest(Body body, int load) {
        Metadata.Node range = body.metadata(load).get("range");
        if (range != null
                && range.operands().size() == 2
                && range.operands().get(0) instanceof Metadata.Value from
                && range.operands().get(1) instanceof Metadata.Value to
                && from.constant() instanceof Constant.Int first
                && to.constant() instanceof Constant.Int end
                && end.type() == body.accessType(load)
                && first.value().signum() >= 0
                && first.value().compareTo(end.value()) < 0) {
            return end.value().longValue() - 1;
        }
        return -1;
    }
}
