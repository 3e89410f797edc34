/// Machine IR as text that reads back. A line is words separated by spaces, and `;` starts a
/// comment. Names and templates are percent-encoded, so that each is one word.
///
/// ```text
/// function sum index=0 stage=ssa arch=rv64gc abi=lp64d level=O2
///   slot0 local size=8 align=8
/// b0:
///   %96:gpr = COPY a0
///   %97:gpr = ld %96 imm=8
///   BRANCH.beq %97 zero -> b1:0.25 b2:0.75
/// ```
///
/// A row of the instruction table is its lower-case name, and a pseudo-operation is in capitals.
/// The operands are `rs1`, `rs2` (`_` if absent) and, in parentheses, the extra ones. An operand
/// may be marked `def:` or `early:`, `*width`, and `~position` of the operand that it is tied to.
@NullMarked
package dev.rivet.compiler.mir.text;

import org.jspecify.annotations.NullMarked;
