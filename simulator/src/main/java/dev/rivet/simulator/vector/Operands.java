package dev.rivet.simulator.vector;

import dev.rivet.simulator.hart.VectorType;

/// The registers that a legal instruction uses under one `vtype`.
///
/// @param vd the destination, or the data of a store
/// @param writesVd false for a store, and for a result in a scalar register
/// @param masked whether `v0` decides which elements are active
/// @param tailAgnostic also true where the specification overrides `vtype`, as for a mask result
public record Operands(
        VectorType type,
        RegisterGroup vd,
        RegisterGroup vs2,
        RegisterGroup vs1,
        boolean writesVd,
        boolean masked,
        boolean tailAgnostic,
        boolean maskAgnostic) {}
