package dev.rivet.assembler.object;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Group;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.util.IntList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// What ties an object's sections to its symbols: names, groups, link order and significant
/// addresses.
final class SectionLinks {
    final Set<String> plainGroups = new HashSet<>();
    final List<OpenSymbol> significant = new ArrayList<>();
    boolean listsAddresses;

    private final Evaluator evaluator;

    SectionLinks(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /// A section's name stands for its start, unless the text makes something else of it.
    void nameSections(Collection<OpenSection> sections) {
        for (OpenSection section : sections) {
            OpenSymbol symbol = evaluator.mentioned(section.spec.name());
            if (symbol != null && !symbol.isDefined() && !symbol.isExported()) {
                symbol.place = section.start();
                symbol.type = Elf.STT_SECTION;
            }
        }
    }

    /// Call this once the sections and symbols are in the object.
    void write(
            List<OpenSection> sections, ObjectBuilder object, SymbolWriter symbols, Origin origin) {
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        Map<String, OpenSection> byName = new HashMap<>();
        for (OpenSection open : sections) {
            byName.putIfAbsent(open.spec.name(), open);
            if (!open.spec.group().isEmpty()) {
                groups.computeIfAbsent(open.spec.group(), _ -> new ArrayList<>()).add(open.handle);
            }
        }
        for (OpenSection open : sections) {
            String name = open.spec.linkedTo();
            if (!name.isEmpty()) {
                Place place = evaluator.symbol(name, origin).place;
                OpenSection linked = place != null ? place.section() : byName.get(name);
                if (linked == null) {
                    throw new RivetException(
                            origin.locate(),
                            "section '"
                                    + open.spec.name()
                                    + "' is linked to '"
                                    + name
                                    + "', which is not defined");
                }
                object.link(open.handle, linked.handle);
            }
        }
        groups.forEach(
                (signature, members) -> {
                    OpenSymbol symbol = evaluator.symbol(signature, origin);
                    var own =
                            new Symbol(
                                    signature,
                                    0,
                                    0,
                                    Elf.STB_LOCAL,
                                    Elf.STT_NOTYPE,
                                    0,
                                    members.getFirst());
                    int handle =
                            symbol.isDefined() ? symbols.handle(symbol) : object.addSymbol(own);
                    object.addGroup(new Group(handle, !plainGroups.contains(signature), members));
                });
        if (listsAddresses) {
            var handles = new IntList();
            for (OpenSymbol symbol : significant) {
                if (symbol.handle != 0) {
                    handles.add(symbol.handle);
                }
            }
            object.setSignificantSymbols(handles.toArray());
        }
    }
}
