/// Runs RISC-V executables: `Simulator.run(executable, options)` gives a [RunResult].
///
/// A run joins a hart and its memory to an *engine* (the interpreter, and the translator once code
/// turns hot) and to an *environment* (Linux or bare metal). The engine runs a slice of
/// instructions; the environment handles the trap that ends it, and chooses the next slice.
@NullMarked
package dev.rivet.simulator;

import org.jspecify.annotations.NullMarked;
