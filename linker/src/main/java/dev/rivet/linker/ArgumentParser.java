package dev.rivet.linker;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Elf;
import dev.rivet.linker.LinkArguments.Listing;
import dev.rivet.linker.LinkOptions.Discard;
import dev.rivet.linker.LinkOptions.DynamicFlag;
import dev.rivet.linker.LinkOptions.Folding;
import dev.rivet.linker.LinkOptions.HashStyle;
import dev.rivet.linker.LinkOptions.OutputFormat;
import dev.rivet.linker.LinkOptions.OutputKind;
import dev.rivet.linker.LinkOptions.SectionStart;
import dev.rivet.linker.LinkOptions.Setting;
import dev.rivet.linker.LinkOptions.Strip;
import dev.rivet.linker.LinkOptions.Symbolic;
import dev.rivet.linker.LinkOptions.Unresolved;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/// Gives each of GNU ld's options its meaning.
final class ArgumentParser {
    /// Options that ask for what rivet does anyway, or that cannot change its output.
    private static final Set<String> NO_EFFECT =
            Set.of(
                    "(",
                    ")",
                    "start-group",
                    "end-group",
                    "EL",
                    "g",
                    "Qy",
                    "allow-shlib-undefined",
                    "no-copy-dt-needed-entries",
                    "no-add-needed",
                    "demangle",
                    "no-demangle",
                    "warn-once",
                    "warn-section-align",
                    "warn-textrel",
                    "warn-shared-textrel",
                    "no-keep-memory",
                    "reduce-memory-overheads",
                    "warn-rwx-segments",
                    "no-warn-rwx-segments",
                    "warn-execstack",
                    "no-warn-execstack",
                    "color-diagnostics",
                    "no-color-diagnostics",
                    "rosegment",
                    "no-warn-search-mismatch",
                    "no-print-gc-sections",
                    "no-print-icf-sections");

    private final OptionScanner in;
    private final List<LinkInput> inputs = new ArrayList<>();
    private final Map<Listing, String> listings = new EnumMap<>(Listing.class);
    private final Deque<LinkInput.Mode> savedModes = new ArrayDeque<>();
    private final Set<Relaxation> relaxations = EnumSet.allOf(Relaxation.class);
    private final List<String> generatorOptions = new ArrayList<>();
    private LinkOptions options = LinkOptions.DEFAULT;
    private LinkInput.Mode mode = LinkInput.Mode.DEFAULT;
    private boolean relaxes = true;
    private boolean rawData;
    private boolean hasScript;

    ArgumentParser(List<String> arguments) {
        in = new OptionScanner(arguments);
    }

    LinkArguments parse() {
        in.scan(this::addFile, this::longOption);
        set(LinkOptions.RELAXATIONS, relaxes ? relaxations : Set.of());
        return new LinkArguments(
                List.copyOf(inputs),
                options,
                List.copyOf(generatorOptions),
                Collections.unmodifiableMap(listings));
    }

    private void addFile(String name) {
        Path path = Path.of(name);
        addInput(rawData ? new LinkInput.RawData(path) : new LinkInput.File(path));
    }

    private boolean longOption(String name) {
        if (withValue(name) || withOptionalValue(name)) {
            return true;
        }
        return in.attached() == null
                && (NO_EFFECT.contains(name)
                        || inputFlag(name)
                        || outputFlag(name)
                        || dynamicFlag(name)
                        || listingFlag(name)
                        || relaxFlag(name));
    }

