/// The engine that turns hot guest code into host code. `docs/translator.md` explains the design.
///
/// [Translator] decides what to interpret, translate and optimise. The package `flow` describes
/// guest code for any host, and `x86` is the one host so far.
@NullMarked
package dev.rivet.simulator.translator;

import org.jspecify.annotations.NullMarked;
