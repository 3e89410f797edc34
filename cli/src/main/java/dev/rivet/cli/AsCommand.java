package dev.rivet.cli;

import dev.rivet.assembler.Assembler;
import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/// `rivet as`: GNU as's job, with the flags that gcc and clang pass to it.
final class AsCommand extends Command {
    private enum Compression {
        NONE(0),
        ZLIB(Elf.ELFCOMPRESS_ZLIB),
        ZSTD(Elf.ELFCOMPRESS_ZSTD);
        final int format;

        Compression(int format) {
            this.format = format;
        }
    }

    /// These ask for what rivet does anyway, or only concern checks and listings.
    private static final Set<String> NO_EFFECT =
            Set.of(
                    "--traditional-format",
                    "-mlittle-endian",
                    "-EL",
                    "-mcsr-check",
                    "-mno-csr-check",
                    "--warn",
                    "-v");

    private final Supplier<List<String>> files =
            options.operands(
                    "FILE", "0..*", "The sources, read as one text (default: standard input).");
    private final Supplier<Optional<String>> output =
            options.text("-o", "OUT", "Write the object here (default: a.out).");
    private final Supplier<Optional<String>> march =
            options.text("-march", "ISA", "The ISA (default: the file's, or rv64gc).");
    private final Supplier<Optional<String>> abi =
            options.text("-mabi", "ABI", "The ABI (default: the ISA's).");
    private final Supplier<Optional<String>> isaSpec =
            options.text(
                    "-misa-spec",
                    "VERSION",
                    "After 2.2, CSRs need Zicsr and fence.i needs Zifencei.");
    private final Supplier<Boolean> noRelax =
            options.flag(
                    "-mno-relax", "Do not let the linker shorten the code (undone by -mrelax).");
    private final Supplier<Boolean> pic =
            options.flag("-fpic -fPIC", "Make 'la' go through the GOT (undone by -fno-pic).");
    private final Supplier<List<String>> folders =
            options.list("-I", "DIR", "Look for included files here.");
    private final Supplier<List<String>> definitions =
            options.list("--defsym", "NAME=N", "Set a symbol before the first line.");
    private final Supplier<Boolean> debug =
            options.flag("-g --gen-debug", "Describe the assembly source to debuggers.");
    private final Supplier<Optional<Long>> dwarfVersion =
            options.number(
                    "--gdwarf", 2, 5, "As -g, in this DWARF version; also written --gdwarf-N.");
    private final Supplier<Optional<Long>> cieVersion =
            options.value(
                    "--gdwarf-cie-version",
                    "1|3",
                    "The format of unwind tables (default: 1).",
                    AsCommand::cieVersion);
    private final Supplier<Optional<Compression>> compression =
            options.choice(
                    "--compress-debug-sections",
                    Compression.values(),
                    "Compress the debugging sections.");
    private final Supplier<Boolean> noArchAttribute =
            options.flag("-mno-arch-attr", "Do not record the ISA (undone by -march-attr).");
    private final Supplier<Boolean> noExecStack =
            options.flag("--noexecstack", "Mark the stack as not executable.");
    private final Supplier<Boolean> noWarnings = options.flag("-W --no-warn", "Print no warnings.");
    private final Supplier<Boolean> fatalWarnings =
            options.flag("--fatal-warnings", "Treat warnings as errors.");

    AsCommand() {
        options.examples(
                "rivet as -march=rv32imac start.s -o start.o", "rivet as -g main.s -o main.o");
    }

    @Override
    List<String> prepare(List<String> arguments) {
        var words = new ArrayList<String>();
        for (String word : arguments) {
            switch (word) {
                case "-mrelax" -> words.removeIf("-mno-relax"::equals);
                case "-fno-pic" -> words.removeIf("-fpic"::equalsIgnoreCase);
                case "-march-attr" -> words.removeIf("-mno-arch-attr"::equals);
                case "--gdwarf2", "-gdwarf2" -> words.add("--gdwarf=2");
                case "--compress-debug-sections", "--compress-debug-sections=zlib-gabi" ->
                        words.add("--compress-debug-sections=zlib");
                case "--nocompress-debug-sections" -> words.add("--compress-debug-sections=none");
                case "-defsym" -> words.add("--defsym");
                default -> {
                    if (!NO_EFFECT.contains(word) && !word.startsWith("-mpriv-spec=")) {
                        words.add(
                                isDwarfVersion(word)
                                        ? "--gdwarf=" + word.charAt(word.length() - 1)
                                        : word);
                    }
                }
            }
        }
        return words;
    }

