/// The engine that runs on every host, and defines what each instruction means.
///
/// `BaseInteger` has the base instructions, and the loop that [Interpreter] spends its time in;
/// `CommonFloats` lets that loop run the easy cases of F and D too. Every other extension is one
/// class, which `InstructionSet` binds to an instruction when `CodeCache` first decodes it.
@NullMarked
package dev.rivet.simulator.interpreter;

import org.jspecify.annotations.NullMarked;
