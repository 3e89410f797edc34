/// How long instructions take on an in-order processor.
///
/// A [ProcessorModel] is read from a text file, and gives each instruction a [Timing]. An
/// [IssueStage] says when the next instruction can start, given the units that are busy. A
/// [Pipeline] adds the registers. It serves the compiler's schedulers, `rivet mca` and `rivet run
/// --cycles`, which feed it [Operation]s.
@NullMarked
package dev.rivet.core.timing;

import org.jspecify.annotations.NullMarked;
