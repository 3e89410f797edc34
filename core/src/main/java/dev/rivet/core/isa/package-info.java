/// The RISC-V instruction set, written down once.
///
/// [dev.rivet.core.isa.Insn] has one row per instruction, and [dev.rivet.core.isa.Field] one per
/// kind of operand. Everything else derives from those two tables: `Insn.encode` gives bits, a
/// [dev.rivet.core.isa.Decoder] turns bits into an [dev.rivet.core.isa.Instruction], a
/// [dev.rivet.core.isa.Compressor] finds 16-bit forms, and an
/// [dev.rivet.core.isa.InstructionPrinter] writes text. An [dev.rivet.core.isa.Isa] says which rows
/// exist on a machine; with an [dev.rivet.core.isa.Abi] it makes a [dev.rivet.core.isa.Target].
@NullMarked
package dev.rivet.core.isa;

import org.jspecify.annotations.NullMarked;
