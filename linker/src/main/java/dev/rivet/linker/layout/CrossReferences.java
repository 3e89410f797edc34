package dev.rivet.linker.layout;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.model.RelocationReader;
import dev.rivet.linker.script.Script.Separation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Refuses the references that `NOCROSSREFS` and `NOCROSSREFS_TO` forbid (GNU ld manual,
/// Miscellaneous Commands). It reads the objects' own relocations, which relaxation does not
/// change.
final class CrossReferences {
    /// The commands that restrict one output section, and the sections that they were found to
    /// leave open to it.
    private record Restrictions(List<Separation> commands, Set<OutputSection> open) {
        @Nullable Separation forbidding(OutputSection target) {
            if (!open.contains(target)) {
                for (Separation command : commands) {
                    if (command.to().contains(target.name)) {
                        return command;
                    }
                }
                open.add(target);
            }
            return null;
        }
    }

    private CrossReferences() {}

    static void check(Link link) {
        Map<String, Restrictions> bySource = new HashMap<>();
        for (Separation command : link.script.separations) {
            for (String name : command.from()) {
                bySource.computeIfAbsent(
                                name, _ -> new Restrictions(new ArrayList<>(), new HashSet<>()))
                        .commands
                        .add(command);
            }
        }
        for (Chunk chunk : link.chunks) {
            OutputSection source = chunk.output;
            if (chunk.live && source != null && chunk instanceof InputSection section) {
                Restrictions restrictions = bySource.get(source.name);
                if (restrictions != null && section.foldedInto == null) {
                    check(link, section, source.name, restrictions);
                }
            }
        }
    }

    private static void check(
            Link link, InputSection section, String source, Restrictions restrictions) {
        for (var entry = new RelocationReader(section); entry.next(); ) {
            LinkSymbol symbol = section.file.symbol(entry.symbol);
            OutputSection target = homeOf(symbol, entry.addend);
            if (target == null || target.name.equals(source)) {
                continue;
            }
            Separation command = restrictions.forbidding(target);
            if (command != null) {
                link.error(
                        section.locate(entry.offset),
                        source + " may not refer to '" + symbol.name() + "' in " + target.name,
                        "the script forbids it at " + command.place().locate());
            }
        }
    }

    private static @Nullable OutputSection homeOf(LinkSymbol symbol, long addend) {
        return symbol.chunk == null || !symbol.chunk.live
                ? null
                : symbol.chunk.outputOf(
                        symbol.value + (symbol.type == Elf.STT_SECTION ? addend : 0));
    }
}
