package dev.rivet.assembler;

import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How to assemble.
///
/// @param isa null for the file's `.attribute arch`, or else rv64gc
/// @param abi null for the ISA's default
/// @param relax whether to let the linker shorten code
/// @param pic whether `la` goes through the GOT
/// @param includeFolders where `.include` and `.incbin` look, after the file's own folder
/// @param includeRoots the only folders that they may read below, or null for any
public record AssemblerOptions(
        @Nullable Isa isa,
        @Nullable Abi abi,
        boolean relax,
        boolean pic,
        List<Path> includeFolders,
        @Nullable List<Path> includeRoots) {
    public static final AssemblerOptions DEFAULT =
            new AssemblerOptions(null, null, true, false, List.of(), null);

    /// The target with the `known` ISA, or else with the default one for the ABI.
    Target target(@Nullable Isa known) {
        Isa chosen = known != null ? known : abi == null ? Isa.RV64GC : abi.defaultIsa();
        return abi == null ? Target.of(chosen) : new Target(chosen, abi);
    }

    public static AssemblerOptions of(Target target) {
        return new AssemblerOptions(target.isa(), target.abi(), true, false, List.of(), null);
    }
}
