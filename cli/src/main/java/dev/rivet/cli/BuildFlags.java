package dev.rivet.cli;

import dev.rivet.core.elf.Executable;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Libc;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// The options of every command that builds a whole program.
final class BuildFlags {
    private enum Switch {
        ON,
        OFF
    }

    private final CodegenFlags compile;
    private final ClangFlags clang;
    private final Supplier<Optional<Switch>> relax;
    private final Supplier<Optional<Switch>> optimizer;
    private final Supplier<List<String>> scripts;
    private final Supplier<List<String>> folders;
    private final Supplier<List<String>> libraries;
    private final Supplier<List<String>> definitions;

    BuildFlags(Options options) {
        compile = new CodegenFlags(options);
        clang = new ClangFlags(options);
        relax =
                options.choice(
                        "--relaxation",
                        Switch.values(),
                        "Let the linker shorten code (default: on). Also --no-relax.");
        optimizer =
                options.choice(
                        "--opt",
                        Switch.values(),
                        "Run the passes of 'rivet opt' on the IR first (default: off).");
        options.shorthand(CodegenFlags::expand);
        options.shorthand(BuildFlags::expand);
        scripts = options.list("-T", "FILE", "Use this linker script.");
        folders = options.list("-L", "DIR", "Look for libraries here.");
        libraries = options.list("-l", "NAME", "Link libNAME.a.");
        definitions = options.list("--defsym", "NAME=VALUE", "Define a symbol for the linker.");
    }

    TuningFlags tuning() {
        return compile.tuning;
    }

    BuildOptions get() {
        LinkOptions link =
                LinkOptions.DEFAULT
                        .with(LinkOptions.LIBRARY_PATHS, folders.get())
                        .with(LinkOptions.DEFINITIONS, definitions.get());
        var extra = new ArrayList<LinkInput>();
        for (String script : scripts.get()) {
            extra.add(LinkInput.script(Path.of(script)));
        }
        for (String library : libraries.get()) {
            // Every C library here comes with these two.
            if (clang.libc() == Libc.NONE || !(library.equals("c") || library.equals("m"))) {
                extra.add(LinkInput.staticLibrary(library));
            }
        }
        return new BuildOptions(
                compile.builder()
                        .optimizer(optimizer.get().orElse(Switch.OFF) == Switch.ON)
                        .build(),
                clang.libc(),
                relax.get().orElse(Switch.ON) == Switch.ON ? link : link.withoutRelaxation(),
                extra,
                clang.flags());
    }

    private static String expand(String word) {
        return switch (word) {
            case "--relax" -> "--relaxation=on";
            case "--no-relax" -> "--relaxation=off";
            default -> word;
        };
    }

    Executable build(List<String> files, Console console) {
        return console.rivet().build(console.inputs(files), get());
    }
}
