/// Encodes x86-64 instructions, after Intel's Software Developer's Manual, volume 2, chapter 2.
/// Registers, operands and opcodes are plain numbers, so that writing code allocates nothing.
@NullMarked
package dev.rivet.simulator.translator.x86.encoding;

import org.jspecify.annotations.NullMarked;
