/// DWARF, from the IR's debug metadata.
///
/// No pass before emission knows of it, so `-g` cannot change the code. Each finished function is
/// looked at once, by [dev.rivet.compiler.debug.FunctionDebug]:
///
/// - `Listing` gives each instruction its place in the program, and `LineRows` its line.
/// - `Scope`s gather the instructions of each block and each inlined call.
/// - `Assignments` says which SSA value each variable has at each place in the program, and
///   `Holdings` which register or slot has each value at each instruction. `LocationFinder` joins
///   the two. Both analyses keep only what is true on every path, so a variable may be missing, but
///   is not wrong.
///
/// At the end [dev.rivet.compiler.debug.ModuleDebug] has each `CompilationUnit` make its `Die`s:
/// `Entities` those of the metadata, and `CodeEntries` those of the code. Every address is a label,
/// so the linker may relax.
@NullMarked
package dev.rivet.compiler.debug;

import org.jspecify.annotations.NullMarked;
