package dev.rivet.linker.input;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.diag.Location;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.elf.SymbolTable;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.model.Generated;
import dev.rivet.linker.model.InputFile;
import dev.rivet.linker.model.InputSection;
import dev.rivet.linker.model.Link;
import dev.rivet.linker.model.LinkSymbol;
import dev.rivet.linker.model.SharedFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Binds each global name to one definition, and takes members from archives as they are needed.
///
/// An archive stays available once it has been named, as in ld.lld, so neither the order of
/// libraries nor `--start-group` decides whether a link succeeds.
public final class Resolver {
    private final Link link;
    private final SectionReader sectionReader;
    private final Set<String> traced;
    private final Map<String, String> wrapping = new HashMap<>();
    private final Map<String, SharedFile> sonames = new HashMap<>();
    private final Set<ObjectFile> extracted = Collections.newSetFromMap(new IdentityHashMap<>());

    /// Symbols whose members are due. Taking the newest first puts callees near their callers.
    private final List<LinkSymbol> due = new ArrayList<>();

    private final StandIns standIns;

    /// Whether the objects have all been read already, so that inputs only offer their libraries.
    private boolean isPreloaded;

    /// An object, and the archive that it came from.
    public record Loaded(ObjectFile object, @Nullable Archive archive) {}

    public Resolver(Link link, StandIns standIns) {
        this.standIns = standIns;
        this.link = link;
        sectionReader = new SectionReader(link);
        traced = Set.copyOf(link.options.get(LinkOptions.TRACED));
        for (String name : link.options.get(LinkOptions.WRAPPED)) {
            wrapping.put(name, "__wrap_" + name);
            wrapping.put("__real_" + name, name);
        }
    }

    /// Refers to a symbol on behalf of an option or a script.
    public LinkSymbol require(String name) {
        LinkSymbol symbol = link.intern(name);
        refer(symbol, false);
        extractDue();
        return symbol;
    }

    /// Starts from the objects that an earlier round chose, or what has been made of them.
    public void preload(List<Loaded> objects, Resolver earlier) {
        isPreloaded = true;
        extracted.addAll(earlier.extracted);
        for (Loaded loaded : objects) {
            read(loaded.object, loaded.archive);
        }
    }

    void addObject(ObjectFile object) {
        if (!isPreloaded) {
            read(object, null);
            extractDue();
        }
    }

    void addArchive(Archive archive, boolean whole) {
        if (whole) {
            for (Archive.Member member : archive.members()) {
                extract(archive, archive.key(member));
            }
        } else {
            List<String> names = archive.index().names();
            for (int i = 0; i < names.size(); i++) {
                offer(
                        link.intern(withoutDefaultVersion(names.get(i))),
                        archive,
                        archive.index().key(i));
            }
            if (archive.lacksIndex() || names.isEmpty()) {
                offerBitcode(archive);
            }
            Collections.reverse(due);
        }
        extractDue();
    }

    /// An archiver that cannot read bitcode leaves its symbols out of the index.
    private void offerBitcode(Archive archive) {
        for (Archive.Member member : archive.members()) {
            int key = archive.key(member);
            if (archive.bitcode(key) != null) {
                for (Symbol symbol : standIns.of(archive, key).symbols()) {
                    if (symbol.isDefined() && symbol.binding() != Elf.STB_LOCAL) {
                        offer(link.intern(symbol.name()), archive, key);
                    }
                }
            }
        }
    }

    private void offer(LinkSymbol symbol, Archive archive, int key) {
        if (symbol.state == LinkSymbol.State.UNDEFINED) {
            symbol.state = LinkSymbol.State.LAZY;
            symbol.archive = archive;
            symbol.value = key;
            if (!symbol.isWeak() || symbol.neededBySharedObject) {
                due.add(symbol);
            }
        }
    }

    private void extractDue() {
        while (!due.isEmpty()) {
            LinkSymbol symbol = due.removeLast();
            if (symbol.state == LinkSymbol.State.LAZY && !symbol.scripted) {
                int waiting = due.size();
                extract(requireNonNull(symbol.archive), (int) symbol.value);
                Collections.reverse(due.subList(waiting, due.size()));
            }
        }
    }

    private void extract(Archive archive, int key) {
        if (archive.isThin()) {
            link.noteRead(archive.path(archive.member(key)));
        }
        ObjectFile object = standIns.of(archive, key);
        if (extracted.add(object)) {
            read(object, archive);
        }
    }

    private void read(ObjectFile object, @Nullable Archive archive) {
        var file = new InputFile(object, archive);
        link.files.add(file);
        link.inputBytes += object.bytes().length;
        sectionReader.read(file);
        SymbolTable table = file.table;
        for (int i = Math.max(1, table.firstGlobal()); i < table.size(); i++) {
            String name = table.name(i);
            InputSection section = file.sectionOf(i);
            boolean undefined = table.section(i) == Symbol.UNDEFINED;
            LinkSymbol symbol =
                    link.intern(
                            undefined
                                    ? wrapping.getOrDefault(name, name)
                                    : withoutDefaultVersion(name));
            file.symbols[i] = symbol;
            symbol.restrictVisibility(table.other(i) & Elf.STV_MASK);
            symbol.other |= table.other(i) & Elf.STO_RISCV_VARIANT_CC;
            if (undefined || (section != null && !section.live)) {
                symbol.type = symbol.type == Elf.STT_NOTYPE ? table.type(i) : symbol.type;
                refer(symbol, table.binding(i) == Elf.STB_WEAK);
            } else {
                define(symbol, file, i, name);
            }
            if (!traced.isEmpty() && traced.contains(name)) {
                String use = undefined ? ": reference to " : ": definition of ";
                link.symbolTrace.add(file.name() + use + name);
            }
        }
    }

