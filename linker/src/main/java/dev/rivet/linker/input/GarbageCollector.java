package dev.rivet.linker.input;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.FrameSection;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.Relocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// `--gc-sections`: drops the loaded sections that nothing reaches from the roots.
public final class GarbageCollector {
    private final Link link;
    private final List<InputSection> pending = new ArrayList<>();
    private final List<InputSection> candidates = new ArrayList<>();
    private final Set<InputSection> unreached = new HashSet<>();

    /// What comes alive with a section besides its relocations' targets.
    private final Map<InputSection, List<FrameSection.Entry>> frames = new HashMap<>();

    private final Map<InputSection, List<InputSection>> dependents = new HashMap<>();

    /// The sections that `__start_NAME` and `__stop_NAME` would bound.
    private final Map<String, List<InputSection>> byName = new HashMap<>();

    private GarbageCollector(Link link) {
        this.link = link;
    }

    public static void collect(Link link, List<LinkSymbol> roots) {
        var collector = new GarbageCollector(link);
        for (Chunk chunk : link.chunks) {
            if (chunk.live && chunk instanceof InputSection section) {
                collector.register(section);
            }
        }
        collector.markRoots(roots);
        while (!collector.pending.isEmpty()) {
            collector.visit(collector.pending.removeLast());
        }
        for (InputSection section : collector.candidates) {
            if (collector.unreached.contains(section)) {
                section.live = false;
                link.collected.add(section);
            }
        }
    }

    private void register(InputSection section) {
        if (section instanceof FrameSection frame) {
            for (FrameSection.Entry entry : frame.entries()) {
                InputSection code = entry.code();
                if (code != null) {
                    frames.computeIfAbsent(code, _ -> new ArrayList<>()).add(entry);
                }
            }
            return;
        }
        if (section.has(Elf.SHF_LINK_ORDER) && section.header.link() != 0) {
            InputSection owner =
                    section.file.sections[section.file.elf.section(section.header.link()).index()];
            dependents.computeIfAbsent(owner, _ -> new ArrayList<>()).add(section);
        } else if (!isLoadedOrGroupedWithLoaded(section)) {
            return;
        } else if (!section.name.startsWith(".")) {
            byName.computeIfAbsent(section.name, _ -> new ArrayList<>()).add(section);
        }
        candidates.add(section);
        unreached.add(section);
    }

    private static boolean isLoadedOrGroupedWithLoaded(InputSection section) {
        for (InputSection member : section.group) {
            if (member.has(Elf.SHF_ALLOC)) {
                return true;
            }
        }
        return section.has(Elf.SHF_ALLOC);
    }

    private void markRoots(List<LinkSymbol> roots) {
        roots.forEach(this::mark);
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.exported) {
                mark(symbol);
            }
        }
        for (InputSection section : candidates) {
            if (section.kept || section.has(Elf.SHF_GNU_RETAIN) || isUsedAtRunTime(section)) {
                mark(section);
            }
        }
    }

    private static boolean isUsedAtRunTime(InputSection section) {
        return switch (section.type) {
            case Elf.SHT_INIT_ARRAY, Elf.SHT_FINI_ARRAY, Elf.SHT_PREINIT_ARRAY -> true;
            case Elf.SHT_NOTE -> section.group.isEmpty();
            default -> section.name.startsWith(".ctors") || section.name.startsWith(".dtors");
        };
    }

    private void mark(InputSection section) {
        if (unreached.remove(section)) {
            pending.add(section);
        }
    }

    private void mark(LinkSymbol symbol) {
        if (symbol.chunk instanceof InputSection section) {
            mark(section);
        } else if (!symbol.isDefined()) {
            List<InputSection> bounded = byName.remove(SectionBounds.sectionOf(symbol.name()));
            if (bounded != null) {
                bounded.forEach(this::mark);
            }
        }
    }

    private void visit(InputSection section) {
        if (section.has(Elf.SHF_ALLOC)) {
            for (Relocation relocation : section.relocations()) {
                if (relocation.symbol.chunk != section) {
                    mark(relocation.symbol);
                }
            }
        }
        section.group.forEach(this::mark);
        dependents.getOrDefault(section, List.of()).forEach(this::mark);
        for (FrameSection.Entry entry : frames.getOrDefault(section, List.of())) {
            // These lead to the exception table and the personality routine.
            entry.relocations.forEach(relocation -> mark(relocation.symbol));
            requireNonNull(entry.cie).relocations.forEach(relocation -> mark(relocation.symbol));
        }
    }
}
