/// What can be computed from a function's control flow: an order of its blocks, its dominators and
/// its loops. Each result is a snapshot, which any change to the edges makes stale.
@NullMarked
package dev.rivet.ir.analysis;

import org.jspecify.annotations.NullMarked;
