package dev.rivet.cli.flags;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Isa;
import dev.rivet.driver.cache.BuildCache;
import dev.rivet.driver.lto.Lto;
import dev.rivet.driver.lto.ModuleCompiler;
import dev.rivet.linker.LinkArguments;
import dev.rivet.linker.LinkOptions;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// How `rivet ld` compiles bitcode. Compiler drivers pass many options for LLVM's own plugin, and
/// those that mean nothing here are ignored.
public final class LinkTimeFlags {
    private final CompileOptions.Builder compile = CompileOptions.builder().functionSections(true);
    private Lto lto = Lto.FAT;
    private boolean isAskedFor;
    private @Nullable Isa isa;
    private String cpu = "";
    private String features = "";
    private String cache = "";
    private long cacheSize = BuildCache.DEFAULT_MAX_BYTES;

    private LinkTimeFlags() {}

    /// The link's options, with a code generator.
    public static LinkOptions apply(LinkArguments arguments) {
        var flags = new LinkTimeFlags();
        for (String option : arguments.generatorOptions()) {
            int equals = option.indexOf('=');
            String name =
                    option.substring(
                            option.startsWith("-") ? 1 : 0, equals < 0 ? option.length() : equals);
            flags.take(name, option.substring(equals + 1));
        }
        int threads = arguments.options().get(LinkOptions.THREADS);
        if (threads > 0) {
            flags.compile.threads(threads);
        }
        flags.compile.target(new TargetChoice(flags.isa, null, flags.cpu, flags.features, 0));
        var compiler =
                new ModuleCompiler(
                        flags.compile.build(),
                        flags.lto,
                        flags.isAskedFor,
                        cache(flags.cache, flags.cacheSize));
        return arguments.options().with(LinkOptions.CODE_GENERATOR, Optional.of(compiler));
    }

    /// @param folder `off`, or empty for the user's own
    static @Nullable BuildCache cache(String folder, long maxBytes) {
        return folder.equals("off")
                ? null
                : new BuildCache(
                        folder.isEmpty() ? BuildCache.defaultFolder() : Path.of(folder), maxBytes);
    }

    private void take(String name, String value) {
        switch (name) {
            case "O0" -> compile.level(OptLevel.O0);
            case "O1" -> compile.level(OptLevel.O1);
            case "O2" -> compile.level(OptLevel.O2);
            case "O3" -> compile.level(OptLevel.O3);
            case "Os" -> compile.level(OptLevel.OS);
            case "Oz" -> compile.level(OptLevel.OZ);
            case "thinlto" -> lto = isAskedFor ? lto : Lto.THIN;
            case "lto" -> {
                lto = mode(value);
                isAskedFor = true;
            }
            case "march" -> isa = Isa.parse(value);
            case "mcpu" -> cpu = value;
            case "mattr" -> features = value;
            case "data-sections" -> compile.dataSections(!value.equals("0"));
            case "cache", "cache-dir" -> cache = value;
            case "cache-size" -> cacheSize = LinkArguments.number("--cache-size", value);
            default -> {}
        }
    }

    private static Lto mode(String value) {
        return switch (value) {
            case "fat", "full" -> Lto.FAT;
            case "thin" -> Lto.THIN;
            case "none" -> Lto.NONE;
            default ->
                    throw new RivetException(
                            Location.NONE,
                            "'--lto=" + value + "' is not known",
                            "choose fat, thin or none");
        };
    }
}