    private String withoutDefaultVersion(String name) {
        int at = name.indexOf('@');
        return at > 0 && name.startsWith("@@", at) && link.kind != OutputKind.RELOCATABLE
                ? name.substring(0, at)
                : name;
    }

    private void refer(LinkSymbol symbol, boolean weakly) {
        symbol.referenced = true;
        if (!weakly && !symbol.isDefined()) {
            symbol.binding = Elf.STB_GLOBAL;
            if (symbol.state == LinkSymbol.State.LAZY) {
                due.add(symbol);
            }
        }
    }

    private void define(LinkSymbol symbol, InputFile file, int index, String name) {
        SymbolTable table = file.table;
        boolean common = table.section(index) == Symbol.COMMON;
        symbol.referenced = true;
        if (symbol.isDefined() && !overrides(symbol, file, index)) {
            return;
        }
        symbol.define(file.sectionOf(index), table.value(index));
        symbol.state = common ? LinkSymbol.State.COMMON : LinkSymbol.State.DEFINED;
        symbol.file = file;
        symbol.shared = null;
        symbol.size = table.symbolSize(index);
        symbol.binding = table.binding(index);
        symbol.type = table.type(index) == Elf.STT_COMMON ? Elf.STT_OBJECT : table.type(index);
        int at = name.lastIndexOf('@');
        symbol.version = at > 0 ? name.substring(at + 1) : "";
        symbol.hiddenVersion = at > 0 && name.charAt(at - 1) != '@';
    }

    /// Whether a second definition replaces the first: strong beats common, which beats weak.
    private boolean overrides(LinkSymbol symbol, InputFile file, int index) {
        SymbolTable table = file.table;
        boolean common = table.section(index) == Symbol.COMMON;
        boolean wasCommon = symbol.state == LinkSymbol.State.COMMON;
        if ((common || wasCommon) && link.options.get(LinkOptions.WARN_COMMON)) {
            link.warn(Location.of(file.name()), "common '" + symbol.name() + "' is defined again");
        }
        if (table.binding(index) == Elf.STB_WEAK) {
            return false;
        }
        if (common && wasCommon) {
            symbol.size = Math.max(symbol.size, table.symbolSize(index));
            symbol.value = Math.max(symbol.value, table.value(index));
            return false;
        }
        if (symbol.isWeak() || wasCommon) {
            return true;
        }
        boolean sameValue =
                symbol.chunk == file.sectionOf(index) && symbol.value == table.value(index);
        boolean unique = table.binding(index) == Elf.STB_GNU_UNIQUE;
        if (!common
                && !sameValue
                && !unique
                && !link.options.get(LinkOptions.MULTIPLE_DEFINITIONS)) {
            SymbolErrors.duplicate(link, symbol, file, index);
        }
        return false;
    }

    void addShared(SharedFile file, boolean asNeeded) {
        SharedFile earlier = sonames.putIfAbsent(file.soname, file);
        (earlier == null ? file : earlier).needed |= !asNeeded;
        if (earlier != null) {
            return;
        }
        link.sharedFiles.add(file);
        for (SharedFile.Definition definition : file.definitions) {
            String name = definition.symbol().name();
            LinkSymbol symbol =
                    link.intern(definition.hidden() ? name + "@" + definition.version() : name);
            // The shared object's own uses must bind to a definition in the output.
            symbol.wantedBySharedObject = true;
            if (symbol.isUndefined()) {
                bindToShared(symbol, definition);
            }
        }
        for (SharedFile.Reference reference : file.references) {
            LinkSymbol symbol = link.intern(reference.name());
            symbol.wantedBySharedObject = true;
            symbol.neededBySharedObject |= !reference.weak() && !reference.versioned();
            if (symbol.state == LinkSymbol.State.LAZY && symbol.neededBySharedObject) {
                due.add(symbol);
            }
        }
        extractDue();
    }

    static void bindToShared(LinkSymbol symbol, SharedFile.Definition definition) {
        int type = definition.symbol().type();
        symbol.state = LinkSymbol.State.SHARED;
        symbol.shared = definition;
        symbol.type = type == Elf.STT_GNU_IFUNC ? Elf.STT_FUNC : type;
        symbol.size = definition.symbol().size();
        symbol.other |= definition.symbol().other() & Elf.STO_RISCV_VARIANT_CC;
    }

    /// Gives each common symbol its own piece of zeros.
    public void allocateCommons() {
        int first = link.chunks.size();
        for (LinkSymbol symbol : link.symbols.values()) {
            if (symbol.state != LinkSymbol.State.COMMON) {
                continue;
            }
            InputFile file = requireNonNull(symbol.file);
            if (symbol.name().equals("__gnu_lto_slim")) {
                link.error(
                        Location.of(file.name()),
                        "this object holds only GCC's intermediate code",
                        "compile without -flto, or with -ffat-lto-objects");
            }
            long alignment = Math.max(1, symbol.value);
            if (Long.bitCount(alignment) != 1 || (alignment | symbol.size) >>> 48 != 0) {
                throw file.elf.damaged(
                        "common '" + symbol.name() + "' has a bad size or alignment");
            }
            boolean tls = symbol.type == Elf.STT_TLS;
            long flags = Elf.SHF_ALLOC | Elf.SHF_WRITE | (tls ? Elf.SHF_TLS : 0);
            Generated space =
                    link.generate(tls ? ".tcommon" : "COMMON", Elf.SHT_NOBITS, flags, alignment, 0);
            space.origin = file;
            symbol.define(space, space.grow(symbol.size));
        }
        if (link.options.get(LinkOptions.SORT_COMMON)) {
            link.chunks
                    .subList(first, link.chunks.size())
                    .sort((a, b) -> Long.compare(b.alignment, a.alignment));
        }
    }
}
