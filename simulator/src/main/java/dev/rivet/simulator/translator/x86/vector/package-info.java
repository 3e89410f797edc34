/// AVX2 templates for vector instructions, each written for one [Shape].
///
/// Vector registers stay in the context. A template works through an instruction's [Body] in pieces
/// of one host vector, or element by element, and leaves inactive and tail elements undisturbed.
/// Where the machine would do otherwise, and without a template, the interpreter takes over.
@NullMarked
package dev.rivet.simulator.translator.x86.vector;

import org.jspecify.annotations.NullMarked;
