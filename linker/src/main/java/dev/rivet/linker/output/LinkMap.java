package dev.rivet.linker.output;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Elf;
import dev.rivet.linker.Placement;
import dev.rivet.linker.layout.MemoryRegions;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.MergeSection;
import dev.rivet.linker.model.OutputSection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/// Says where everything went: as values, as the text of `-Map`, and by memory region.
public final class LinkMap {
    private static final String CHUNK_INDENT = " ".repeat(8);
    private static final String SYMBOL_INDENT = " ".repeat(16);

    private final Link link;
    private final StringBuilder out = new StringBuilder();
    private final Map<Chunk, List<LinkSymbol>> symbols = new HashMap<>();
    private final Map<Chunk, List<InputSection>> folded = new HashMap<>();

    private LinkMap(Link link) {
        this.link = link;
    }

    public static List<Placement> placements(Link link) {
        var placements = new ArrayList<Placement>();
        for (Chunk chunk : link.chunks) {
            if (!chunk.live || !(chunk instanceof InputSection section)) {
                continue;
            }
            if (section instanceof MergeSection merged) {
                for (int i = 0; i < merged.constantCount(); i++) {
                    placements.add(
                            placement(merged, merged.offsetOfConstant(i), merged.constant(i).size));
                }
            } else {
                InputSection stored = section.foldedInto == null ? section : section.foldedInto;
                placements.add(placement(section, 0, stored.size()));
            }
        }
        return placements;
    }

    private static Placement placement(InputSection section, long offset, long size) {
        String output = requireNonNull(section.outputOf(offset)).name;
        return new Placement(
                section.file.elf, section.header, offset, output, section.addressOf(offset), size);
    }

    public static List<LinkSymbol> reassigned(Link link) {
        var found = new ArrayList<LinkSymbol>();
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.isReassigned()) {
                found.add(symbol);
            }
        }
        return found;
    }

    public static String text(Link link) {
        var map = new LinkMap(link);
        map.index();
        map.row("VMA", "LMA", "Size", "Align", "Out     In      Symbol");
        for (OutputSection section : link.outputSections) {
            if (section.size > 0 || !section.vacant) {
                map.row(section, section.address, section.size, section.alignment, section.name);
                map.symbolRows(section, section);
                section.members().forEach(chunk -> map.chunkRows(section, chunk));
            }
        }
        for (LinkSymbol symbol : reassigned(link)) {
            String address = Long.toHexString(symbol.address());
            map.row(address, address, "0", "1", symbol.name() + " = 0x" + address);
        }
        return map.out.toString();
    }

    private void index() {
        for (InputFile file : link.files) {
            for (int i = 1; i < file.table.firstGlobal(); i++) {
                int type = file.table.type(i);
                if (type == Elf.STT_FUNC || type == Elf.STT_OBJECT || type == Elf.STT_TLS) {
                    index(file.symbol(i));
                }
            }
        }
        link.symbols.values().forEach(this::index);
        for (Chunk chunk : link.chunks) {
            if (chunk instanceof InputSection section && section.foldedInto != null) {
                folded.computeIfAbsent(section.foldedInto, _ -> new ArrayList<>()).add(section);
            }
        }
    }

    private void index(LinkSymbol symbol) {
        if (symbol.chunk != null && symbol.isDefined()) {
            symbols.computeIfAbsent(symbol.chunk, _ -> new ArrayList<>()).add(symbol);
        }
    }

    private void chunkRows(OutputSection section, Chunk chunk) {
        if (chunk.isUnused()) {
            return;
        }
        var sharers = new ArrayList<>(List.of(chunk));
        sharers.addAll(folded.getOrDefault(chunk, List.of()));
        for (Chunk sharer : sharers) {
            row(
                    section,
                    chunk.address,
                    chunk.size(),
                    chunk.alignment,
                    CHUNK_INDENT + sharer.describe());
            symbolRows(section, sharer);
        }
    }

    private void symbolRows(OutputSection section, Chunk chunk) {
        var own = new ArrayList<>(symbols.getOrDefault(chunk, List.of()));
        own.sort(Comparator.comparingLong(LinkSymbol::address));
        for (LinkSymbol symbol : own) {
            row(section, symbol.address(), symbol.finalSize(), 1, SYMBOL_INDENT + symbol.name());
        }
    }

    private void row(OutputSection section, long address, long size, long alignment, String text) {
        row(
                Long.toHexString(address),
                Long.toHexString(address - section.address + section.loadAddress),
                Long.toHexString(size),
                Long.toString(alignment),
                text);
    }

    private void row(
            String address, String loadAddress, String size, String alignment, String text) {
        int width = 2 * link.wordSize();
        column(address, width).column(loadAddress, width).column(size, 8).column(alignment, 5);
        out.append(text).append('\n');
    }

    private LinkMap column(String text, int width) {
        out.repeat(' ', Math.max(0, width - text.length())).append(text).append(' ');
        return this;
    }

    /// The table of `--cref`: for each global symbol, the object that defines it and then its
    /// users.
    public static String crossReference(Link link) {
        var users = new TreeMap<String, Deque<String>>();
        for (InputFile file : link.files) {
            for (int i = Math.max(1, file.table.firstGlobal()); i < file.table.size(); i++) {
                LinkSymbol symbol = file.symbol(i);
                Deque<String> names = users.computeIfAbsent(symbol.name(), _ -> new ArrayDeque<>());
                if (symbol.file == file) {
                    names.addFirst(file.name());
                } else {
                    names.addLast(file.name());
                }
            }
        }
        String row = "%-49s %s\n";
        var out =
                new StringBuilder("\nCross Reference Table\n\n")
                        .append(row.formatted("Symbol", "File"));
        users.forEach(
                (symbol, names) -> {
                    out.append(row.formatted(symbol, names.remove()));
                    names.forEach(name -> out.append(row.formatted("", name)));
                });
        return out.toString();
    }

    /// The table of `--print-memory-usage`, laid out as GNU ld's is.
    @SuppressWarnings("OrphanedFormatString") // "%age" is a heading
    public static String memoryUsage(MemoryRegions regions) {
        var out = new StringBuilder("Memory region         Used Size  Region Size  %age Used\n");
        for (MemoryRegions.Region region : regions.all()) {
            double share = region.length == 0 ? 0 : 100.0 * region.used() / region.length;
            out.append(
                    String.format(
                            Locale.ROOT,
                            "%16s: %13s%13s%10.2f%%\n",
                            region.declaration.name(),
                            amount(region.used()),
                            amount(region.length),
                            share));
        }
        return out.toString();
    }

    private static String amount(long bytes) {
        int power = bytes == 0 ? 0 : Math.min(3, Long.numberOfTrailingZeros(bytes) / 10);
        return (bytes >>> (10 * power)) + List.of(" B", " KB", " MB", " GB").get(power);
    }
}
