/// Passes that only make code smaller: [Compactor] within a function, and [Outliner] across a
/// module.
@NullMarked
package dev.rivet.compiler.size;

import org.jspecify.annotations.NullMarked;
