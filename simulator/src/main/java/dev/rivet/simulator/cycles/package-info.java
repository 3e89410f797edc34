/// Estimates the cycles of a real run on an in-order processor.
///
/// Add a [CycleCounter] to a run's observers, and ask it for its [CycleEstimate] afterwards. It
/// predicts branches, and has a `StretchTimer` send the instructions between them through the
/// processor's pipeline.
@NullMarked
package dev.rivet.simulator.cycles;

import org.jspecify.annotations.NullMarked;
