package dev.rivet.linker.synthetic;

import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.DynamicFlag;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.LinkOptions.Symbolic;
import dev.rivet.linker.input.TargetInfo;
import dev.rivet.linker.model.Chunk;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.OutputSection;
import dev.rivet.linker.model.SharedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/// `.dynamic`, which tells the loader where all the other dynamic tables are, and `.interp`.
final class DynamicSection {
    private static final long DF_ORIGIN = 0x1;
    private static final long DF_SYMBOLIC = 0x2;
    private static final long DF_TEXTREL = 0x4;
    private static final long DF_BIND_NOW = 0x8;
    private static final long DF_STATIC_TLS = 0x10;
    private static final long DF_1_PIE = 0x08000000;

    final Generated table;
    private final Link link;
    private final Tables tables;
    private final DynamicSymbols symbols;
    private final List<LongSupplier> words = new ArrayList<>();

    DynamicSection(Link link, Tables tables) {
        this.link = link;
        this.tables = tables;
        symbols = new DynamicSymbols(link);
        table = Tables.words(link, ".dynamic", words);
        table.type = Elf.SHT_DYNAMIC;
        table.entrySize = 2L * link.wordSize();
        table.linked = symbols.strings;
        tables.dynamic.table.linked = symbols.table;
        tables.jumpSlots.table.linked = symbols.table;
        String interpreter = link.options.get(LinkOptions.INTERPRETER).orElse(usualInterpreter());
        if (!interpreter.isEmpty() && !link.isShared()) {
            link.generate(".interp", Elf.SHT_PROGBITS, Elf.SHF_ALLOC, 1, 0)
                    .setContents(new ByteBuilder().string(interpreter).toArray());
        }
    }

    private String usualInterpreter() {
        String abi = TargetInfo.abiName(link.elfClass, link.flags);
        return link.sharedFiles.isEmpty()
                ? ""
                : "/lib/ld-linux-riscv" + link.elfClass.xlen() + "-" + abi + ".so.1";
    }

    void fill() {
        addNames();
        symbols.fill();
        addStartUp();
        addAddress(Elf.DT_HASH, symbols.sysvHash);
        addAddress(Elf.DT_GNU_HASH, symbols.gnuHash);
        addAddress(Elf.DT_STRTAB, symbols.strings);
        addAddress(Elf.DT_SYMTAB, symbols.table);
        add(Elf.DT_STRSZ, symbols.strings.size());
        add(Elf.DT_SYMENT, symbols.table.entrySize);
        addRelocations();
        addFlags();
        addAddress(Elf.DT_VERSYM, symbols.versions.indices);
        if (addAddress(Elf.DT_VERDEF, symbols.versions.definitions)) {
            add(Elf.DT_VERDEFNUM, symbols.versions.definitions.info);
        }
        if (addAddress(Elf.DT_VERNEED, symbols.versions.needs)) {
            add(Elf.DT_VERNEEDNUM, symbols.versions.needs.info);
        }
        if (!link.isShared()) {
            add(Elf.DT_DEBUG, 0);
        }
        add(Elf.DT_NULL, 0);
    }

    private void addNames() {
        for (SharedFile file : link.sharedFiles) {
            if (file.needed) {
                addString(Elf.DT_NEEDED, file.soname);
            }
        }
        addString(Elf.DT_SONAME, link.options.get(LinkOptions.SONAME));
        addString(
                link.options.get(LinkOptions.NEW_DYNAMIC_TAGS) ? Elf.DT_RUNPATH : Elf.DT_RPATH,
                String.join(":", link.options.get(LinkOptions.RUN_PATHS)));
    }

    private void addStartUp() {
        addFunction(Elf.DT_INIT, link.options.get(LinkOptions.INIT));
        addFunction(Elf.DT_FINI, link.options.get(LinkOptions.FINI));
        addArray(".preinit_array", Elf.DT_PREINIT_ARRAY, Elf.DT_PREINIT_ARRAYSZ);
        addArray(".init_array", Elf.DT_INIT_ARRAY, Elf.DT_INIT_ARRAYSZ);
        addArray(".fini_array", Elf.DT_FINI_ARRAY, Elf.DT_FINI_ARRAYSZ);
    }

    private void addFunction(int tag, String name) {
        LinkSymbol function = link.symbols.get(name);
        if (function != null && function.isDefined()) {
            add(tag, function::address);
        }
    }

    private void addArray(String name, int addressTag, int sizeTag) {
        OutputSection array = link.outputSection(name);
        if (array != null && addAddress(addressTag, array)) {
            add(sizeTag, array::size);
        }
    }

    private void addRelocations() {
        if (addAddress(Elf.DT_RELA, tables.dynamic.table)) {
            add(Elf.DT_RELASZ, tables.dynamic.table.size());
            add(Elf.DT_RELAENT, tables.dynamic.table.entrySize);
            addUnlessZero(Elf.DT_RELACOUNT, tables.dynamic.relativeCount());
        }
        if (addAddress(Elf.DT_JMPREL, tables.jumpSlots.table)) {
            add(Elf.DT_PLTRELSZ, tables.jumpSlots.table.size());
            add(Elf.DT_PLTREL, Elf.DT_RELA);
            addAddress(Elf.DT_PLTGOT, tables.plt.slots);
        }
        if (tables.plt.hasVariantConvention()) {
            add(Elf.DT_RISCV_VARIANT_CC, 0);
        }
        if (tables.patchesText) {
            add(Elf.DT_TEXTREL, 0);
        }
    }

    private void addFlags() {
        List<DynamicFlag> asked = link.options.get(LinkOptions.DYNAMIC_FLAGS);
        addUnlessZero(
                Elf.DT_FLAGS,
                (asked.contains(DynamicFlag.ORIGIN) ? DF_ORIGIN : 0)
                        | (link.options.get(LinkOptions.SYMBOLIC) == Symbolic.ALL ? DF_SYMBOLIC : 0)
                        | (tables.patchesText ? DF_TEXTREL : 0)
                        | (asked.contains(DynamicFlag.NOW) ? DF_BIND_NOW : 0)
                        | (link.isShared() && tables.got.usesStaticTls() ? DF_STATIC_TLS : 0));
        long more = link.kind == OutputKind.PIE ? DF_1_PIE : 0;
        for (DynamicFlag flag : asked) {
            more |=
                    switch (flag) {
                        case NOW -> 0x1;
                        case GLOBAL -> 0x2;
                        case NODELETE -> 0x8;
                        case INITFIRST -> 0x20;
                        case NODLOPEN -> 0x40;
                        case ORIGIN -> 0x80;
                        case INTERPOSE -> 0x400;
                        case NODEFAULTLIB -> 0x800;
                    };
        }
        addUnlessZero(Elf.DT_FLAGS_1, more);
    }

    /// Adds the address of a table unless it is empty, and says whether it did.
    private boolean addAddress(int tag, Chunk chunk) {
        boolean present = chunk.live && chunk.size() > 0;
        if (present) {
            add(tag, () -> chunk.address);
        }
        return present;
    }

    private void addString(int tag, String text) {
        addUnlessZero(tag, symbols.names.intern(text));
    }

    private void addUnlessZero(int tag, long value) {
        if (value != 0) {
            add(tag, value);
        }
    }

    private void add(int tag, long value) {
        add(tag, () -> value);
    }

    private void add(int tag, LongSupplier value) {
        words.add(() -> tag);
        words.add(value);
        table.grow(table.entrySize);
    }
}
