/// What code is generated for.
///
/// [dev.rivet.compiler.target.CompileOptions] says what the user asked for.
/// [dev.rivet.compiler.target.ModuleTarget] fills the gaps from the module and refuses
/// contradictions, and gives each function its [dev.rivet.compiler.target.Subtarget].
@NullMarked
package dev.rivet.compiler.target;

import org.jspecify.annotations.NullMarked;
