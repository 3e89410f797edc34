/// Reads the meaning of debug metadata, which the model keeps as plain nodes.
///
/// [dev.rivet.ir.debug.Di] gives the fields of a node, [dev.rivet.ir.debug.Expression] the
/// operations of a `!DIExpression`, and [dev.rivet.ir.debug.DwarfNames] the number behind a
/// keyword. A field may hold a keyword, as in text, or its number, as in bitcode. Debug metadata
/// never decides what a program does, so a field of the wrong kind counts as absent.
@NullMarked
package dev.rivet.ir.debug;

import org.jspecify.annotations.NullMarked;
