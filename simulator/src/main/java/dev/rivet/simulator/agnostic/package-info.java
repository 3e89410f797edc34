/// Finds where a program depends on elements that the V extension leaves agnostic.
///
/// [AgnosticTracker] observes a run and keeps a taint for every bit of the registers and of memory.
/// Copying and computing only pass taints on: `ScalarFlow` for scalar instructions, and the vector
/// package's `LaneFlow` for the others. A taint becomes an [AgnosticUse] when it can change what
/// the program does.
@NullMarked
package dev.rivet.simulator.agnostic;

import org.jspecify.annotations.NullMarked;
