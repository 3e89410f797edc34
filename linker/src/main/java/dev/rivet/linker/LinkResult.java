package dev.rivet.linker;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.linker.layout.Layout;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.output.FlatImage;
import dev.rivet.linker.output.LinkMap;
import dev.rivet.linker.relax.Relaxer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a link made. Reports are worked out when they are asked for.
public final class LinkResult {
    private final Link link;
    private final byte[] elf;
    private final @Nullable Layout layout;
    private final @Nullable Relaxer relaxer;

    LinkResult(Link link, byte[] elf, @Nullable Layout layout, @Nullable Relaxer relaxer) {
        this.link = link;
        this.elf = elf;
        this.layout = layout;
        this.relaxer = relaxer;
    }

    /// The linked ELF file, unless the output is relocatable.
    public Executable executable() {
        return Executable.read(link.options.get(LinkOptions.OUTPUT_NAME), elf);
    }

    /// The contents of the output file, in the format that an option or the script asked for.
    public byte[] bytes() {
        return switch (link.outputFormat()) {
            case ELF -> elf;
            case BINARY -> new FlatImage(link, elf).binary();
            case IHEX -> new FlatImage(link, elf).intelHex(executable().entry());
        };
    }

    public List<Diagnostic> warnings() {
        return List.copyOf(link.warnings);
    }

    /// Where each input section went, in input order. Empty for relocatable output.
    public List<Placement> placements() {
        return layout == null ? List.of() : LinkMap.placements(link);
    }

    /// The symbols that an object defines, but that a script or `--defsym` sets too.
    public List<String> reassignedSymbols() {
        return LinkMap.reassigned(link).stream().map(LinkSymbol::name).toList();
    }

    /// The text of `-Map`, laid out as ld.lld's is.
    public String map() {
        return LinkMap.text(link);
    }

    /// The text of `--cref`.
    public String crossReference() {
        return LinkMap.crossReference(link);
    }

    /// The text of `--print-memory-usage`.
    public String memoryUsage() {
        return layout == null ? "" : LinkMap.memoryUsage(layout.regions);
    }

    public RelaxReport relaxReport() {
        return relaxer == null ? RelaxReport.NONE : relaxer.report();
    }

    /// The paths of the files that the link read, scripts and libraries included.
    public List<String> pathsRead() {
        return List.copyOf(new LinkedHashSet<>(link.pathsRead));
    }

    /// The objects that were linked, with members of archives as `archive(member)`.
    public List<ObjectFile> objects() {
        return link.files.stream().map(file -> file.elf).toList();
    }

    /// A line for each definition and use of the [LinkOptions#TRACED] symbols.
    public List<String> symbolTrace() {
        return List.copyOf(link.symbolTrace);
    }

    /// The sections that `--gc-sections` removed.
    public List<String> collectedSections() {
        return link.collected.stream()
                .filter(section -> section.length() > 0)
                .map(Chunk::describe)
                .toList();
    }

    /// The sections that `--icf` removed, each with the one that stands in for it.
    public List<String> foldedSections() {
        var lines = new ArrayList<String>();
        for (Chunk chunk : link.chunks) {
            if (chunk instanceof InputSection section && section.foldedInto != null) {
                lines.add(section.describe() + " into " + section.foldedInto.describe());
            }
        }
        return lines;
    }
}
