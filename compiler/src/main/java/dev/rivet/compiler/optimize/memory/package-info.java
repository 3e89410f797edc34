/// The passes that keep values out of memory: they split and promote locals, and remove the loads,
/// stores and copies that change nothing.
@NullMarked
package dev.rivet.compiler.optimize.memory;

import org.jspecify.annotations.NullMarked;
