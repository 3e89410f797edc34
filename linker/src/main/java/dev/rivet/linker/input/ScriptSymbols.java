package dev.rivet.linker.input;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.script.Statement.Assignment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Finds out which of a script's assignments apply, and declares their symbols.
public final class ScriptSymbols {
    private final Set<Assignment> active = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<LinkSymbol> withoutOtherDefinition = new HashSet<>();

    /// The symbols that the script reads, which keep their sections alive.
    public final List<LinkSymbol> used = new ArrayList<>();

    private final Link link;
    private final Resolver resolver;

    /// The first `PROVIDE` of each name.
    private final Map<String, Assignment> providers = new HashMap<>();

    public ScriptSymbols(Link link, Resolver resolver) {
        this.link = link;
        this.resolver = resolver;
        for (String name : link.script.uses) {
            used.add(resolver.require(name));
        }
        for (String name : link.script.optionalUses) {
            used.add(link.intern(name));
        }
        List<Assignment> assignments = link.script.assignments();
        for (Assignment assignment : assignments) {
            if (assignment.provided()) {
                providers.putIfAbsent(assignment.name(), assignment);
            }
        }
        // A PROVIDE may need a member of an archive that needs another PROVIDE.
        for (int before = -1; before != active.size(); ) {
            before = active.size();
            assignments.forEach(this::activateIfNeeded);
        }
    }

    /// Goes on to each `PROVIDE` that this makes needed.
    private void activateIfNeeded(Assignment first) {
        var pending = new ArrayDeque<>(List.of(first));
        while (!pending.isEmpty()) {
            Assignment assignment = pending.remove();
            if ((assignment.provided() && link.wanted(assignment.name()) == null)
                    || !active.add(assignment)) {
                continue;
            }
            declare(assignment);
            for (String name : assignment.uses()) {
                LinkSymbol symbol = resolver.require(name);
                used.add(symbol);
                Assignment provider = providers.get(name);
                if (provider != null && !symbol.scripted) {
                    pending.add(provider);
                }
            }
        }
    }

    private void declare(Assignment assignment) {
        if (assignment.movesDot()) {
            return;
        }
        LinkSymbol symbol = link.intern(assignment.name());
        if (!symbol.isDefined()) {
            withoutOtherDefinition.add(symbol);
            symbol.provide(null, 0);
        }
        symbol.binding = Elf.STB_GLOBAL;
        symbol.scripted = true;
        symbol.referenced = true;
        symbol.restrictVisibility(assignment.hidden() ? Elf.STV_HIDDEN : Elf.STV_DEFAULT);
    }

    public boolean applies(Assignment assignment) {
        return active.contains(assignment);
    }

    /// Whether the symbol has no value until the script assigns one.
    public boolean onlyScriptDefines(LinkSymbol symbol) {
        return withoutOtherDefinition.contains(symbol);
    }
}
