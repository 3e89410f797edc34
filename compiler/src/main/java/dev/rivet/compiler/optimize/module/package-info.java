/// The module as the optimiser holds it, and the passes on all of it. They can change only what is
/// local, so they pay most once a whole program has been merged and internalised.
@NullMarked
package dev.rivet.compiler.optimize.module;

import org.jspecify.annotations.NullMarked;
