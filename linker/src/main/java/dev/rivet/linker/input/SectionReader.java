package dev.rivet.linker.input;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Group;
import dev.rivet.core.elf.Section;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.LinkOptions.Strip;
import dev.rivet.linker.model.FrameSection;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.MergeSection;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;

/// Makes the sections of an object, and drops those that an earlier object already supplied.
final class SectionReader {
    private static final long MAX_ALIGNMENT = 1L << 32;
    private static final long MAX_SIZE = 1L << 56;

    private final Link link;
    private final boolean stripsDebug;
    private final Set<String> signatures = new HashSet<>();

    SectionReader(Link link) {
        this.link = link;
        stripsDebug = link.options.get(LinkOptions.STRIP) != Strip.NONE;
    }

    void read(InputFile file) {
        for (Section header : file.elf.sections()) {
            if (isContent(file, header)) {
                InputSection section = create(file, header);
                section.live = isWanted(header);
                file.sections[header.index()] = section;
            }
        }
        for (Group group : file.elf.groups()) {
            applyGroup(file, group);
        }
        for (InputSection section : file.sections) {
            if (section != null && section.live) {
                link.chunks.add(section);
            }
        }
    }

    private static boolean isContent(InputFile file, Section header) {
        return switch (header.type()) {
            case Elf.SHT_NULL,
                    Elf.SHT_SYMTAB,
                    Elf.SHT_SYMTAB_SHNDX,
                    Elf.SHT_STRTAB,
                    Elf.SHT_RELA,
                    Elf.SHT_GROUP,
                    Elf.SHT_LLVM_ADDRSIG,
                    Elf.SHT_RISCV_ATTRIBUTES ->
                    false;
            case Elf.SHT_REL, Elf.SHT_CREL ->
                    throw new RivetException(
                            Location.of(file.name()),
                            "the relocations in " + header.name() + " are not in the RELA format");
            default -> true;
        };
    }

    private InputSection create(InputFile file, Section header) {
        if (header.alignment() > MAX_ALIGNMENT || header.size() < 0 || header.size() > MAX_SIZE) {
            throw file.elf.damaged("the size or alignment of " + header.name() + " is too large");
        }
        if (link.kind == OutputKind.RELOCATABLE) {
            return new InputSection(file, header);
        }
        if (header.name().equals(FrameSection.NAME) && header.hasContents()) {
            return new FrameSection(file, header);
        }
        return MergeSection.accepts(file.elf, header)
                ? new MergeSection(file, header)
                : new InputSection(file, header);
    }

    private boolean isWanted(Section header) {
        String name = header.name();
        if (name.startsWith(".gnu.linkonce.")) {
            return signatures.add(name);
        }
        if (stripsDebug && !header.has(Elf.SHF_ALLOC) && name.startsWith(".debug")) {
            return false;
        }
        return link.kind == OutputKind.RELOCATABLE
                || !(header.has(Elf.SHF_EXCLUDE)
                        || name.equals(TargetInfo.STACK_NOTE)
                        || name.equals(".note.gnu.property")
                        || name.startsWith(".gnu.warning"));
    }

    private void applyGroup(InputFile file, Group group) {
        boolean repeated = group.comdat() && !signatures.add(file.signatureOf(group));
        var members = new ArrayList<InputSection>();
        for (int index : group.members()) {
            InputSection member = file.sections[index];
            if (member != null) {
                member.live &= !repeated;
                member.group = members;
                members.add(member);
            }
        }
    }
}
