package dev.rivet.cli.flags;

import dev.rivet.cli.console.Console;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.core.elf.Executable;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Libc;
import dev.rivet.driver.Rivet;
import dev.rivet.driver.cache.BuildCache;
import dev.rivet.driver.lto.Lto;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// The options of every command that builds a whole program.
public final class BuildFlags {
    private enum Switch {
        ON,
        OFF
    }

    private final CodegenFlags compile;
    private final ClangFlags clang;
    private final Supplier<Optional<Long>> threads;
    private final Supplier<Optional<Lto>> lto;
    private final Supplier<Optional<String>> cache;
    private final Supplier<Optional<Long>> cacheSize;
    private final Supplier<Optional<Switch>> relax;
    private final Supplier<Optional<Switch>> optimizer;
    private final Supplier<List<String>> scripts;
    private final Supplier<List<String>> folders;
    private final Supplier<List<String>> libraries;
    private final Supplier<List<String>> definitions;

    public BuildFlags(Options command) {
        Options options = command.section("Building");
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
                        "Run the passes of 'rivet opt' on the IR first (default: on).");
        options.shorthand(CodegenFlags::expand);
        options.shorthand(BuildFlags::expand);
        threads = CodegenFlags.threads(options);
        lto = options.choice("--lto", Lto.values(), "Optimise across modules (default: none).");
        cache =
                options.text(
                        "--cache",
                        "DIR|off",
                        "Keep compiled modules here, for later builds (default: the user's cache, for several files).");
        cacheSize =
                options.number(
                        "--cache-size",
                        0,
                        Long.MAX_VALUE,
                        "The most bytes that it may hold (default: 1 GiB).");
        scripts = options.list("-T", "FILE", "Use this linker script.");
        folders = options.list("-L", "DIR", "Look for libraries here.");
        libraries = options.list("-l", "NAME", "Link libNAME.a.");
        definitions = options.list("--defsym", "NAME=VALUE", "Define a symbol for the linker.");
        options.reads(scripts);
    }

    public List<String> scripts() {
        return scripts.get();
    }

    TuningFlags tuning() {
        return compile.tuning;
    }

    public BuildOptions get() {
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
        CompileOptions.Builder codegen = compile.builder();
        if (threads.get().isPresent()) {
            codegen.threads(threads.get().get().intValue());
        }
        return new BuildOptions(
                codegen.optimizer(optimizer.get().orElse(Switch.ON) == Switch.ON).build(),
                clang.libc(),
                relax.get().orElse(Switch.ON) == Switch.ON ? link : link.withoutRelaxation(),
                extra,
                clang.flags(),
                lto.get().orElse(Lto.NONE),
                cache("off"));
    }

    /// `options`, with the user's cache if there are several files and nothing was said of one.
    BuildOptions forFiles(BuildOptions options, int count) {
        return count > 1 ? options.withCache(cache("")) : options;
    }

    private @Nullable BuildCache cache(String fallback) {
        return LinkTimeFlags.cache(
                cache.get().orElse(fallback), cacheSize.get().orElse(BuildCache.DEFAULT_MAX_BYTES));
    }

    private static String expand(String word) {
        return switch (word) {
            case "--relax" -> "--relaxation=on";
            case "--no-relax" -> "--relaxation=off";
            default -> word;
        };
    }

    public Executable build(Rivet rivet, List<String> files, Console console) {
        return rivet.build(console.inputs(files), forFiles(get(), files.size()));
    }
}
