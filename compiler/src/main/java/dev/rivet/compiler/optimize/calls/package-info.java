/// The passes on one function that look at those it calls: inlining, and the inference of what a
/// call may do. Callees go first, so what they show is already optimised.
@NullMarked
package dev.rivet.compiler.optimize.calls;

import org.jspecify.annotations.NullMarked;