    /// `--gdwarf-5`, with one dash or two.
    private static boolean isDwarfVersion(String word) {
        int start = word.startsWith("--") ? 1 : 0;
        return word.startsWith("-gdwarf-", start) && word.length() == start + "-gdwarf-5".length();
    }

    private static long cieVersion(String text) {
        if (!text.equals("1") && !text.equals("3")) {
            throw new IllegalArgumentException("give 1 or 3");
        }
        return Long.parseLong(text);
    }

    private static Isa parseIsa(String text) {
        if (!text.equals(text.toLowerCase(Locale.ROOT))) {
            throw new RivetException(
                    Location.NONE, "the ISA string '" + text + "' must be in lower case");
        }
        return Isa.parseWithVendors(text);
    }

    @Override
    int run(Console console) {
        List<String> names = files.get().isEmpty() ? List.of(Console.STANDARD) : files.get();
        Output object = console.output(output.get().orElse("a.out"), names);
        var sources = new ArrayList<SourceFile>();
        names.forEach(name -> sources.add(console.source(name)));
        if (noExecStack.get()) {
            sources.add(SourceFile.of("--noexecstack", ".section .note.GNU-stack"));
        }
        var warnings = new ArrayList<Diagnostic>();
        ObjectFile assembled = Assembler.assemble(sources, settings(console), warnings::add);
        if (fatalWarnings.get()
                && warnings.stream().anyMatch(w -> w.severity() == Diagnostic.Severity.WARNING)) {
            warnings.add(Diagnostic.error(Location.NONE, "--fatal-warnings makes warnings errors"));
            throw new RivetException(warnings);
        }
        console.report(noWarnings.get() ? List.of() : warnings);
        object.write(assembled.bytes());
        return 0;
    }

    private AssemblerOptions settings(Console console) {
        var includes = new ArrayList<Path>();
        folders.get().forEach(folder -> includes.add(Path.of(folder)));
        Optional<Isa> isa = march.get().map(AsCommand::parseIsa);
        if (isa.isPresent()
                && isa.get().is64()
                && isa.get().has(Extension.E)
                && abi.get().isEmpty()) {
            throw new RivetException(
                    Location.NONE, "the psABI has no ABI for RV64E", "for LLVM's, add -mabi=lp64e");
        }
        if (isaSpec.get().orElse("").equals("2.2")) {
            isa = isa.map(given -> given.with(Extension.ZICSR, Extension.ZIFENCEI));
        }
        return new AssemblerOptions(
                isa.orElse(null),
                abi.get().map(Abi::parse).orElse(null),
                !noRelax.get(),
                pic.get(),
                includes,
                console.includes(),
                debug.get() || dwarfVersion.get().isPresent(),
                dwarfVersion
                        .get()
                        .map(Long::intValue)
                        .orElse(AssemblerOptions.DEFAULT_DWARF_VERSION),
                definedSymbols(),
                !isaSpec.get().orElse("2.2").equals("2.2"),
                new AssemblerOptions.Format(
                        compression.get().orElse(Compression.NONE).format,
                        cieVersion.get().orElse(1L).intValue(),
                        !noArchAttribute.get()));
    }

    private Map<String, Long> definedSymbols() {
        var values = new LinkedHashMap<String, Long>();
        for (String definition : definitions.get()) {
            int equals = definition.indexOf('=');
            try {
                values.put(
                        definition.substring(0, equals),
                        Long.decode(definition.substring(equals + 1)));
            } catch (NumberFormatException | IndexOutOfBoundsException _) {
                throw new RivetException(
                        Location.NONE,
                        "bad value '" + definition + "' for --defsym",
                        "write NAME=NUMBER");
            }
        }
        return values;
    }
}
