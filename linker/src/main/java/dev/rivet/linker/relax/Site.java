package dev.rivet.linker.relax;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Field;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Relocation;

/// The bytes that one relocation covers, of which the first `size` stay.
final class Site {
    final InputSection section;
    final Relocation relocation;
    final int length;
    int size;

    /// The offset in the section in the present layout.
    int position;

    Site(InputSection section, Relocation relocation, int length) {
        this.section = section;
        this.relocation = relocation;
        this.length = length;
        size = length;
    }

    void resize(int bytes) {
        size = bytes;
        requireNonNull(section.shrinkage).stale = true;
    }

    long address() {
        return section.address + position;
    }

    int instruction() {
        return section.instructionAt(relocation.offset);
    }

    int rd() {
        return Instructions.rd(instruction());
    }

    /// Puts an instruction here, with a relocation against what `source` refers to.
    void rewrite(int instruction, RelocationType type, Relocation source) {
        section.patch(relocation.offset, size, instruction);
        relocation.become(type, source);
    }

    void rewrite(int instruction, RelocationType type) {
        rewrite(instruction, type, relocation);
    }

    /// Makes the site do nothing, whether or not its bytes stay.
    void erase() {
        rewrite(Instructions.NOP, RelocationType.NONE);
    }

    /// Makes a low part count from `base`, towards what `source` refers to.
    void rebase(int base, RelocationType forLoad, RelocationType forStore, Relocation source) {
        boolean store = relocation.type.field() == Field.S_TYPE;
        rewrite(Instructions.withBase(instruction(), base), store ? forStore : forLoad, source);
    }
}
