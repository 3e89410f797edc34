/// Improvements to lowered vector operations, once the scalar passes have made equal lengths into
/// one value.
@NullMarked
package dev.rivet.compiler.vector.tune;

import org.jspecify.annotations.NullMarked;
