/// The record of which bits of a machine are agnostic. A [Taint] belongs to one value, a [Shadow]
/// holds those of many bytes, and each points back to the [Origin] that left the bits open.
@NullMarked
package dev.rivet.simulator.shadow;

import org.jspecify.annotations.NullMarked;