    private boolean withValue(String name) {
        switch (name) {
            case "output" -> set(LinkOptions.OUTPUT_NAME, in.value());
            case "library" -> addInput(new LinkInput.Library(in.value()));
            case "library-path" -> add(LinkOptions.LIBRARY_PATHS, in.value());
            case "script" -> {
                addInput(new LinkInput.ScriptFile(Path.of(in.value())));
                hasScript = true;
            }
            case "dT", "default-script" ->
                    set(LinkOptions.DEFAULT_SCRIPT, Optional.of(Path.of(in.value())));
            case "format" ->
                    rawData =
                            in.oneOf(
                                            "binary",
                                            "default",
                                            "elf",
                                            "elf32-littleriscv",
                                            "elf64-littleriscv")
                                    .equals("binary");
            case "just-symbols" -> justSymbols(Path.of(in.value()));
            case "sysroot" -> set(LinkOptions.SYSROOT, in.value());
            case "entry" -> set(LinkOptions.ENTRY, in.value());
            case "undefined" -> add(LinkOptions.UNDEFINED, in.value());
            case "require-defined" -> add(LinkOptions.REQUIRED, in.value());
            case "defsym" -> define(in.value());
            case "wrap" -> add(LinkOptions.WRAPPED, in.value());
            case "trace-symbol" -> add(LinkOptions.TRACED, in.value());
            case "m" -> set(LinkOptions.XLEN, emulation(in.value()));
            case "z" -> keyword(in.value());
            case "icf" -> set(LinkOptions.FOLDING, in.choice(Folding.values()));
            case "hash-style" -> set(LinkOptions.HASH_STYLE, in.choice(HashStyle.values()));
            case "orphan-handling" ->
                    set(LinkOptions.ORPHANS, in.choice(LinkOptions.Orphans.values()));
            case "sort-section" -> set(LinkOptions.SECTION_SORT, in.oneOf("name", "alignment"));
            case "unresolved-symbols" -> unresolved();
            case "oformat" -> outputFormat(in.value());
            case "compress-debug-sections" -> compression();
            case "Ttext", "Tdata", "Tbss" -> startSection("." + name.substring(1), in.value());
            case "section-start" -> startSection(in.value());
            case "Ttext-segment" ->
                    set(LinkOptions.IMAGE_BASE, Optional.of(in.hexadecimal(in.value())));
            case "image-base" -> set(LinkOptions.IMAGE_BASE, Optional.of(in.number(in.value())));
            case "dynamic-linker" -> set(LinkOptions.INTERPRETER, Optional.of(in.value()));
            case "soname" -> set(LinkOptions.SONAME, in.value());
            case "rpath" -> add(LinkOptions.RUN_PATHS, in.value());
            case "init" -> set(LinkOptions.INIT, in.value());
            case "fini" -> set(LinkOptions.FINI, in.value());
            case "export-dynamic-symbol" -> add(LinkOptions.EXPORTED, in.value());
            case "dynamic-list" -> add(LinkOptions.DYNAMIC_LISTS, Path.of(in.value()));
            case "version-script" -> add(LinkOptions.VERSION_SCRIPTS, Path.of(in.value()));
            case "exclude-libs" -> {
                for (String library : in.value().split("[,:]", -1)) {
                    add(LinkOptions.EXCLUDED_LIBRARIES, library);
                }
            }
            case "threads" -> set(LinkOptions.THREADS, Math.clamp(in.number(in.value()), 1, 256));
            case "Map" -> listings.put(Listing.MAP, in.value());
            case "dependency-file" -> listings.put(Listing.DEPENDENCIES, in.value());
            case "plugin-opt" -> generatorOptions.add(in.value());
            case "lto", "cache", "cache-size", "march", "mattr", "mcpu" ->
                    generatorOptions.add(name + "=" + in.value());
            case "thinlto-cache-dir" -> generatorOptions.add("cache=" + in.value());
            case "lto-O0", "lto-O1", "lto-O2", "lto-O3", "lto-Os", "lto-Oz" ->
                    generatorOptions.add(name.substring("lto-".length()));
            // Objects that need GCC's plugin are refused when they are met.
            case "plugin", "mllvm", "rpath-link", "O", "gpsize", "flavor" -> in.value();
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean withOptionalValue(String name) {
        String attached = in.attached();
        switch (name) {
            case "build-id" -> {
                String style =
                        attached == null || attached.equals("tree") || attached.equals("fast")
                                ? "sha1"
                                : attached;
                set(LinkOptions.BUILD_ID, style.equals("none") ? "" : style);
            }
            case "sort-common" -> {
                if (attached != null) {
                    in.oneOf("descending");
                }
                set(LinkOptions.SORT_COMMON, true);
            }
            case "relax-report" ->
                    listings.put(
                            Listing.RELAX_REPORT,
                            attached == null ? LinkArguments.STANDARD_OUTPUT : attached);
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean inputFlag(String name) {
        switch (name) {
            case "whole-archive", "no-whole-archive" ->
                    mode = new LinkInput.Mode(isOn(name), mode.asNeeded(), mode.staticOnly());
            case "as-needed", "no-as-needed" ->
                    mode = new LinkInput.Mode(mode.wholeArchive(), isOn(name), mode.staticOnly());
            case "static", "Bstatic", "dn", "non_shared" ->
                    mode = new LinkInput.Mode(mode.wholeArchive(), mode.asNeeded(), true);
            case "Bdynamic", "dy", "call_shared" ->
                    mode = new LinkInput.Mode(mode.wholeArchive(), mode.asNeeded(), false);
            case "push-state" -> savedModes.push(mode);
            case "pop-state" -> {
                if (savedModes.isEmpty()) {
                    throw new RivetException(Location.NONE, "--pop-state has no --push-state");
                }
                mode = savedModes.pop();
            }
            case "nostdlib" -> set(LinkOptions.SCRIPT_PATHS, false);
            case "no-undefined", "error-unresolved-symbols" ->
                    set(LinkOptions.UNRESOLVED, Optional.of(Unresolved.ERROR));
            case "warn-unresolved-symbols" ->
                    set(LinkOptions.UNRESOLVED, Optional.of(Unresolved.WARN));
            case "allow-multiple-definition" -> set(LinkOptions.MULTIPLE_DEFINITIONS, true);
            case "warn-common" -> set(LinkOptions.WARN_COMMON, true);
            case "fatal-warnings", "no-fatal-warnings" ->
                    set(LinkOptions.FATAL_WARNINGS, isOn(name));
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean outputFlag(String name) {
        switch (name) {
            case "pie", "pic-executable" -> set(LinkOptions.OUTPUT_KIND, OutputKind.PIE);
            case "no-pie" -> {
                if (options.get(LinkOptions.OUTPUT_KIND) == OutputKind.PIE) {
                    set(LinkOptions.OUTPUT_KIND, OutputKind.EXECUTABLE);
                }
            }
            case "shared", "Bshareable" -> set(LinkOptions.OUTPUT_KIND, OutputKind.SHARED);
            case "r", "i", "relocatable" -> set(LinkOptions.OUTPUT_KIND, OutputKind.RELOCATABLE);
            case "gc-sections", "no-gc-sections" -> set(LinkOptions.GC_SECTIONS, isOn(name));
            case "eh-frame-hdr", "no-eh-frame-hdr" -> set(LinkOptions.EH_FRAME_HEADER, isOn(name));
            case "check-sections", "no-check-sections" ->
                    set(LinkOptions.CHECK_SECTIONS, isOn(name));
            case "s", "strip-all" -> set(LinkOptions.STRIP, Strip.ALL);
            case "S", "strip-debug" -> {
                if (options.get(LinkOptions.STRIP) == Strip.NONE) {
                    set(LinkOptions.STRIP, Strip.DEBUG);
                }
            }
            case "x", "discard-all" -> set(LinkOptions.DISCARD, Discard.ALL);
            case "X", "discard-locals" -> set(LinkOptions.DISCARD, Discard.TEMPORARY);
            case "discard-none" -> set(LinkOptions.DISCARD, Discard.NONE);
            case "q", "emit-relocs" -> set(LinkOptions.EMIT_RELOCATIONS, true);
            case "n", "nmagic", "N", "omagic" -> {
                set(LinkOptions.PAGED, false);
                set(LinkOptions.WRITABLE_TEXT, name.equals("N") || name.equals("omagic"));
                inputFlag("static");
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean dynamicFlag(String name) {
        switch (name) {
            case "E", "export-dynamic", "no-export-dynamic" ->
                    set(LinkOptions.EXPORT_ALL, isOn(name));
            case "no-dynamic-linker" -> set(LinkOptions.INTERPRETER, Optional.of(""));
            case "Bsymbolic" -> set(LinkOptions.SYMBOLIC, Symbolic.ALL);
            case "Bsymbolic-functions" -> set(LinkOptions.SYMBOLIC, Symbolic.FUNCTIONS);
            case "Bno-symbolic" -> set(LinkOptions.SYMBOLIC, Symbolic.NONE);
            case "enable-new-dtags" -> set(LinkOptions.NEW_DYNAMIC_TAGS, true);
            case "disable-new-dtags" -> set(LinkOptions.NEW_DYNAMIC_TAGS, false);
            case "undefined-version", "no-undefined-version" ->
                    set(LinkOptions.UNDEFINED_VERSIONS, isOn(name));
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean listingFlag(String name) {
        Listing listing =
                switch (name) {
                    case "M", "print-map" -> Listing.MAP;
                    case "print-memory-usage" -> Listing.MEMORY_USAGE;
                    case "print-gc-sections" -> Listing.COLLECTED;
                    case "print-icf-sections" -> Listing.FOLDED;
                    case "cref" -> Listing.CROSS_REFERENCE;
                    case "t", "trace" -> Listing.OBJECTS;
                    case "v", "V" -> Listing.VERSION;
                    case "version" -> Listing.VERSION_ONLY;
                    case "help" -> Listing.HELP;
                    case "verbose" -> Listing.SCRIPT;
                    default -> null;
                };
        if (listing != null) {
            listings.put(listing, LinkArguments.STANDARD_OUTPUT);
        }
        return listing != null;
    }

    private boolean relaxFlag(String name) {
        String positive = name.startsWith("no-") ? name.substring("no-".length()) : name;
        if (positive.equals("relax")) {
            relaxes = isOn(name);
            return true;
        }
        for (Relaxation kind : Relaxation.values()) {
            if (positive.equals("relax-" + kind.spelling())) {
                relaxations.remove(kind);
                if (isOn(name)) {
                    relaxations.add(kind);
                }
                return true;
            }
        }
        return false;
    }

    /// `-z KEYWORD`.
    private void keyword(String text) {
        int equals = text.indexOf('=');
        String number = text.substring(equals + 1);
        switch (equals < 0 ? text : text.substring(0, equals + 1)) {
            case "relro", "norelro" -> set(LinkOptions.RELRO, isOn(text));
            case "execstack", "noexecstack" ->
                    set(LinkOptions.EXECUTABLE_STACK, Optional.of(isOn(text)));
            case "text" -> set(LinkOptions.TEXT_RELOCATIONS, false);
            case "notext", "textoff" -> set(LinkOptions.TEXT_RELOCATIONS, true);
            case "copyreloc", "nocopyreloc" -> set(LinkOptions.COPY_RELOCATIONS, isOn(text));
            case "defs" -> inputFlag("no-undefined");
            case "undefs" -> set(LinkOptions.UNRESOLVED, Optional.of(Unresolved.IGNORE));
            case "muldefs" -> inputFlag("allow-multiple-definition");
            case "stack-size=" -> set(LinkOptions.STACK_SIZE, LinkArguments.number(text, number));
            case "max-page-size=" -> set(LinkOptions.PAGE_SIZE, pageSize(number));
            // Read-only data always ends at a boundary of the largest page, which suits smaller
            // ones.
            case "common-page-size=" -> pageSize(number);
            case "lazy" -> {
                var flags = new ArrayList<>(options.get(LinkOptions.DYNAMIC_FLAGS));
                flags.removeIf(flag -> flag == DynamicFlag.NOW);
                set(LinkOptions.DYNAMIC_FLAGS, flags);
            }
            case "now",
                    "global",
                    "nodelete",
                    "initfirst",
                    "nodlopen",
                    "origin",
                    "interpose",
                    "nodefaultlib" ->
                    add(
                            LinkOptions.DYNAMIC_FLAGS,
                            DynamicFlag.valueOf(text.toUpperCase(Locale.ROOT)));
            case "separate-code", "noseparate-code" -> set(LinkOptions.SEPARATE_CODE, isOn(text));
            case "combreloc", "nostart-stop-gc", "nopack-relative-relocs" -> {}
            default ->
                    throw new RivetException(
                            Location.NONE, "unknown or unsupported option '-z " + text + "'");
        }
    }

    private long pageSize(String text) {
        long size = in.number(text);
        if (Long.bitCount(size) != 1 || size < 16 || size > 1 << 30) {
            throw in.badValue(text, "give a power of two from 16 to 2^30");
        }
        return size;
    }

    private int emulation(String name) {
        if (!name.startsWith("elf32lriscv") && !name.startsWith("elf64lriscv")) {
            throw OptionScanner.badValue("-m", name, "give elf32lriscv or elf64lriscv");
        }
        return name.startsWith("elf32") ? 32 : 64;
    }

    /// Every script sees the symbol. If the option follows one, it also has the last word.
    private void define(String definition) {
        add(LinkOptions.DEFINITIONS, definition);
        if (hasScript) {
            addInput(new LinkInput.Script(SourceFile.of("--defsym", definition + ";")));
        }
    }

    /// For a folder, `-R` means `-rpath`.
    private void justSymbols(Path path) {
        if (Files.isDirectory(path)) {
            add(LinkOptions.RUN_PATHS, path.toString());
        } else {
            addInput(new LinkInput.Symbols(path));
        }
    }

    private void unresolved() {
        String policy =
                in.oneOf(
                        "ignore-all",
                        "ignore-in-object-files",
                        "ignore-in-shared-libs",
                        "report-all");
        boolean ignores = policy.equals("ignore-all") || policy.endsWith("files");
        set(LinkOptions.UNRESOLVED, Optional.of(ignores ? Unresolved.IGNORE : Unresolved.ERROR));
    }

    private void outputFormat(String name) {
        if (OutputFormat.named(name).isEmpty()) {
            throw in.badValue(name, "give binary, ihex, elf32-littleriscv or elf64-littleriscv");
        }
        set(LinkOptions.OUTPUT_FORMAT, OutputFormat.named(name));
    }

    private void compression() {
        set(
                LinkOptions.DEBUG_COMPRESSION,
                switch (in.oneOf("none", "zlib", "zlib-gabi", "zstd")) {
                    case "none" -> 0;
                    case "zstd" -> Elf.ELFCOMPRESS_ZSTD;
                    default -> Elf.ELFCOMPRESS_ZLIB;
                });
    }

    private void startSection(String assignment) {
        int equals = assignment.indexOf('=');
        if (equals <= 0) {
            throw in.badValue(assignment, "give SECTION=ADDRESS");
        }
        startSection(assignment.substring(0, equals), assignment.substring(equals + 1));
    }

    private void startSection(String section, String address) {
        add(LinkOptions.SECTION_STARTS, new SectionStart(section, in.hexadecimal(address)));
    }

    private static boolean isOn(String name) {
        return !name.startsWith("no");
    }

    private void addInput(LinkInput.Source source) {
        inputs.add(new LinkInput(source, mode));
    }

    private <T> void set(Setting<T> setting, T value) {
        options = options.with(setting, value);
    }

    private <T> void add(Setting<List<T>> setting, T item) {
        options = options.plus(setting, item);
    }
}
