package dev.rivet.linker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/// How to link: an immutable set of settings, each with a default.
///
/// ```
/// LinkOptions.DEFAULT.with(LinkOptions.GC_SECTIONS, true).plus(LinkOptions.WRAPPED, "malloc")
/// ```
public final class LinkOptions {
    public static final LinkOptions DEFAULT = new LinkOptions(new IdentityHashMap<>());

    /// `-o`: the name that the result goes by.
    public static final Setting<String> OUTPUT_NAME = new Setting<>("a.out");

    /// `-pie`, `-shared` and `-r`.
    public static final Setting<OutputKind> OUTPUT_KIND = new Setting<>(OutputKind.EXECUTABLE);

    /// `--oformat`; without it, a script's `OUTPUT_FORMAT` or else ELF.
    public static final Setting<Optional<OutputFormat>> OUTPUT_FORMAT =
            new Setting<>(Optional.empty());

    /// `-m`: 32 or 64, or 0 to follow the first object.
    public static final Setting<Integer> XLEN = new Setting<>(0);

    /// `-e`: a symbol or a number; without it, a script's `ENTRY` or else `_start`.
    public static final Setting<String> ENTRY = new Setting<>("");

    /// `-L`.
    public static final Setting<List<String>> LIBRARY_PATHS = new Setting<>(List.of());

    /// Whether `SEARCH_DIR` counts; `-nostdlib` says no.
    public static final Setting<Boolean> SCRIPT_PATHS = new Setting<>(true);

    /// `-dT`: the script to use unless another one has a `SECTIONS` command of its own.
    public static final Setting<Optional<Path>> DEFAULT_SCRIPT = new Setting<>(Optional.empty());

    /// `--sysroot`.
    public static final Setting<String> SYSROOT = new Setting<>("");

    /// `-u`: symbols to take from archives and to keep.
    public static final Setting<List<String>> UNDEFINED = new Setting<>(List.of());

    /// `--require-defined`.
    public static final Setting<List<String>> REQUIRED = new Setting<>(List.of());

    /// `--defsym`, each as `NAME=EXPRESSION`.
    public static final Setting<List<String>> DEFINITIONS = new Setting<>(List.of());

    /// `--wrap`.
    public static final Setting<List<String>> WRAPPED = new Setting<>(List.of());

    /// `-y`: symbols whose definitions and uses are listed.
    public static final Setting<List<String>> TRACED = new Setting<>(List.of());

    /// What an undefined symbol causes; by default an error, except in a shared object.
    public static final Setting<Optional<Unresolved>> UNRESOLVED = new Setting<>(Optional.empty());

    /// `--allow-multiple-definition`: the first one wins.
    public static final Setting<Boolean> MULTIPLE_DEFINITIONS = new Setting<>(false);

    /// `--warn-common`.
    public static final Setting<Boolean> WARN_COMMON = new Setting<>(false);

    /// `--fatal-warnings`.
    public static final Setting<Boolean> FATAL_WARNINGS = new Setting<>(false);

    /// `--gc-sections`.
    public static final Setting<Boolean> GC_SECTIONS = new Setting<>(false);

    /// `--icf`.
    public static final Setting<Folding> FOLDING = new Setting<>(Folding.NONE);

    /// The relaxations that are on; `--no-relax` leaves none.
    public static final Setting<Set<Relaxation>> RELAXATIONS =
            new Setting<>(Set.of(Relaxation.values()));

    /// Asked once for each site or group of sites that could shrink, in a fixed order, with its
    /// place and function. Those that it refuses stay long.
    public static final Setting<Optional<Predicate<String>>> RELAXED_SITES =
            new Setting<>(Optional.empty());

    /// `--section-start`, `-Ttext`, `-Tdata` and `-Tbss`.
    public static final Setting<List<SectionStart>> SECTION_STARTS = new Setting<>(List.of());

    /// `--image-base` and `-Ttext-segment`.
    public static final Setting<Optional<Long>> IMAGE_BASE = new Setting<>(Optional.empty());

