package dev.rivet.linker.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfClass;
import dev.rivet.core.elf.ElfFile;
import dev.rivet.core.elf.Section;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.SharedFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Merges the class, flags and attributes of the objects (psABI, File Header and Attributes).
public final class TargetInfo {
    public static final String STACK_NOTE = ".note.GNU-stack";

    private static final int ABI_FLAGS = Elf.EF_RISCV_FLOAT_ABI | Elf.EF_RISCV_RVE;

    /// The atomic ABI that works with both of the others.
    private static final int ATOMIC_ABI_A6S = 2;

    private final Link link;
    private final Map<Integer, InputFile> sources = new HashMap<>();

    /// Most objects of a link have the same attributes, which are then parsed once.
    private final Map<String, Boolean> hasTableJumps = new HashMap<>();

    private @Nullable Isa isa;
    private @Nullable ElfFile abiSource;

    private TargetInfo(Link link) {
        this.link = link;
    }

    public static void merge(Link link) {
        int xlen = link.options.get(LinkOptions.XLEN);
        String decider = "the -m option";
        if (xlen == 0 && !link.files.isEmpty()) {
            xlen = link.files.getFirst().elf.xlen();
            decider = link.files.getFirst().name();
        }
        link.elfClass = ElfClass.ofXlen(xlen);
        var info = new TargetInfo(link);
        for (InputFile file : link.files) {
            if (info.checkClass(file.elf, decider)) {
                info.mergeFlags(file);
                info.mergeAttributes(file);
            }
        }
        for (SharedFile file : link.sharedFiles) {
            if (info.checkClass(file.elf, decider)) {
                info.checkAbi(file.elf);
            }
        }
        if (info.isa != null) {
            link.attributes = link.attributes.with(Attributes.ARCH, info.isa.toAttribute());
        }
    }

    /// Whether an object asks for an executable stack.
    public static boolean needsExecutableStack(Link link) {
        for (InputFile file : link.files) {
            Section note = file.elf.section(STACK_NOTE);
            if (note != null && note.has(Elf.SHF_EXECINSTR)) {
                return true;
            }
        }
        return false;
    }

    private boolean checkClass(ElfFile file, String decider) {
        if (file.elfClass() != link.elfClass) {
            link.error(
                    Location.of(file.name()),
                    "this is RV"
                            + file.xlen()
                            + ", but "
                            + decider
                            + " is RV"
                            + link.elfClass.xlen(),
                    "build all inputs with the same -march and -mabi");
        }
        return file.elfClass() == link.elfClass;
    }

    private void mergeFlags(InputFile file) {
        int flags = file.elf.flags();
        file.compressed = (flags & Elf.EF_RISCV_RVC) != 0;
        link.flags |= flags & ~ABI_FLAGS;
        // Data that objcopy wrapped has no code and no flags, and suits any ABI.
        if (flags != 0 || hasCode(file)) {
            checkAbi(file.elf);
            link.flags |= flags;
        }
    }

    private static boolean hasCode(InputFile file) {
        for (Section section : file.elf.sections()) {
            if (section.has(Elf.SHF_EXECINSTR) && section.size() > 0) {
                return true;
            }
        }
        return false;
    }

    private void checkAbi(ElfFile file) {
        if (abiSource == null) {
            abiSource = file;
        } else if (((file.flags() ^ abiSource.flags()) & ABI_FLAGS) != 0) {
            String other = abiSource.name() + " uses " + abiName(abiSource);
            link.error(
                    Location.of(file.name()),
                    "this uses the " + abiName(file) + " ABI, but " + other,
                    "build all inputs with the same -mabi");
        }
    }

    private static String abiName(ElfFile file) {
        return abiName(file.elfClass(), file.flags());
    }

    /// The `-mabi` name for a header's flags.
    public static String abiName(ElfClass elfClass, int flags) {
        return (elfClass == ElfClass.ELF32 ? "ilp32" : "lp64")
                + ((flags & Elf.EF_RISCV_RVE) != 0 ? "e" : "")
                + List.of("", "f", "d", "q").get((flags & Elf.EF_RISCV_FLOAT_ABI) >> 1);
    }

    private void mergeAttributes(InputFile file) {
        Section section = file.elf.sectionOfType(Elf.SHT_RISCV_ATTRIBUTES);
        if (section == null) {
            return;
        }
        String key = new String(file.elf.contents(section), ISO_8859_1);
        Boolean known = hasTableJumps.get(key);
        if (known == null) {
            Attributes attributes = file.elf.attributes();
            for (int tag : attributes.tags()) {
                if (!Attributes.holdsText(tag)) {
                    mergeNumber(file, tag, attributes.number(tag));
                }
            }
            String arch = attributes.arch();
            known = arch != null && mergeArch(file, arch).has(Extension.ZCMT);
            hasTableJumps.put(key, known);
        }
        file.tableJumps = known;
    }

    private Isa mergeArch(InputFile file, String arch) {
        try {
            Isa own = Isa.parseLenient(arch);
            isa = isa == null ? own : isa.union(own);
            sources.putIfAbsent(Attributes.ARCH, file);
            return own;
        } catch (RivetException e) {
            InputFile first = sources.get(Attributes.ARCH);
            throw new RivetException(
                    Location.of(file.name()),
                    "cannot use the architecture '"
                            + arch
                            + (first == null ? "'" : "' with that of " + first.name())
                            + ": "
                            + e.diagnostics().getFirst().message());
        }
    }

    private void mergeNumber(InputFile file, int tag, long value) {
        long old = link.attributes.number(tag);
        boolean replaces = old == 0 || (tag == Attributes.ATOMIC_ABI && old == ATOMIC_ABI_A6S);
        if (value == 0 || value == old) {
            return;
        }
        if (replaces) {
            link.attributes = link.attributes.with(tag, value);
            sources.put(tag, file);
            return;
        }
        String name =
                switch (tag) {
                    case Attributes.STACK_ALIGN -> "stack alignment";
                    case Attributes.X3_REG_USAGE -> "use of x3";
                    case Attributes.ATOMIC_ABI -> value == ATOMIC_ABI_A6S ? "" : "atomic ABI";
                    default -> "";
                };
        if (!name.isEmpty()) {
            String other = requireNonNull(sources.get(tag)).name() + " has " + old;
            link.error(
                    Location.of(file.name()),
                    "the attribute for the " + name + " is " + value + ", but " + other,
                    "");
        }
    }
}
