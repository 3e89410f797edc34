package dev.rivet.simulator.shadow;

import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorType;

/// One run of an instruction that left elements agnostic.
public record Origin(Op op, AgnosticKind kind, VectorType type, int vl) {}
