package dev.rivet.linker.input;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.elf.ByteCursor;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Section;
import dev.rivet.linker.model.FrameSection;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.MergeSection;
import dev.rivet.linker.model.Relocation;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/// `--icf`: keeps one of each set of code sections that behave alike.
///
/// Sections start in one class if their bytes and relocations agree, leaving aside which foldable
/// section each relocation points into. Classes are then split by the classes of those targets,
/// until none splits. Starting from "equal" lets functions that call each other fold too.
public final class CodeFolder {
    private final Link link;
    private final Set<InputSection> foldable = new LinkedHashSet<>();

    /// Each foldable section's class, known by its first member.
    private final Map<InputSection, InputSection> leaders = new HashMap<>();

    private CodeFolder(Link link) {
        this.link = link;
    }

    /// `usedByScript` are the symbols that a script reads, and may give other names.
    public static void fold(Link link, boolean safely, List<LinkSymbol> usedByScript) {
        var folder = new CodeFolder(link);
        List<InputSection> sections = link.loadedSections();
        for (InputSection section : sections) {
            if (isPlainCode(section)) {
                folder.foldable.add(section);
            }
        }
        for (InputSection section : sections) {
            if (section instanceof FrameSection frames) {
                folder.excludeThoseWithHandlers(frames);
            }
        }
        if (safely) {
            usedByScript.forEach(folder::exclude);
            folder.excludeCompared(sections);
        }
        List<List<InputSection>> classes =
                folder.split(List.of(List.copyOf(folder.foldable)), folder::shape);
        for (List<List<InputSection>> before = null; !classes.equals(before); ) {
            Cancellation.check();
            before = classes;
            classes = folder.split(classes, folder::targets);
        }
        for (List<InputSection> members : classes) {
            InputSection leader = members.getFirst();
            for (InputSection member : members.subList(1, members.size())) {
                member.foldedInto = leader;
                leader.alignment = Math.max(leader.alignment, member.alignment);
            }
        }
    }

    private static boolean isPlainCode(InputSection section) {
        return section.name.startsWith(".text")
                && section.has(Elf.SHF_EXECINSTR)
                && !section.has(Elf.SHF_WRITE | Elf.SHF_LINK_ORDER)
                && section.header.hasContents()
                && !section.kept
                && section.length() > 0;
    }

    /// Leaves out what the program, or another module, may tell apart by its address.
    private void excludeCompared(List<InputSection> sections) {
        var judged = new HashSet<InputFile>();
        for (InputFile file : link.files) {
            if (excludeSignificant(file)) {
                judged.add(file);
            }
        }
        for (InputSection section : sections) {
            if (!judged.contains(section.file) && !(section instanceof FrameSection)) {
                for (Relocation relocation : section.relocations()) {
                    if (takesAddress(relocation)) {
                        exclude(relocation.symbol);
                    }
                }
            }
        }
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.exported) {
                exclude(symbol);
            }
        }
    }

    private void exclude(LinkSymbol symbol) {
        if (symbol.chunk instanceof InputSection section) {
            foldable.remove(section);
        }
    }

    /// Equal code may still catch different exceptions.
    private void excludeThoseWithHandlers(FrameSection frames) {
        for (FrameSection.Entry entry : frames.entries()) {
            InputSection code = entry.code();
            for (Relocation relocation : entry.relocations) {
                if (code != null && relocation.symbol.chunk != code) {
                    foldable.remove(code);
                }
            }
        }
    }

    /// Takes the compiler's word for which addresses may be compared; false if it gave none.
    private boolean excludeSignificant(InputFile file) {
        Section table = file.elf.sectionOfType(Elf.SHT_LLVM_ADDRSIG);
        // Tools that renumber symbols without knowing this table clear its link.
        if (table == null || table.link() == 0) {
            return false;
        }
        for (ByteCursor indices = file.elf.cursor(table); indices.hasMore(); ) {
            exclude(file.symbol((int) indices.uleb128()));
        }
        return true;
    }

    private static boolean takesAddress(Relocation relocation) {
        LinkSymbol symbol = relocation.symbol;
        boolean innerLabel = symbol.type == Elf.STT_NOTYPE && symbol.binding == Elf.STB_LOCAL;
        return !relocation.type.isJump()
                && relocation.high == null
                && !(innerLabel && symbol.value != 0);
    }

    /// Splits each class by a key, and returns the parts that still have several members.
    private List<List<InputSection>> split(
            List<List<InputSection>> classes, Function<InputSection, List<Object>> key) {
        var parts = new ArrayList<List<InputSection>>();
        for (List<InputSection> members : classes) {
            var byKey = new LinkedHashMap<List<Object>, List<InputSection>>();
            for (InputSection member : members) {
                byKey.computeIfAbsent(key.apply(member), _ -> new ArrayList<>()).add(member);
            }
            for (List<InputSection> part : byKey.values()) {
                part.forEach(member -> leaders.put(member, part.getFirst()));
                if (part.size() > 1) {
                    parts.add(part);
                }
            }
        }
        return parts;
    }

    private List<Object> shape(InputSection section) {
        var key = new ArrayList<Object>();
        key.add(ByteBuffer.wrap(section.data(), section.start(), (int) section.length()));
        key.add(Optional.ofNullable(section.output));
        key.add(List.of(section.file.compressed, section.file.tableJumps));
        for (Relocation relocation : section.relocations()) {
            key.add(List.of(relocation.offset, relocation.type, relocation.relaxable));
            key.add(relocation.addend);
            key.add(fixedTarget(relocation.symbol));
        }
        return key;
    }

    private Object fixedTarget(LinkSymbol symbol) {
        if (symbol.preemptible || symbol.scripted || !symbol.isDefined()) {
            return symbol;
        }
        if (symbol.chunk instanceof MergeSection merged && symbol.type != Elf.STT_SECTION) {
            return List.of(merged.constantAt(symbol.value), merged.offsetInConstant(symbol.value));
        }
        return symbol.chunk == null || foldable.contains(symbol.chunk)
                ? List.of(symbol.chunk == null, symbol.value)
                : List.of(symbol.chunk, symbol.value);
    }

    private List<Object> targets(InputSection section) {
        var key = new ArrayList<Object>();
        for (Relocation relocation : section.relocations()) {
            InputSection leader = leaders.get(relocation.symbol.chunk);
            if (leader != null) {
                key.add(leader);
            }
        }
        return key;
    }
}
