package dev.rivet.linker.synthetic;

import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.StringTable;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.SharedFile;
import dev.rivet.linker.script.VersionScript;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// The version of each dynamic symbol, and the versions that the output defines and needs (LSB,
/// Symbol Versioning).
final class SymbolVersions {
    private static final int GLOBAL = 1;
    private static final int HIDDEN = 0x8000;
    private static final int VER_FLG_BASE = 1;
    private static final int DEFINITION_SIZE = 20;
    private static final int DEFINITION_NAME_SIZE = 8;
    private static final int NEED_SIZE = 16;

    final Generated indices;
    final Generated definitions;
    final Generated needs;
    private final Link link;
    private final StringTable names;
    private final Map<String, Integer> defined = new HashMap<>();
    private final Map<SharedFile, Map<String, Integer>> needed = new LinkedHashMap<>();
    private int nextIndex = GLOBAL + 1;

    SymbolVersions(Link link, DynamicSymbols symbols) {
        this.link = link;
        names = symbols.names;
        indices = link.generate(".gnu.version", Elf.SHT_GNU_VERSYM, Elf.SHF_ALLOC, 2, 2);
        definitions = link.generate(".gnu.version_d", Elf.SHT_GNU_VERDEF, Elf.SHF_ALLOC, 4, 0);
        needs = link.generate(".gnu.version_r", Elf.SHT_GNU_VERNEED, Elf.SHF_ALLOC, 4, 0);
        indices.linked = symbols.table;
        definitions.linked = symbols.strings;
        needs.linked = symbols.strings;
    }

    void fill(List<LinkSymbol> symbols) {
        fillDefinitions();
        var out = new ByteBuilder().u16(0);
        for (LinkSymbol symbol : symbols) {
            out.u16(indexOf(symbol));
        }
        fillNeeds();
        if (nextIndex > GLOBAL + 1) {
            indices.setContents(out.toArray());
        }
    }

    private int indexOf(LinkSymbol symbol) {
        SharedFile.Definition shared = symbol.shared;
        if (shared == null) {
            return defined.getOrDefault(symbol.version, GLOBAL)
                    | (symbol.hiddenVersion ? HIDDEN : 0);
        }
        return shared.version().isEmpty()
                ? GLOBAL
                : needed.computeIfAbsent(shared.file(), _ -> new LinkedHashMap<>())
                        .computeIfAbsent(shared.version(), _ -> nextIndex++);
    }

    private void fillDefinitions() {
        var nodes = new ArrayList<>(link.script.versions.nodes);
        nodes.removeIf(node -> node.name().isEmpty());
        if (nodes.isEmpty()) {
            return;
        }
        String soname = link.options.get(LinkOptions.SONAME);
        String path = link.options.get(LinkOptions.OUTPUT_NAME);
        String own = soname.isEmpty() ? path.substring(path.lastIndexOf('/') + 1) : soname;
        nodes.addFirst(new VersionScript.Node(own, List.of()));
        var out = new ByteBuilder();
        for (int i = 0; i < nodes.size(); i++) {
            VersionScript.Node node = nodes.get(i);
            var chain = new ArrayList<>(node.parents());
            chain.addFirst(node.name());
            int size = DEFINITION_SIZE + DEFINITION_NAME_SIZE * chain.size();
            out.u16(1).u16(i == 0 ? VER_FLG_BASE : 0).u16(GLOBAL + i).u16(chain.size());
            out.u32(DynamicSymbols.sysvHash(node.name())).u32(DEFINITION_SIZE);
            out.u32(i + 1 < nodes.size() ? size : 0);
            for (int j = 0; j < chain.size(); j++) {
                out.u32(names.intern(chain.get(j)))
                        .u32(j + 1 < chain.size() ? DEFINITION_NAME_SIZE : 0);
            }
            defined.put(node.name(), GLOBAL + i);
        }
        nextIndex = GLOBAL + nodes.size();
        definitions.info = nodes.size();
        definitions.setContents(out.toArray());
    }

    private void fillNeeds() {
        var out = new ByteBuilder();
        int filesLeft = needed.size();
        for (var file : needed.entrySet()) {
            int left = file.getValue().size();
            out.u16(1).u16(left).u32(names.intern(file.getKey().soname)).u32(NEED_SIZE);
            out.u32(--filesLeft > 0 ? NEED_SIZE * (1 + left) : 0);
            for (var version : file.getValue().entrySet()) {
                out.u32(DynamicSymbols.sysvHash(version.getKey())).u16(0).u16(version.getValue());
                out.u32(names.intern(version.getKey())).u32(--left > 0 ? NEED_SIZE : 0);
            }
        }
        needs.info = needed.size();
        needs.setContents(out.toArray());
    }
}
