package dev.rivet.linker.layout;

import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.script.Statement;
import dev.rivet.linker.script.Statement.Assignment;
import dev.rivet.linker.script.Statement.SectionRule;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// Places the chunks that the script does not mention, beside sections of their kind (GNU ld
/// manual, Orphan Sections).
public final class Orphans {
    /// The kinds of section in their usual order, each with the section that it usually follows.
    private enum Kind {
        CODE(".text"),
        CONSTANTS(".rodata"),
        NOTES(".note.gnu.build-id"),
        DATA(".data"),
        THREAD_DATA(".tdata"),
        THREAD_ZEROS(".tbss"),
        ZEROS(".bss"),
        UNLOADED("");

        final String usualAnchor;

        Kind(String usualAnchor) {
            this.usualAnchor = usualAnchor;
        }

        static Kind of(Chunk chunk) {
            boolean zeros = chunk.type == Elf.SHT_NOBITS;
            if (!chunk.has(Elf.SHF_ALLOC)) {
                return UNLOADED;
            } else if (chunk.has(Elf.SHF_TLS)) {
                return zeros ? THREAD_ZEROS : THREAD_DATA;
            } else if (zeros) {
                return ZEROS;
            } else if (chunk.has(Elf.SHF_EXECINSTR)) {
                return CODE;
            }
            return chunk.has(Elf.SHF_WRITE) ? DATA : chunk.type == Elf.SHT_NOTE ? NOTES : CONSTANTS;
        }
    }

    private final Link link;
    private final Map<String, OutputSection> byName = new HashMap<>();

    /// The new sections that follow each of the script's own.
    private final IdentityHashMap<Statement, List<OutputSection>> followers =
            new IdentityHashMap<>();

    private final List<OutputSection> atEnd = new ArrayList<>();
    private final Map<Kind, Optional<OutputSection>> anchors = new EnumMap<>(Kind.class);

    private Orphans(Link link) {
        this.link = link;
        for (OutputSection section : link.outputSections) {
            section.classify();
            byName.putIfAbsent(section.name, section);
        }
    }

    public static void place(Link link) {
        var orphans = new Orphans(link);
        for (Chunk chunk : link.chunks) {
            if (chunk.live && chunk.output == null && orphans.isAllowed(chunk)) {
                orphans.add(chunk);
            }
        }
        orphans.spliceIntoScript();
    }

    private boolean isAllowed(Chunk chunk) {
        if (!(chunk instanceof InputSection)) {
            return true;
        }
        String message = "the script does not place this section";
        switch (link.options.get(LinkOptions.ORPHANS)) {
            case PLACE -> {}
            case WARN -> link.warn(Location.of(chunk.describe()), message);
            case ERROR -> link.error(Location.of(chunk.describe()), message, "");
            case DISCARD -> chunk.live = false;
        }
        return chunk.live;
    }

    private void add(Chunk chunk) {
        String name = chunk.name.equals("COMMON") ? ".bss" : chunk.name;
        OutputSection section = byName.get(name);
        if (section == null) {
            section = new OutputSection(new SectionRule(name));
            byName.put(name, section);
            Optional<OutputSection> anchor = anchors.computeIfAbsent(Kind.of(chunk), this::anchor);
            if (anchor.isEmpty()) {
                atEnd.add(section);
            } else {
                section.region = anchor.get().region;
                section.loadRegion = anchor.get().loadRegion;
                followers.computeIfAbsent(anchor.get().rule, _ -> new ArrayList<>()).add(section);
            }
        }
        if (section.steps.isEmpty() || section.steps.getLast().command() != null) {
            section.steps.add(new OutputSection.Step(null, new ArrayList<>()));
        }
        section.steps.getLast().chunks().add(chunk);
        chunk.output = section;
    }

    /// The usual section, or else the last one of the nearest kind that does not come later.
    private Optional<OutputSection> anchor(Kind kind) {
        OutputSection usual = link.outputSection(kind.usualAnchor);
        if (usual != null || kind == Kind.UNLOADED) {
            return Optional.ofNullable(usual);
        }
        OutputSection best = null;
        for (OutputSection section : link.outputSections) {
            Kind own = Kind.of(section);
            if (section.hasInput
                    && own.compareTo(kind) <= 0
                    && (best == null || own.compareTo(Kind.of(best)) >= 0)) {
                best = section;
            }
        }
        return Optional.ofNullable(best);
    }

    /// Symbols after a section mark its end, so orphans go after them, but before `.` is moved.
    private void spliceIntoScript() {
        var byRule = new IdentityHashMap<Statement, OutputSection>();
        link.outputSections.forEach(section -> byRule.put(section.rule, section));
        List<Statement> statements = List.copyOf(link.script.statements);
        link.script.statements.clear();
        link.outputSections.clear();
        var waiting = new ArrayList<OutputSection>();
        for (Statement statement : statements) {
            if (statement instanceof SectionRule
                    || (statement instanceof Assignment assignment && assignment.movesDot())) {
                append(waiting);
            }
            link.script.statements.add(statement);
            OutputSection section = byRule.get(statement);
            if (section != null) {
                link.outputSections.add(section);
                waiting.addAll(followers.getOrDefault(statement, List.of()));
            }
        }
        append(waiting);
        append(atEnd);
    }

    private void append(List<OutputSection> sections) {
        sections.forEach(OutputSection::classify);
        sections.sort((a, b) -> Kind.of(a).compareTo(Kind.of(b)));
        for (OutputSection section : sections) {
            link.script.statements.add(section.rule);
            link.outputSections.add(section);
        }
        sections.clear();
    }
}
