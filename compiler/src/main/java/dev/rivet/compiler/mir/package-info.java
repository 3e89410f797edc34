/// Machine IR: the form of a function from selection to emission.
///
/// A [MachineFunction] is a list of [Block]s, a [Frame], and its [Code]: instructions and virtual
/// registers, named by `int` and stored in parallel arrays. An instruction is an [Op], which is
/// either one row of the instruction table or a pseudo-operation. [Builder] adds instructions.
///
/// - Every block ends in exactly one terminator, and its targets are the block's successors.
///   Nothing falls through: emission leaves out a jump to the next block.
/// - Before allocation the function is in SSA form. A physical register may be an operand, but its
///   value stays within a block, except that parameters, the results of an `INVOKE` and a landing
///   pad's values are copied out at the start of the block that receives them.
/// - After allocation only physical registers remain, and after the frame pass no slots do.
@NullMarked
package dev.rivet.compiler.mir;

import org.jspecify.annotations.NullMarked;
