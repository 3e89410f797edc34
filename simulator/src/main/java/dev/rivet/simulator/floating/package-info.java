/// The scalar floating-point instructions: F, D, Zfh, Zfhmin and Zfa, and the same arithmetic in
/// integer registers (Zfinx, Zdinx, Zhinx). [FloatInstructions] gives each its meaning once for all
/// formats, and [FloatUnit] knows where operands, rounding modes and flags live.
@NullMarked
package dev.rivet.simulator.floating;

import org.jspecify.annotations.NullMarked;
