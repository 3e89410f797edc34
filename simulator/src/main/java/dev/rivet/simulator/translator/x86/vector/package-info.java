/// AVX2 templates for vector instructions, each written for one [Shape].
///
/// Vector registers stay in the context. A template works through an instruction's [Body] in pieces
/// of one host vector, or element by element, and leaves inactive and tail elements undisturbed.
/// Machines that do otherwise, and instructions without a template, use the interpreter.
@NullMarked
package dev.rivet.simulator.translator.x86.vector;

import org.jspecify.annotations.NullMarked;
