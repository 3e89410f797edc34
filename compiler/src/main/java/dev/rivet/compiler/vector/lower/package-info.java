/// Turns generic vector IR into one SSA operation for each vector instruction.
///
/// A generic vector is held as [Pieces]: one register group for each [Slice] of its lanes. Most
/// have one. An operation is done slice by slice, in slices that its widest type allows, and asks
/// for each operand's lanes in that slice; so nothing else needs to know about splitting. The
/// generic instructions stay in place until the end, so a pattern can look through its operands,
/// and what it absorbs is left unused.
///
/// [Emitter], [Slicer], [Constants] and [Operands] are the layers that every family builds on.
/// [Lowerer] walks the function, and names the families. What no family takes is done lane by lane:
/// in a loop if it is scalable, and by the legaliser if it is fixed.
@NullMarked
package dev.rivet.compiler.vector.lower;

import org.jspecify.annotations.NullMarked;
