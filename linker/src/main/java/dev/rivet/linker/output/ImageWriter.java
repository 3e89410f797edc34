package dev.rivet.linker.output;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.CompressedSections;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfEncoder;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.Strip;
import dev.rivet.linker.layout.Segments;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.OutputSection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// Writes the ELF file of a finished layout.
public final class ImageWriter {
    private final Link link;
    private final List<OutputSection> sections = new ArrayList<>();
    private final Map<OutputSection, byte[]> compressed = new HashMap<>();

    private final Map<Chunk, List<Diagnostic>> overflows = new ConcurrentHashMap<>();

    private ImageWriter(Link link) {
        this.link = link;
    }

    public static byte[] write(Link link, Segments segments, long entry) {
        var writer = new ImageWriter(link);
        writer.numberSections();
        writer.placeUnloaded(segments.assignOffsets());
        var encoder = new ElfEncoder(link.elfClass, segments.build());
        for (OutputSection section : writer.sections) {
            encoder.place(writer.header(section));
        }
        writer.appendSymbols(encoder);
        int type = link.isPositionIndependent() ? Elf.ET_DYN : Elf.ET_EXEC;
        byte[] image =
                encoder.finish(link.options.get(LinkOptions.OUTPUT_NAME), type, link.flags, entry);
        writer.fill(image);
        writer.reportOverflows();
        return image;
    }

    private void numberSections() {
        for (OutputSection section : link.outputSections) {
            if (section.size > 0) {
                sections.add(section);
            }
            section.index = Math.max(1, sections.size());
        }
        if (sections.isEmpty()) {
            link.outputSections.forEach(section -> section.index = Symbol.ABSOLUTE);
        }
    }

    private void placeUnloaded(long from) {
        int format = link.options.get(LinkOptions.DEBUG_COMPRESSION);
        long end = from;
        for (OutputSection section : sections) {
            if (section.isLoaded()) {
                continue;
            }
            if (format != 0
                    && section.name.startsWith(".debug")
                    && section.size < ElfEncoder.MAX_FILE_SIZE) {
                byte[] plain = new byte[(int) section.size];
                section.members()
                        .forEach(chunk -> write(chunk, plain, chunk.address - section.address));
                compressed.put(
                        section,
                        CompressedSections.compress(
                                link.elfClass, format, plain, section.alignment));
            }
            section.fileOffset = Bytes.alignUp(end, Math.min(fileAlignment(section), 4096));
            end = section.fileOffset + (section.hasContents() ? storedSize(section) : 0);
        }
    }

    private long storedSize(OutputSection section) {
        byte[] packed = compressed.get(section);
        return packed == null ? section.size : packed.length;
    }

    private long fileAlignment(OutputSection section) {
        // An address that the user chose may be less aligned than the members are.
        return compressed.containsKey(section)
                ? link.wordSize()
                : Long.lowestOneBit(section.alignment | section.address);
    }

    private Section header(OutputSection section) {
        int linked = 0;
        int info = 0;
        for (Chunk member : section.members()) {
            if (member instanceof Generated table && table.linked != null && !table.isUnused()) {
                linked = table.linked.output == null ? 0 : table.linked.output.index;
                info = table.info;
            }
        }
        return new Section(
                section.index,
                section.name,
                section.type,
                section.flags | (compressed.containsKey(section) ? Elf.SHF_COMPRESSED : 0),
                section.address,
                section.fileOffset,
                storedSize(section),
                linked,
                info,
                fileAlignment(section),
                section.entrySize);
    }

    private void appendSymbols(ElfEncoder encoder) {
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.isDefined()
                    && (symbol.type == Elf.STT_GNU_IFUNC || symbol.binding == Elf.STB_GNU_UNIQUE)) {
                encoder.useGnuExtensions();
            }
        }
        var relocations = new EmittedRelocations(link);
        if (link.options.get(LinkOptions.EMIT_RELOCATIONS)) {
            sections.forEach(relocations::collect);
        } else if (link.options.get(LinkOptions.STRIP) == Strip.ALL) {
            return;
        }
        var symbols = new SymbolWriter(link);
        symbols.build(relocations.symbols());
        relocations.appendTo(encoder);
        encoder.appendSymbols(symbols.table, symbols.names);
    }

    /// One thread writes all of an object's sections, because they share its symbols.
    private void fill(byte[] image) {
        var jobs = new LinkedHashMap<Object, List<Chunk>>();
        for (OutputSection section : sections) {
            byte[] packed = compressed.get(section);
            if (packed != null) {
                System.arraycopy(packed, 0, image, (int) section.fileOffset, packed.length);
            } else if (section.hasContents()) {
                section.write(image, (int) section.fileOffset);
                for (Chunk chunk : section.members()) {
                    Object owner = chunk instanceof InputSection input ? input.file : chunk;
                    jobs.computeIfAbsent(owner, _ -> new ArrayList<>()).add(chunk);
                }
            }
        }
        link.forEach(
                List.copyOf(jobs.values()),
                chunks -> {
                    for (Chunk chunk : chunks) {
                        OutputSection section = requireNonNull(chunk.output);
                        write(chunk, image, section.fileOffset + chunk.address - section.address);
                    }
                });
    }

    private void write(Chunk chunk, byte[] image, long at) {
        chunk.write(image, (int) at);
        if (chunk instanceof InputSection section) {
            List<Diagnostic> errors = new RelocationWriter(link, section, image, (int) at).apply();
            if (!errors.isEmpty()) {
                overflows.put(section, errors);
            }
        }
    }

    /// In input order, whichever thread found them.
    private void reportOverflows() {
        if (!overflows.isEmpty()) {
            link.chunks.forEach(
                    chunk -> overflows.getOrDefault(chunk, List.of()).forEach(link::error));
            link.stopOnErrors();
        }
    }
}
