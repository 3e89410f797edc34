package dev.rivet.linker.model;

import dev.rivet.core.elf.ByteCursor;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// A shared object that the link refers to.
public final class SharedFile {
    private static final int VERSION_HIDDEN = 0x8000;

    /// A symbol of the dynamic table.
    ///
    /// @param version the empty string if it has none
    /// @param hidden whether only a reference that names the version may bind to it
    public record Definition(SharedFile file, Symbol symbol, String version, boolean hidden) {}

    /// An undefined symbol of the dynamic table.
    ///
    /// @param versioned whether it names a version, and so the library that it is expected from
    public record Reference(String name, boolean weak, boolean versioned) {}

    public final Executable elf;
    public final String soname;
    public final List<Definition> definitions = new ArrayList<>();
    public final List<Reference> references = new ArrayList<>();

    /// The names in its own `DT_NEEDED` entries.
    public final Set<String> dependencies = new HashSet<>();

    /// Whether the output gets a `DT_NEEDED` entry for it.
    public boolean needed;

    /// `fallbackName` serves if the file has no `DT_SONAME`.
    public SharedFile(Executable elf, String fallbackName) {
        this.elf = elf;
        if (elf.sectionOfType(Elf.SHT_DYNAMIC) == null) {
            throw elf.damaged("a shared object needs a dynamic section");
        }
        List<String> ownNames = elf.dynamicStrings(Elf.DT_SONAME);
        soname = ownNames.isEmpty() ? fallbackName : ownNames.getFirst();
        dependencies.addAll(elf.dynamicStrings(Elf.DT_NEEDED));
        Map<Integer, String> versions = readVersionNames(elf);
        Section versym = elf.sectionOfType(Elf.SHT_GNU_VERSYM);
        byte[] indices = versym == null ? new byte[0] : elf.contents(versym);
        SymbolTable table = elf.dynamicSymbols();
        for (int i = Math.max(1, table.firstGlobal()); i < table.size(); i++) {
            Symbol symbol = table.get(i);
            int index = 2 * i + 2 <= indices.length ? Bytes.u16(indices, 2 * i) : 1;
            if (!symbol.isDefined()) {
                references.add(
                        new Reference(symbol.name(), symbol.binding() == Elf.STB_WEAK, index > 1));
            } else if (index != 0) {
                String version = versions.getOrDefault(index & ~VERSION_HIDDEN, "");
                definitions.add(new Definition(this, symbol, version, index >= VERSION_HIDDEN));
            }
        }
    }

    /// Walks the `Elf_Verdef` records. Index 1 stands for the file itself, and is left out.
    private static Map<Integer, String> readVersionNames(Executable elf) {
        var names = new HashMap<Integer, String>();
        Section section = elf.sectionOfType(Elf.SHT_GNU_VERDEF);
        if (section == null) {
            return names;
        }
        ByteCursor records = elf.cursor(section);
        for (long next = 1; next != 0; records.skip(next)) {
            ByteCursor record = records.copy();
            ByteCursor auxiliary = records.copy();
            record.skip(4); // vd_version, vd_flags
            int index = record.u16();
            record.skip(6); // vd_cnt, vd_hash
            auxiliary.skip(record.u32());
            next = record.u32();
            if (index > 1) {
                names.put(index, elf.string(elf.section(section.link()), auxiliary.u32()));
            }
        }
        return names;
    }
}
