/// Random IR programs that have exactly one meaning:
/// [dev.rivet.conformance.generate.RandomProgram], and for the optimiser
/// [dev.rivet.conformance.generate.LoopProgram].
///
/// A program is well defined by construction. Divisors, shift amounts and indices are masked, flags
/// such as `nsw` go only where the operands make them true, memory is initialised, loops are
/// counted, and a NaN is replaced before anything can see its bits. Every result that nothing else
/// uses is mixed into a checksum, which the program prints.
///
/// Each program draws its own few types and its own weights for the kinds of statement, since a
/// program with a little of everything rarely has enough of anything to find a fault.
@NullMarked
package dev.rivet.conformance.generate;

import org.jspecify.annotations.NullMarked;
