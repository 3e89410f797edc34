/// Estimates the cycles of a real run on an in-order processor.
///
/// Add a [CycleCounter] to a run's observers, and ask it for its [CycleEstimate] afterwards. It
/// sends each retired instruction through the processor's pipeline, and predicts branches.
@NullMarked
package dev.rivet.simulator.cycles;

import org.jspecify.annotations.NullMarked;
