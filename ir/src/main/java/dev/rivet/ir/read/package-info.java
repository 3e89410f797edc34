/// What the readers of text and of bitcode share, so that both give the same model.
///
/// A reader decodes operands, and hands them to a [dev.rivet.ir.read.BodyDraft]. Whatever LLVM has
/// changed since version 14 is upgraded here: intrinsics by [dev.rivet.ir.read.Intrinsics], calls
/// by [dev.rivet.ir.read.Calls], and constant expressions by
/// [dev.rivet.ir.read.ConstantExpressions].
@NullMarked
package dev.rivet.ir.read;

import org.jspecify.annotations.NullMarked;