    /// `-z max-page-size`.
    public static final Setting<Long> PAGE_SIZE = new Setting<>(4096L);

    /// Whether segments are aligned to pages; `-n` and `-N` say no.
    public static final Setting<Boolean> PAGED = new Setting<>(true);

    /// `-z separate-code`: no page of the file holds both code and anything else.
    public static final Setting<Boolean> SEPARATE_CODE = new Setting<>(false);

    /// `--sort-common`: common symbols in order of falling alignment.
    public static final Setting<Boolean> SORT_COMMON = new Setting<>(false);

    /// `-N`.
    public static final Setting<Boolean> WRITABLE_TEXT = new Setting<>(false);

    /// `--sort-section`: `name` or `alignment`.
    public static final Setting<String> SECTION_SORT = new Setting<>("");

    /// `--orphan-handling`.
    public static final Setting<Orphans> ORPHANS = new Setting<>(Orphans.PLACE);

    /// Whether sections that overlap are an error.
    public static final Setting<Boolean> CHECK_SECTIONS = new Setting<>(true);

    /// `--eh-frame-hdr`.
    public static final Setting<Boolean> EH_FRAME_HEADER = new Setting<>(false);

    /// `--build-id`: `sha1`, `md5`, `uuid` or `0x` and digits; empty for none.
    public static final Setting<String> BUILD_ID = new Setting<>("");

    /// `-S` and `-s`.
    public static final Setting<Strip> STRIP = new Setting<>(Strip.NONE);

    /// `-X`, `-x` and `--discard-none`.
    public static final Setting<Discard> DISCARD = new Setting<>(Discard.TEMPORARY);

    /// `--emit-relocs`.
    public static final Setting<Boolean> EMIT_RELOCATIONS = new Setting<>(false);

    /// `--compress-debug-sections`: an `ELFCOMPRESS_` number, or 0.
    public static final Setting<Integer> DEBUG_COMPRESSION = new Setting<>(0);

    /// `-z execstack` and `-z noexecstack`; without them, the objects' notes decide.
    public static final Setting<Optional<Boolean>> EXECUTABLE_STACK =
            new Setting<>(Optional.empty());

    /// `-z stack-size`.
    public static final Setting<Long> STACK_SIZE = new Setting<>(0L);

    /// `-z relro` and `-z norelro`.
    public static final Setting<Boolean> RELRO = new Setting<>(true);

    /// `--dynamic-linker`; the empty string stands for `--no-dynamic-linker`.
    public static final Setting<Optional<String>> INTERPRETER = new Setting<>(Optional.empty());

    /// `-soname`.
    public static final Setting<String> SONAME = new Setting<>("");

    /// `-rpath`.
    public static final Setting<List<String>> RUN_PATHS = new Setting<>(List.of());

    /// Whether `-rpath` gives `DT_RUNPATH` and not `DT_RPATH`.
    public static final Setting<Boolean> NEW_DYNAMIC_TAGS = new Setting<>(true);

    /// The `-z` keywords that only set a flag for the loader.
    public static final Setting<List<DynamicFlag>> DYNAMIC_FLAGS = new Setting<>(List.of());

    /// `-z notext`: the loader may patch read-only sections.
    public static final Setting<Boolean> TEXT_RELOCATIONS = new Setting<>(false);

    /// `-z nocopyreloc` says no.
    public static final Setting<Boolean> COPY_RELOCATIONS = new Setting<>(true);

    /// `--hash-style`.
    public static final Setting<HashStyle> HASH_STYLE = new Setting<>(HashStyle.BOTH);

    /// `-Bsymbolic` and `-Bsymbolic-functions`.
    public static final Setting<Symbolic> SYMBOLIC = new Setting<>(Symbolic.NONE);

    /// `--export-dynamic`.
    public static final Setting<Boolean> EXPORT_ALL = new Setting<>(false);

    /// `--export-dynamic-symbol` patterns.
    public static final Setting<List<String>> EXPORTED = new Setting<>(List.of());

