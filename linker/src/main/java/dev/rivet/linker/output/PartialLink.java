package dev.rivet.linker.output;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfEncoder;
import dev.rivet.core.elf.Group;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Symbol;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.Discard;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.FrameSection;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.RelocationReader;
import dev.rivet.linker.relax.Instructions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// `-r`: joins objects into one that can be linked again. Nothing is relaxed or merged.
public final class PartialLink {
    /// An output section: inputs of one name and kind, or one member of a group.
    private static final class Part {
        final List<InputSection> members = new ArrayList<>();
        final ByteBuilder contents = new ByteBuilder();

        /// The offset and size of each run of padding that a later link must recompute.
        final List<int[]> paddings = new ArrayList<>();

        long size;
        long alignment = 1;
        boolean mayShrink;
        int handle;
        int symbol;
    }

    private final Link link;
    private final ObjectBuilder builder;
    private final Map<Object, Part> parts = new LinkedHashMap<>();
    private final Map<InputSection, Part> homes = new HashMap<>();

    private PartialLink(Link link) {
        this.link = link;
        builder = new ObjectBuilder(link.elfClass.xlen(), link.flags);
    }

    public static ObjectFile link(Link link) {
        var partial = new PartialLink(link);
        for (Chunk chunk : link.chunks) {
            if (chunk.live && chunk instanceof InputSection section) {
                partial.append(section);
            }
        }
        partial.parts.values().forEach(partial::addSection);
        link.files.forEach(partial::addLocals);
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.referenced) {
                partial.handleOf(symbol);
            }
        }
        partial.parts.values().forEach(partial::addRelocations);
        link.files.forEach(partial::addGroups);
        if (!link.attributes.tags().isEmpty()) {
            partial.builder.addAttributes(link.attributes);
        }
        partial.builder.compressDebugSections(link.options.get(LinkOptions.DEBUG_COMPRESSION));
        return partial.builder.build(link.options.get(LinkOptions.OUTPUT_NAME));
    }

    private void append(InputSection section) {
        Object key =
                section.has(Elf.SHF_GROUP | Elf.SHF_LINK_ORDER)
                        ? section
                        : List.of(section.name, section.type, section.flags, section.entrySize);
        Part part = parts.computeIfAbsent(key, _ -> new Part());
        // Padding between frame records would read as their terminator.
        long alignment = section.name.equals(FrameSection.NAME) ? 4 : section.alignment;
        part.alignment = Math.max(part.alignment, section.alignment);
        if (part.mayShrink && alignment > 2) {
            // Code before this point may shrink, so the final link has to align it.
            int size = (int) Math.min(alignment - 2, ElfEncoder.MAX_FILE_SIZE);
            grow(part, section, Bytes.alignUp(part.size, 2) + size);
            int start = (int) part.size - size;
            Instructions.writeNops(part.contents.array(), start, size);
            part.paddings.add(new int[] {start, size});
        } else {
            grow(part, section, Bytes.alignUp(part.size, alignment));
        }
        section.address = part.size;
        grow(part, section, part.size + section.size());
        section.write(part.contents.array(), (int) section.address);
        part.mayShrink |= section.has(Elf.SHF_EXECINSTR) && hasRelocations(section);
        part.members.add(section);
        homes.put(section, part);
    }

    private static void grow(Part part, InputSection member, long size) {
        part.size = size;
        if (member.header.hasContents()) {
            if (size >= ElfEncoder.MAX_FILE_SIZE) {
                throw new RivetException(
                        member.locate(0), "the output would pass the limit of 2 GiB");
            }
            part.contents.reserve((int) size - part.contents.size());
        }
    }

    /// Linkers move a label when the code before it shrinks, but not an offset from a section's
    /// start. So the symbol of code that is no longer first in its section becomes a label.
    private static boolean isSectionOffset(LinkSymbol symbol) {
        return symbol.type == Elf.STT_SECTION
                && !(symbol.chunk != null
                        && symbol.chunk.has(Elf.SHF_EXECINSTR)
                        && symbol.chunk.address != 0);
    }

    private static boolean hasRelocations(InputSection section) {
        return section.file.elf.relocations(section.header).size() > 0;
    }

    private void addSection(Part part) {
        InputSection first = part.members.getFirst();
        part.handle =
                first.header.hasContents()
                        ? builder.addSection(
                                first.name,
                                first.type,
                                first.flags,
                                part.alignment,
                                first.entrySize,
                                part.contents.toArray())
                        : builder.addZeroSection(
                                first.name, first.flags, part.alignment, part.size);
        part.symbol =
                builder.addSymbol(
                        new Symbol("", 0, 0, Elf.STB_LOCAL, Elf.STT_SECTION, 0, part.handle));
    }

    private void addLocals(InputFile file) {
        for (int i = 1; i < file.table.firstGlobal(); i++) {
            if (link.options.get(LinkOptions.DISCARD) != Discard.ALL
                    && !file.table.isTemporary(i)
                    && file.table.type(i) != Elf.STT_SECTION) {
                handleOf(file.symbol(i));
            }
        }
    }

    /// The symbol's handle in the output, or 0 if its section is gone.
    private int handleOf(LinkSymbol symbol) {
        Part home = homes.get(symbol.chunk);
        if (symbol.outputIndex != 0 || (symbol.chunk != null && home == null)) {
            return symbol.outputIndex;
        }
        if (isSectionOffset(symbol)) {
            return home == null ? 0 : home.symbol;
        }
        boolean isLabel = symbol.type == Elf.STT_SECTION;
        int section =
                switch (symbol.state) {
                    case DEFINED -> home == null ? Symbol.ABSOLUTE : home.handle;
                    case COMMON -> Symbol.COMMON;
                    default -> Symbol.UNDEFINED;
                };
        long value = section == Symbol.COMMON ? symbol.value : symbol.address();
        symbol.outputIndex =
                builder.addSymbol(
                        new Symbol(
                                isLabel ? ".L" + symbol.name() : symbol.name(),
                                value,
                                symbol.size,
                                symbol.binding,
                                isLabel ? Elf.STT_NOTYPE : symbol.type,
                                symbol.other,
                                section));
        return symbol.outputIndex;
    }

    private void addRelocations(Part part) {
        int padding = 0;
        for (InputSection section : part.members) {
            for (;
                    padding < part.paddings.size()
                            && part.paddings.get(padding)[0] < section.address;
                    padding++) {
                int[] run = part.paddings.get(padding);
                builder.addRelocation(part.handle, run[0], RelocationType.ALIGN, 0, run[1]);
            }
            for (var reader = new RelocationReader(section); reader.next(); ) {
                addRelocation(part, section, reader);
            }
            if (section.has(Elf.SHF_LINK_ORDER)) {
                int index = section.file.elf.section(section.header.link()).index();
                Part owner = homes.get(section.file.sections[index]);
                builder.link(part.handle, owner == null ? 0 : owner.handle);
            }
        }
    }

    private void addRelocation(Part part, InputSection section, RelocationReader entry) {
        LinkSymbol symbol = section.file.symbol(entry.symbol);
        int handle = entry.symbol == 0 ? 0 : handleOf(symbol);
        if (handle != 0 || entry.symbol == 0) {
            long addend = entry.addend + (isSectionOffset(symbol) ? symbol.address() : 0);
            builder.addRelocation(
                    part.handle, section.address + entry.offset, entry.type, handle, addend);
        }
    }

    private void addGroups(InputFile file) {
        for (Group group : file.elf.groups()) {
            var members = new ArrayList<Integer>();
            for (int index : group.members()) {
                Part part = homes.get(file.sections[index]);
                if (part != null) {
                    members.add(part.handle);
                }
            }
            if (!members.isEmpty()) {
                int signature = handleOf(file.symbol(group.signature()));
                builder.addGroup(new Group(signature, group.comdat(), members));
            }
        }
    }
}
