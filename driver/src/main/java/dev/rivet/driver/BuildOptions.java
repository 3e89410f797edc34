package dev.rivet.driver;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.core.isa.Isa;
import dev.rivet.driver.cache.BuildCache;
import dev.rivet.driver.lto.Lto;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How to build a program. Start from [#DEFAULT]: `-O2` with libc-stubs, for the target that the
/// input names, or else rv64gc.
///
/// @param compile its target holds for assembly and C too
/// @param libraries what `-l` and `-T` add to the link
/// @param clangFlags further flags for C and C++, such as `-I` and `-D`
/// @param lto other than `NONE`, it also takes the bitcode that objects have in `.llvmbc`
/// @param cache where to keep what IR was compiled to, if anywhere
public record BuildOptions(
        CompileOptions compile,
        Libc libc,
        LinkOptions link,
        List<LinkInput> libraries,
        List<String> clangFlags,
        Lto lto,
        @Nullable BuildCache cache) {
    public static final BuildOptions DEFAULT =
            new BuildOptions(
                    CompileOptions.DEFAULT, Libc.STUBS, LinkOptions.DEFAULT, List.of(), List.of());

    public BuildOptions {
        libraries = List.copyOf(libraries);
        clangFlags = List.copyOf(clangFlags);
    }

    /// Without link-time optimisation or a cache.
    public BuildOptions(
            CompileOptions compile,
            Libc libc,
            LinkOptions link,
            List<LinkInput> libraries,
            List<String> clangFlags) {
        this(compile, libc, link, libraries, clangFlags, Lto.NONE, null);
    }

    public BuildOptions withLto(Lto lto) {
        return new BuildOptions(compile, libc, link, libraries, clangFlags, lto, cache);
    }

    public BuildOptions withCache(@Nullable BuildCache cache) {
        return new BuildOptions(compile, libc, link, libraries, clangFlags, lto, cache);
    }

    /// For an ISA string such as `rv32imac`. The ABI is the input's, or else the ISA's default.
    public BuildOptions withMarch(String march) {
        return withTarget(new TargetChoice(Isa.parse(march), null, "", "", 0));
    }

    public BuildOptions withTarget(TargetChoice target) {
        return withCompile(compile.toBuilder().target(target).build());
    }

    public BuildOptions withLevel(OptLevel level) {
        return withCompile(compile.toBuilder().level(level).build());
    }

    public BuildOptions withCompile(CompileOptions compile) {
        return new BuildOptions(compile, libc, link, libraries, clangFlags, lto, cache);
    }

    public BuildOptions withLibc(Libc libc) {
        return new BuildOptions(compile, libc, link, libraries, clangFlags, lto, cache);
    }

    public BuildOptions withClangFlags(List<String> clangFlags) {
        return new BuildOptions(compile, libc, link, libraries, clangFlags, lto, cache);
    }

    public BuildOptions withLink(LinkOptions link) {
        return new BuildOptions(compile, libc, link, libraries, clangFlags, lto, cache);
    }

    /// With the target of the inputs' `options:` line, unless there is one already. A build does
    /// this itself.
    public BuildOptions withTargetOf(List<Input> inputs) {
        return Targets.withHeaders(this, inputs);
    }

    /// For input from a stranger: it may include files from `folder` and the C library only.
    public BuildOptions confinedTo(Path folder) {
        return withCompile(
                compile.toBuilder().includes(compile.includes().confinedTo(folder)).build());
    }
}
