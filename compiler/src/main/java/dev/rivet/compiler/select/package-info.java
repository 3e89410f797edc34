/// Instruction selection: from legal SSA to machine IR, still in SSA form.
///
/// [dev.rivet.compiler.select.Cover] finds the cheapest cover of the function by the rules of
/// [dev.rivet.compiler.rules], and [dev.rivet.compiler.select.RuleEmitter] writes it out. What is
/// no tree of operations has code of its own: calls, symbols, constants, atomics, inline assembly
/// and the machine's state. [dev.rivet.compiler.select.Selector] walks the blocks, and they all
/// share a [dev.rivet.compiler.select.Selection].
///
/// Constants and addresses are built afresh for each use. The passes of
/// [dev.rivet.compiler.machine] then share and hoist them where that pays.
@NullMarked
package dev.rivet.compiler.select;

import org.jspecify.annotations.NullMarked;
