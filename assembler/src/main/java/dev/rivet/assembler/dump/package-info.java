/// Shows an ELF file as text, laid out as GNU objdump's is: a
/// [dev.rivet.assembler.dump.Disassembler] for code, and [dev.rivet.assembler.dump.Tables] for the
/// rest.
@NullMarked
package dev.rivet.assembler.dump;

import org.jspecify.annotations.NullMarked;
