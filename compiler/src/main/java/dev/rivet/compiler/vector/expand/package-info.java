/// Rewrites vector IR in terms of simpler vector IR, of any length and in place.
///
/// [Expansions] walks the function and asks each family in turn. A family gives the value that
/// replaces an instruction, or `NONE` to leave it. What it makes is walked too, so a rewrite may
/// use any operation that is simpler than the one it replaces.
@NullMarked
package dev.rivet.compiler.vector.expand;

import org.jspecify.annotations.NullMarked;
