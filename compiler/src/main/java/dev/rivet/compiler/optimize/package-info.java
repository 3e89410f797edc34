/// The optimiser: IR in, faster or smaller IR out. [dev.rivet.compiler.optimize.Optimizer] is the
/// way in, and [dev.rivet.compiler.optimize.Passes] lists the passes and the order of each level.
///
/// A list of passes falls into *stages*, between the passes on the whole module. Within a stage
/// each function goes through all its passes at once, on any thread, after the functions that it
/// calls.
///
/// | Package | Its passes work on |
/// | --- | --- |
/// | `scalar` | values and the flow graph |
/// | `memory` | locals, loads, stores and copies |
/// | `calls` | calls: inlining, and what a call may do |
/// | `loop` | loops |
/// | `vector` | loops and runs of stores, for V |
/// | `module` | globals, and all the calls of a function |
/// | `debug` | nothing: it follows source variables through the others |
/// | `edit` | nothing: it has what the others share |
@NullMarked
package dev.rivet.compiler.optimize;

import org.jspecify.annotations.NullMarked;
