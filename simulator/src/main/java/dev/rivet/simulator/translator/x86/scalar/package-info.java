/// Templates for scalar instructions. Each class opens with its table, one row an instruction. A
/// template handles the common cases, and leaves for the interpreter, before it has changed
/// anything, on meeting any other.
@NullMarked
package dev.rivet.simulator.translator.x86.scalar;

import org.jspecify.annotations.NullMarked;
