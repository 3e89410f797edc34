package dev.rivet.linker.synthetic;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfClass;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.Section;
import dev.rivet.core.elf.Symbol;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.input.SymbolErrors;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.Relocation;
import dev.rivet.linker.model.SharedFile;

/// Works out how each relocation reaches its symbol: directly, through the GOT or the PLT, through
/// a copy in the executable, or with the dynamic loader's help.
final class RelocationScanner {
    private static final String NEEDS_PIC = "recompile with -fPIC";

    private final Link link;
    private final Tables tables;
    private final SymbolErrors errors;
    private final RelocationType word;

    RelocationScanner(Link link, Tables tables) {
        this.link = link;
        this.tables = tables;
        errors = new SymbolErrors(link);
        word = link.elfClass == ElfClass.ELF64 ? RelocationType.ABS64 : RelocationType.ABS32;
    }

    void scan() {
        for (InputSection section : link.loadedSections()) {
            for (Relocation relocation : section.relocations()) {
                if (relocation.addend != 0 && isSlotAccess(relocation)) {
                    refuse(
                            section,
                            relocation,
                            "cannot have an addend, since it reads the GOT",
                            "load the symbol's address, and then add to it");
                } else if (relocation.position != Relocation.DROPPED && relocation.high == null) {
                    scan(section, relocation);
                }
            }
        }
        errors.report();
    }

    private void scan(InputSection section, Relocation relocation) {
        LinkSymbol symbol = relocation.symbol;
        if (symbol.chunk == section
                && !symbol.preemptible
                && relocation.type.isJump()
                && symbol.type != Elf.STT_GNU_IFUNC) {
            return;
        }
        if (!isUsable(section, relocation) || relocation.settled) {
            return;
        }
        if (symbol.type == Elf.STT_GNU_IFUNC && !symbol.preemptible) {
            tables.ifuncs.redirect(symbol);
        }
        switch (relocation.type) {
            case CALL, CALL_PLT, PLT32, JAL, BRANCH, RVC_JUMP, RVC_BRANCH ->
                    relocation.via = symbol.preemptible ? tables.plt.entry(symbol) : null;
            case GOT_HI20, GOT32_PCREL -> relocation.via = tables.got.address(symbol);
            case TLS_GOT_HI20 -> relocation.via = tables.got.threadOffset(symbol);
            case TLS_GD_HI20 -> relocation.via = tables.got.threadIndex(symbol);
            case TLSDESC_HI20 -> relocation.via = tables.got.descriptor(symbol);
            case TPREL_HI20, TPREL_LO12_I, TPREL_LO12_S -> {
                if (link.isShared() || symbol.state == LinkSymbol.State.SHARED) {
                    refuse(
                            section,
                            relocation,
                            "needs the variable to be in the executable",
                            NEEDS_PIC);
                }
            }
            case ABS32, ABS64, HI20, LO12_I, LO12_S -> scanAbsolute(section, relocation);
            case PCREL_HI20, PCREL32 -> scanDirect(section, relocation);
            case RELATIVE,
                    COPY,
                    JUMP_SLOT,
                    IRELATIVE,
                    TLSDESC,
                    TLS_DTPMOD32,
                    TLS_DTPMOD64,
                    TLS_TPREL32,
                    TLS_TPREL64 ->
                    refuse(section, relocation, "belongs in linked files only", "");
            default -> {}
        }
    }

    private boolean isUsable(InputSection section, Relocation relocation) {
        LinkSymbol symbol = relocation.symbol;
        if (symbol.isUndefined()) {
            if (!symbol.isWeak() && relocation.type != RelocationType.NONE) {
                errors.addUndefined(symbol, section, relocation.offset);
            }
            return true;
        }
        if (symbol.chunk instanceof InputSection home && !home.live) {
            // An exception table outside its function's group outlives it, and is never read.
            if (section.name.startsWith(".gcc_except_table")
                    || relocation.type == RelocationType.NONE) {
                relocation.position = Relocation.DROPPED;
            } else {
                refuse(section, relocation, "refers to the discarded " + home.describe(), "");
            }
            return false;
        }
        boolean threadLocal =
                symbol.type == Elf.STT_TLS
                        || (symbol.chunk != null && symbol.chunk.has(Elf.SHF_TLS));
        if (isThreadAccess(relocation.type) && !threadLocal) {
            refuse(
                    section,
                    relocation,
                    "needs a thread-local variable",
                    "declare it alike everywhere");
            return false;
        }
        if (symbol.type == Elf.STT_TLS && isPlainAccess(relocation.type)) {
            refuse(
                    section,
                    relocation,
                    "cannot reach a thread-local variable",
                    "declare it alike everywhere");
            return false;
        }
        return true;
    }

