package dev.rivet.linker.model;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.SymbolTable;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/// Names the function or variable at a place in an object.
public final class SymbolFinder {
    private final InputFile file;
    private final Map<Integer, TreeMap<Long, Integer>> bySection = new HashMap<>();

    public SymbolFinder(InputFile file) {
        this.file = file;
        SymbolTable table = file.table;
        for (int i = 1; i < table.size(); i++) {
            int type = table.type(i);
            boolean named = type != Elf.STT_NOTYPE || i >= table.firstGlobal();
            if (named && type != Elf.STT_SECTION && table.section(i) > 0) {
                bySection
                        .computeIfAbsent(table.section(i), _ -> new TreeMap<>())
                        .put(table.value(i), i);
            }
        }
    }

    /// The last symbol at or before `offset`, or else the section's name.
    public String enclosing(InputSection section, long offset) {
        var symbols = bySection.get(section.header.index());
        var found = symbols == null ? null : symbols.floorEntry(offset);
        return found == null ? section.name : file.table.name(found.getValue());
    }
}
