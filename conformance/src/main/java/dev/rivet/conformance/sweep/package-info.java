/// Runs one program on many legal vector machines, to find what its result depends on.
///
/// [Sweep] tries a grid: each VLEN with every [Variation], which changes one choice of the default
/// machine. Comparing along a row then isolates that choice, and comparing down the first column
/// isolates VLEN. [SweepReport] draws those conclusions and words them.
@NullMarked
package dev.rivet.conformance.sweep;

import org.jspecify.annotations.NullMarked;
