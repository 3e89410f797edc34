package dev.rivet.core.dwarf;

import dev.rivet.core.elf.ByteCursor;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfFile;
import dev.rivet.core.elf.Field;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Relocations;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import java.util.HashMap;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/// The rows of `.debug_line`, in an object or a linked file.
public final class LineTable {
    /// A line of a source file, whose name is as the compiler recorded it, without its folder
    /// entry.
    public record SourceLine(String file, int line) {
        @Override
        public String toString() {
            return file + ":" + line;
        }
    }

    /// Each row holds from its address up to the next; an empty one ends a run of code.
    private final NavigableMap<Long, Optional<SourceLine>> rows = new TreeMap<>();

    /// Where each section lies. Those of an object get addresses that keep them apart.
    private final long[] bases;

    /// @throws RivetException if the table is damaged
    public LineTable(ElfFile file) {
        bases = new long[file.sections().size()];
        long next = 0;
        for (Section section : file.sections()) {
            boolean placed = file instanceof ObjectFile && section.has(Elf.SHF_ALLOC);
            bases[section.index()] = placed ? next : section.address();
            next += placed ? section.size() + 1 : 0;
        }
        Section table = file.section(".debug_line");
        if (table != null) {
            var units = new ByteCursor(file.name() + ":(.debug_line)", relocated(file, table));
            var strings = new HashMap<String, byte[]>();
            while (units.hasMore()) {
                new LineProgram(file, strings, rows).run(units);
            }
        }
    }

    private byte[] relocated(ElfFile file, Section table) {
        byte[] bytes = file.contents(table);
        Relocations relocations =
                file instanceof ObjectFile ? file.relocations(table) : Relocations.NONE;
        SymbolTable symbols = file.symbols();
        for (int i = 0; i < relocations.size(); i++) {
            RelocationType type = RelocationType.of(relocations.type(i));
            long offset = relocations.offset(i);
            if (type == null || offset < 0 || offset > bytes.length - type.field().size()) {
                throw file.damaged("a relocation of .debug_line cannot be applied");
            }
            Symbol symbol = symbols.get(relocations.symbol(i));
            long value =
                    bases[Math.max(0, symbol.section())] + symbol.value() + relocations.addend(i);
            // An assembler leaves the right difference in a ULEB128 field until code shrinks.
            if (type.field() != Field.ULEB128) {
                type.apply(bytes, (int) offset, value);
            }
        }
        return bytes;
    }

    /// The line of an address in a linked file.
    public Optional<SourceLine> find(long address) {
        var row = rows.floorEntry(address);
        return row == null ? Optional.empty() : row.getValue();
    }

    /// The line of the code `offset` bytes into a section.
    public Optional<SourceLine> find(Section section, long offset) {
        return find(bases[section.index()] + offset);
    }
}
