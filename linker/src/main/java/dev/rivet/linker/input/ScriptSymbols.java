package dev.rivet.linker.input;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.script.Statement.Assignment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/// Finds out which of a script's assignments apply, and declares their symbols.
public final class ScriptSymbols {
    private final Set<Assignment> active = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<LinkSymbol> withoutOtherDefinition = new HashSet<>();

    /// The symbols that the script reads, which keep their sections alive.
    public final List<LinkSymbol> used = new ArrayList<>();

    public ScriptSymbols(Link link, Resolver resolver) {
        for (String name : link.script.uses) {
            used.add(resolver.require(name));
        }
        // One PROVIDE may need another, or a member of an archive that needs yet another.
        List<Assignment> assignments = link.script.assignments();
        for (int before = -1; before != active.size(); ) {
            before = active.size();
            for (Assignment assignment : assignments) {
                if ((!assignment.provided() || link.wanted(assignment.name()) != null)
                        && active.add(assignment)) {
                    declare(link, assignment);
                    for (String name : assignment.uses()) {
                        used.add(resolver.require(name));
                    }
                }
            }
        }
    }

    private void declare(Link link, Assignment assignment) {
        if (assignment.movesDot()) {
            return;
        }
        LinkSymbol symbol = link.intern(assignment.name());
        if (!symbol.isDefined()) {
            withoutOtherDefinition.add(symbol);
            symbol.provide(null, 0);
        }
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