    /// With an addend, these would read another symbol's slot (psABI, Relocations).
    private static boolean isSlotAccess(Relocation relocation) {
        RelocationType type = relocation.high == null ? relocation.type : relocation.high.type;
        return type == RelocationType.GOT_HI20
                || type == RelocationType.TLS_GOT_HI20
                || type == RelocationType.TLS_GD_HI20;
    }

    private static boolean isThreadAccess(RelocationType type) {
        return switch (type) {
            case TLS_GOT_HI20, TLS_GD_HI20, TLSDESC_HI20, TPREL_HI20 -> true;
            default -> false;
        };
    }

    private static boolean isPlainAccess(RelocationType type) {
        return type == RelocationType.HI20
                || type == RelocationType.PCREL_HI20
                || type == RelocationType.GOT_HI20;
    }

    private void scanAbsolute(InputSection section, Relocation relocation) {
        LinkSymbol symbol = relocation.symbol;
        boolean patchable =
                relocation.type == word
                        && (requireNonNull(section.output).has(Elf.SHF_WRITE)
                                || link.options.get(LinkOptions.TEXT_RELOCATIONS));
        boolean moves =
                link.isPositionIndependent() && (symbol.preemptible || !symbol.isAbsolute());
        if (patchable && (symbol.preemptible || moves)) {
            tables.patchesText |= !requireNonNull(section.output).has(Elf.SHF_WRITE);
            relocation.settled = symbol.preemptible;
            if (symbol.preemptible) {
                tables.dynamic.add(
                        section, relocation.offset, word, symbol, () -> relocation.addend);
            } else {
                tables.dynamic.add(
                        section,
                        relocation.offset,
                        RelocationType.RELATIVE,
                        null,
                        relocation::target);
            }
        } else if (!moves) {
            scanDirect(section, relocation);
        } else if (relocation.type != RelocationType.LO12_I
                && relocation.type != RelocationType.LO12_S) {
            String problem =
                    relocation.type == word
                            ? "would make the loader patch a read-only section"
                            : "cannot be used in position-independent output";
            refuse(section, relocation, problem, NEEDS_PIC);
        }
    }

    /// The code needs the symbol at an address inside the output.
    private void scanDirect(InputSection section, Relocation relocation) {
        LinkSymbol symbol = relocation.symbol;
        if (!symbol.preemptible || (symbol.isUndefined() && !link.isShared())) {
            return;
        }
        if (link.isShared()) {
            refuse(
                    section,
                    relocation,
                    "cannot reach a symbol that another module may define",
                    NEEDS_PIC);
        } else if (symbol.isFunction()) {
            // The PLT entry becomes the function's address in every module.
            LinkSymbol entry = tables.plt.entry(symbol);
            symbol.chunk = entry.chunk;
            symbol.value = entry.value;
        } else if (!link.options.get(LinkOptions.COPY_RELOCATIONS)
                || requireNonNull(symbol.shared).symbol().visibility() == Elf.STV_PROTECTED) {
            refuse(
                    section,
                    relocation,
                    "needs a copy of the variable, which is not allowed",
                    NEEDS_PIC);
        } else {
            copyIntoExecutable(symbol);
        }
    }

    private void copyIntoExecutable(LinkSymbol variable) {
        SharedFile.Definition definition = requireNonNull(variable.shared);
        Symbol original = definition.symbol();
        Section home = definition.file().elf.section(Math.max(0, original.section()));
        Generated space = home.has(Elf.SHF_WRITE) ? tables.copies : tables.constantCopies;
        long offset =
                space.allocate(
                        original.size(), Long.lowestOneBit(home.alignment() | original.value()));
        tables.dynamic.add(space, offset, RelocationType.COPY, variable, () -> 0);
        // All names of the variable must lead to the copy.
        for (SharedFile.Definition other : definition.file().definitions) {
            LinkSymbol alias =
                    other == definition ? variable : link.symbols.get(other.symbol().name());
            if (alias != null
                    && alias.shared == other
                    && other.symbol().value() == original.value()) {
                alias.define(space, offset);
                alias.binding = other.symbol().binding();
                alias.preemptible = false;
                alias.exported = true;
            }
        }
    }

    private void refuse(InputSection section, Relocation relocation, String problem, String hint) {
        link.error(
                section.locate(relocation.offset),
                relocation.type.elfName()
                        + " against '"
                        + relocation.symbol.name()
                        + "' "
                        + problem,
                hint);
    }
}