    /// `--dynamic-list`.
    public static final Setting<List<Path>> DYNAMIC_LISTS = new Setting<>(List.of());

    /// `--version-script`.
    public static final Setting<List<Path>> VERSION_SCRIPTS = new Setting<>(List.of());

    /// Whether a version script may name a symbol that does not exist.
    public static final Setting<Boolean> UNDEFINED_VERSIONS = new Setting<>(true);

    /// `--exclude-libs`: archives whose symbols are not exported, or `ALL`.
    public static final Setting<List<String>> EXCLUDED_LIBRARIES = new Setting<>(List.of());

    /// `-init`.
    public static final Setting<String> INIT = new Setting<>("_init");

    /// `-fini`.
    public static final Setting<String> FINI = new Setting<>("_fini");

    /// `--threads`; 0 stands for one on each processor. The output does not depend on it.
    public static final Setting<Integer> THREADS = new Setting<>(0);

    /// What compiles LLVM bitcode. Without one, bitcode is an error.
    public static final Setting<Optional<CodeGenerator>> CODE_GENERATOR =
            new Setting<>(Optional.empty());

    /// Hears of each file before it is read, so also in a link that fails.
    public static final Setting<Consumer<Path>> READ_LISTENER = new Setting<>(_ -> {});

    /// One setting, whose values are of type `T`.
    public static final class Setting<T> {
        private final T fallback;

        private Setting(T fallback) {
            this.fallback = fallback;
        }
    }

    public enum OutputKind {
        EXECUTABLE,
        PIE,
        SHARED,
        RELOCATABLE
    }

    public enum OutputFormat {
        ELF,
        BINARY,
        IHEX;

        /// The format that GNU ld calls `name`.
        public static Optional<OutputFormat> named(String name) {
            return switch (name) {
                case "elf32-littleriscv", "elf64-littleriscv" -> Optional.of(ELF);
                case "binary" -> Optional.of(BINARY);
                case "ihex" -> Optional.of(IHEX);
                default -> Optional.empty();
            };
        }
    }

    public enum Unresolved {
        ERROR,
        WARN,
        IGNORE
    }

    public enum Folding {
        NONE,
        SAFE,
        ALL
    }

    public enum Orphans {
        PLACE,
        WARN,
        ERROR,
        DISCARD
    }

    public enum Strip {
        NONE,
        DEBUG,
        ALL
    }

    /// Which local symbols the output leaves out.
    public enum Discard {
        NONE,
        TEMPORARY,
        ALL
    }

    public enum HashStyle {
        SYSV,
        GNU,
        BOTH
    }

    public enum Symbolic {
        NONE,
        FUNCTIONS,
        ALL
    }

    public enum DynamicFlag {
        NOW,
        GLOBAL,
        NODELETE,
        INITFIRST,
        NODLOPEN,
        ORIGIN,
        INTERPOSE,
        NODEFAULTLIB
    }

    public record SectionStart(String section, long address) {}

    private final IdentityHashMap<Setting<?>, Object> values;

    private LinkOptions(IdentityHashMap<Setting<?>, Object> values) {
        this.values = values;
    }

    @SuppressWarnings("unchecked") // `with` stores only a T under a Setting<T>
    public <T> T get(Setting<T> setting) {
        return (T) values.getOrDefault(setting, setting.fallback);
    }

    /// These options with one setting changed.
    public <T> LinkOptions with(Setting<T> setting, T value) {
        var copy = new IdentityHashMap<>(values);
        copy.put(setting, value);
        return new LinkOptions(copy);
    }

    /// These options with `item` added to the end of a list.
    public <T> LinkOptions plus(Setting<List<T>> setting, T item) {
        var items = new ArrayList<>(get(setting));
        items.add(item);
        return with(setting, List.copyOf(items));
    }

    /// These options with all relaxation off.
    public LinkOptions withoutRelaxation() {
        return with(RELAXATIONS, Set.of());
    }
}
