/// The passes on loops. Each is a [dev.rivet.compiler.optimize.loop.LoopPass], which first gives
/// every loop one way in and one way back. Most expect a loop that has been rotated, so that its
/// latch tests whether to go on.
@NullMarked
package dev.rivet.compiler.optimize.loop;

import org.jspecify.annotations.NullMarked;
