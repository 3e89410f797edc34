/// The engine that runs on every host, and defines what each instruction means.
///
/// [Interpreter] holds the base instructions in its loop. Every other extension is one class, which
/// `InstructionSet` binds to an instruction when `CodeCache` first decodes it.
@NullMarked
package dev.rivet.simulator.interpreter;

import org.jspecify.annotations.NullMarked;
