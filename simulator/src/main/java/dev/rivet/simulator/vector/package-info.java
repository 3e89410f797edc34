/// The vector instructions, written once per family and never per width.
///
/// Tables such as `IntegerOperations` turn a mnemonic into an `Operation`: a family (`Lanewise`,
/// `Reduction`, `Permutation`, `MaskLogic`, `MaskScan`, `Transfer`, `ScalarRead`), a `Signature`
/// that says how wide each operand is, and usually a lambda for one element. Under a given `vtype`,
/// `Legality` resolves the signature to [Operands] or names the rule that is broken. A family then
/// copies its sources into the `long[]` arrays of `Lanes`, computes, and copies the result back, so
/// that no legal overlap can disturb it. Last, `AgnosticLanes` overwrites what the machine may.
///
/// [VectorInstructions] is the way in. [LaneFlow] follows agnostic bits through the same families.
@NullMarked
package dev.rivet.simulator.vector;

import org.jspecify.annotations.NullMarked;
