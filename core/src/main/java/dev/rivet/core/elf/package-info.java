/// Little-endian RISC-V ELF, in both classes.
///
/// [dev.rivet.core.elf.ObjectFile] and [dev.rivet.core.elf.Executable] are immutable views of a
/// file's bytes. Headers are checked when a view is made; symbols and relocations are decoded on
/// demand. [dev.rivet.core.elf.ObjectBuilder] makes an object from values, and
/// [dev.rivet.core.elf.ElfEncoder] writes the structures that all kinds of file share.
/// [dev.rivet.core.elf.RelocationType] and [dev.rivet.core.elf.Field] say how each relocation
/// patches its place.
@NullMarked
package dev.rivet.core.elf;

import org.jspecify.annotations.NullMarked;
