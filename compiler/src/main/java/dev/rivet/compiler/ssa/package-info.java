/// The passes between legalisation and selection. They work on the IR's own SSA form.
///
/// [dev.rivet.compiler.ssa.Widener] comes first, and leaves one integer type: the register. So
/// every later pass, and every selection rule, is written for one width. What used to be a type is
/// then a fact about bits, which [dev.rivet.compiler.ssa.KnownBits] finds going forwards and
/// [dev.rivet.compiler.ssa.Narrower] going backwards.
@NullMarked
package dev.rivet.compiler.ssa;

import org.jspecify.annotations.NullMarked;
