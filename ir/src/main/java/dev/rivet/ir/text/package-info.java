/// LLVM's text IR, from version 14 on: [dev.rivet.ir.text.IrReader] and
/// [dev.rivet.ir.text.IrPrinter].
///
/// Reading has three steps. `Outline` skims the file for the names that it defines, stepping over
/// everything in brackets. `ModuleParser` then reads all but the function bodies, and can resolve
/// every reference at once. Last, the bodies are read and verified in parallel, as nothing that
/// they share changes any more.
///
/// Typed pointers become `ptr` here; [dev.rivet.ir.read] upgrades all else that is old.
@NullMarked
package dev.rivet.ir.text;

import org.jspecify.annotations.NullMarked;
