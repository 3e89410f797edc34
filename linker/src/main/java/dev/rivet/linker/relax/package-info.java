/// Linker relaxation (psABI, Linker Relaxation).
///
/// `CandidateFinder` turns relocations into `Candidate`s, each with the `Form`s that it may take.
/// `Solver` chooses the forms together with the layout, helped by `GlobalPointer`, `DataOrder` and
/// `JumpTable`. `Relaxer` runs these steps, and then rewrites the code.
@NullMarked
package dev.rivet.linker.relax;

import org.jspecify.annotations.NullMarked;
