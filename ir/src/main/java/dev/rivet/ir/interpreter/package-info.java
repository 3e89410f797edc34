/// Runs IR as LLVM's language reference defines it, to tell what a compiled program should do.
///
/// [dev.rivet.ir.interpreter.Interpreter] is an oracle, so it is written to be plainly right and
/// not to be fast, and it shares nothing with code generation or with the simulator: integers are
/// `BigInteger`s, and floats are computed exactly and then rounded. It tracks poison for each
/// value, uninitialised data for each bit, and for each pointer the object that it may reach, so it
/// can say when the program itself is at fault.
///
/// It also runs legalised functions, which lets a search for a fault look between passes. Those
/// have no poison or provenance left, and are run as the machine would run them.
@NullMarked
package dev.rivet.ir.interpreter;

import org.jspecify.annotations.NullMarked;
