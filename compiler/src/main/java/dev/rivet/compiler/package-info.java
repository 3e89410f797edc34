/// The code generator: from a verified [dev.rivet.ir.IrModule] to an object or assembly text.
///
/// [dev.rivet.compiler.Compiler] is the way in, and [dev.rivet.compiler.Pipeline] lists every pass.
/// In order, the packages are `target`, `legalize`, `ssa`, `select` with its `rules`, `machine`,
/// `regalloc`, `frame`, `late` and `emit`; `mir` is the machine IR that the later ones share.
@NullMarked
package dev.rivet.compiler;

import org.jspecify.annotations.NullMarked;
