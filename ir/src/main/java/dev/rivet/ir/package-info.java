/// LLVM IR as rivet holds it.
///
/// An [dev.rivet.ir.IrModule] lists [dev.rivet.ir.Global]s: variables with a
/// [dev.rivet.ir.Constant] initialiser, aliases, and functions. A function's code is a
/// [dev.rivet.ir.Body], in which values and blocks are plain `int`s. Nothing in a module changes
/// once its maker has handed it over, so threads share it freely; a pass works on a
/// [dev.rivet.ir.Body#copy], and adds instructions with a [dev.rivet.ir.Builder].
///
/// ```java
/// for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
///     for (int value = body.first(block); value != NONE; value = body.next(value)) {
///         if (body.op(value) == Op.ADD && body.isInt(body.operand(value, 1), 0)) { ... }
///     }
/// }
/// ```
///
/// Three things differ from LLVM. A generic intrinsic is an [dev.rivet.ir.Op] like any other, not a
/// call. A phi has no list of blocks: its operand `i` belongs to predecessor `i`. And debug records
/// are not uses, so they cannot change the code.
@NullMarked
package dev.rivet.ir;

import org.jspecify.annotations.NullMarked;
