/// What can be computed from a function's control flow: an order of its blocks, its dominators and
/// its loops. Each result is a snapshot, which any change to the edges makes stale.
///
/// [dev.rivet.ir.analysis.Aliasing] says which memory an instruction may touch, as an
/// [dev.rivet.ir.analysis.Access] or, for a call, as [dev.rivet.ir.analysis.Effects].
@NullMarked
package dev.rivet.ir.analysis;

import org.jspecify.annotations.NullMarked;
