package dev.rivet.assembler;

import dev.rivet.core.io.ReadPolicy;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// How to assemble.
///
/// @param isa null for the file's `.attribute arch`, or else rv64gc
/// @param abi null for the ISA's default
/// @param relax whether to let the linker shorten code
/// @param pic whether `la` goes through the GOT
/// @param includeFolders where `.include` and `.incbin` look, after the working folder
/// @param includes what they may read
/// @param debug whether to describe the assembly source to a debugger, as `-g` does
/// @param dwarfVersion 2 to 5; a `.file 0` in the text makes it 5
/// @param definitions symbols that are set before the first line
/// @param strictBase whether CSR instructions and `fence.i` need Zicsr and Zifencei in the ISA
/// @param format how the object stores what is not code or data
public record AssemblerOptions(
        @Nullable Isa isa,
        @Nullable Abi abi,
        boolean relax,
        boolean pic,
        List<Path> includeFolders,
        ReadPolicy includes,
        boolean debug,
        int dwarfVersion,
        Map<String, Long> definitions,
        boolean strictBase,
        Format format) {
    /// @param debugCompression an `ELFCOMPRESS_` number for the debugging sections, or 0
    /// @param cieVersion 1 or 3
    /// @param archAttribute whether to record the ISA even if the text sets no attribute
    public record Format(int debugCompression, int cieVersion, boolean archAttribute) {
        public static final Format DEFAULT = new Format(0, 1, true);
    }

    public static final int DEFAULT_DWARF_VERSION = 4;

    public static final AssemblerOptions DEFAULT =
            new AssemblerOptions(null, null, true, false, List.of(), ReadPolicy.ANY);

    /// The target with the `known` ISA, or else with the default one for the ABI.
    Target target(@Nullable Isa known) {
        Isa chosen = known != null ? known : abi == null ? Isa.RV64GC : abi.defaultIsa();
        return abi == null ? Target.of(chosen) : new Target(chosen, abi);
    }

    /// Without debugging information or definitions.
    public AssemblerOptions(
            @Nullable Isa isa,
            @Nullable Abi abi,
            boolean relax,
            boolean pic,
            List<Path> includeFolders,
            ReadPolicy includes) {
        this(
                isa,
                abi,
                relax,
                pic,
                includeFolders,
                includes,
                false,
                DEFAULT_DWARF_VERSION,
                Map.of(),
                false,
                Format.DEFAULT);
    }

    public static AssemblerOptions of(Target target) {
        return new AssemblerOptions(
                target.isa(), target.abi(), true, false, List.of(), ReadPolicy.ANY);
    }
}
