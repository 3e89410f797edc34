package dev.rivet.linker.model;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ElfClass;
import dev.rivet.core.elf.Symbol;
import dev.rivet.core.util.Parallel;
import dev.rivet.linker.LinkOptions;
import dev.rivet.linker.LinkOptions.OutputFormat;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.Relaxation;
import dev.rivet.linker.script.Script;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// Everything that one link knows.
public final class Link {
    public static final String GLOBAL_POINTER = "__global_pointer$";

    /// Offsets for `__tls_get_addr` are biased by this (psABI, Thread Local Storage).
    public static final int DTV_OFFSET = 0x800;

    public static final int MAX_ERRORS = 20;

    /// Below this much input, starting a thread costs more than it saves.
    private static final long PARALLEL_INPUT_BYTES = 16 << 20;

    public final LinkOptions options;
    public final OutputKind kind;
    public final Script script = new Script();
    public final List<InputFile> files = new ArrayList<>();
    public final List<SharedFile> sharedFiles = new ArrayList<>();

    /// The global symbols, in order of first mention.
    public final Map<String, LinkSymbol> symbols = LinkedHashMap.newLinkedHashMap(4096);

    /// All that the script will place, in input order.
    public final List<Chunk> chunks = new ArrayList<>();

    public final List<OutputSection> outputSections = new ArrayList<>();
    public final List<Diagnostic> warnings = new ArrayList<>();

    /// The files that were read, and the lines for `--trace-symbol` and `--print-*-sections`.
    public final List<String> pathsRead = new ArrayList<>();

    public final List<String> symbolTrace = new ArrayList<>();
    public final List<InputSection> collected = new ArrayList<>();

    public ElfClass elfClass = ElfClass.ELF64;
    public int flags;
    public Attributes attributes = Attributes.NONE;
    public long inputBytes;

    /// The address of the thread-local template, from which `tp` offsets count.
    public long tlsAddress;

    private final List<Diagnostic> errors = new ArrayList<>();

    public Link(LinkOptions options) {
        this.options = options;
        kind = options.get(LinkOptions.OUTPUT_KIND);
    }

    public void noteRead(Path file) {
        pathsRead.add(file.toString());
        options.get(LinkOptions.READ_LISTENER).accept(file);
    }

    public static String hex(long value) {
        return "0x" + Long.toHexString(value);
    }

    public boolean isPositionIndependent() {
        return kind == OutputKind.PIE || kind == OutputKind.SHARED;
    }

    public boolean isShared() {
        return kind == OutputKind.SHARED;
    }

    /// Whether the output has a dynamic section.
    public boolean isDynamic() {
        return isPositionIndependent() || !sharedFiles.isEmpty();
    }

    public boolean allows(Relaxation relaxation) {
        return options.get(LinkOptions.RELAXATIONS).contains(relaxation);
    }

    public int wordSize() {
        return elfClass.wordSize();
    }

    /// `value` as a register would hold it.
    public long signed(long value) {
        return elfClass == ElfClass.ELF32 ? (int) value : value;
    }

    /// What a thread-local symbol's offset counts from. An undefined weak one has offset 0.
    public long tlsBase(LinkSymbol symbol) {
        return symbol.chunk == null ? 0 : tlsAddress;
    }

    /// A symbol as the output's tables hold it.
    public Symbol toElf(LinkSymbol symbol, String name, int binding) {
        OutputSection home = symbol.chunk == null ? null : symbol.chunk.outputOf(symbol.value);
        int section =
                !symbol.isDefined()
                        ? Symbol.UNDEFINED
                        : home == null ? Symbol.ABSOLUTE : home.index;
        long value = symbol.address() - (symbol.type == Elf.STT_TLS ? tlsBase(symbol) : 0);
        long size = symbol.isDefined() ? symbol.finalSize() : 0;
        return new Symbol(name, value, size, binding, symbol.type, symbol.other, section);
    }

    /// The global symbol of this name, which is added as undefined if it is new.
    public LinkSymbol intern(String name) {
        LinkSymbol symbol = symbols.get(name);
        if (symbol == null) {
            symbol = new LinkSymbol(name);
            symbols.put(name, symbol);
        }
        return symbol;
    }

    /// The symbol of this name, if something refers to it and no object or script defines it.
    public @Nullable LinkSymbol wanted(String name) {
        LinkSymbol symbol = symbols.get(name);
        return symbol != null && symbol.referenced && !symbol.isDefined() ? symbol : null;
    }

    public OutputFormat outputFormat() {
        return options.get(LinkOptions.OUTPUT_FORMAT)
                .orElse(script.format.orElse(OutputFormat.ELF));
    }

    public String entryName() {
        String option = options.get(LinkOptions.ENTRY);
        return !option.isEmpty() ? option : script.entry.isEmpty() ? "_start" : script.entry;
    }

    /// Adds an empty chunk for the linker to fill.
    public Generated generate(String name, int type, long flags, long alignment, long entrySize) {
        var chunk = new Generated(name, type, flags, alignment, entrySize);
        chunks.add(chunk);
        return chunk;
    }

    public @Nullable OutputSection outputSection(String name) {
        for (OutputSection section : outputSections) {
            if (section.name.equals(name)) {
                return section;
            }
        }
        return null;
    }

    /// The input sections that are loaded and have bytes of their own in the output.
    public List<InputSection> loadedSections() {
        var sections = new ArrayList<InputSection>();
        for (Chunk chunk : chunks) {
            if (chunk.live
                    && chunk.has(Elf.SHF_ALLOC)
                    && chunk instanceof InputSection section
                    && section.foldedInto == null) {
                sections.add(section);
            }
        }
        return sections;
    }

    /// Runs `action` on every item, on several threads if the link is large.
    public <T> void forEach(List<T> items, Consumer<T> action) {
        int threads = isLarge() ? threads() : 1;
        Parallel.forEach(items.size(), threads, () -> index -> action.accept(items.get(index)));
    }

    public boolean isLarge() {
        return inputBytes >= PARALLEL_INPUT_BYTES;
    }

    public int threads() {
        int threads = options.get(LinkOptions.THREADS);
        return threads > 0 ? threads : Runtime.getRuntime().availableProcessors();
    }

    public void warn(Location location, String message) {
        if (options.get(LinkOptions.FATAL_WARNINGS)) {
            error(location, message, "");
        } else {
            warnings.add(Diagnostic.warning(location, message));
        }
    }

    /// Notes an error. The pass goes on, to find others, until [#stopOnErrors].
    public void error(Location location, String message, String hint) {
        error(Diagnostic.error(location, message).withHint(hint));
    }

    public void error(Diagnostic error) {
        errors.add(error);
        if (errors.size() == MAX_ERRORS) {
            errors.add(Diagnostic.note(Location.NONE, "stopping after " + MAX_ERRORS + " errors"));
            stopOnErrors();
        }
    }

    public void stopOnErrors() {
        Cancellation.check();
        if (!errors.isEmpty()) {
            var all = new ArrayList<>(warnings);
            all.addAll(errors);
            throw new RivetException(all);
        }
    }
}
