package dev.rivet.compiler.mir;

import dev.rivet.core.diag.Location;

/// Assembly text that stays in one piece: the user's, or a sequence such as an LR/SC loop.
///
/// In the template, `${k}` is the name of the register in extra operand k, `${k:N}` its number,
/// `${k:l}` the label of successor k, `${:uid}` a number unique to this copy, and `$$` a dollar.
///
/// @param clobbers the scalar units that it changes, besides its operands
/// @param vectorClobbers the vector registers that it changes, one bit each
/// @param location where errors in the text are reported
public record InlineAsm(String template, long clobbers, int vectorClobbers, Location location) {}
