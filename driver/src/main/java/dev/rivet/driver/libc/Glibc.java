package dev.rivet.driver.libc;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Target;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// The cross glibc, linked statically, as `riscv64-linux-gnu-gcc -static` would.
public final class Glibc implements CLibrary {
    private static final Path LIBRARIES = Path.of("/usr/riscv64-linux-gnu/lib");
    private static final Path GCC_VERSIONS = Path.of("/usr/lib/gcc-cross/riscv64-linux-gnu");

    private final InstalledFiles files = new InstalledFiles("g++-riscv64-linux-gnu");

    @Override
    public List<String> clangFlags(Target target) {
        requireLp64d(target);
        files.require(LIBRARIES);
        return List.of("--target=riscv64-linux-gnu");
    }

    @Override
    public LinkPlan plan(Program program, LinkOptions options) {
        Target target = program.target();
        requireLp64d(target);
        Path gcc = files.newestVersion(GCC_VERSIONS);
        boolean startUp = !program.definesStart();
        var inputs = new ArrayList<LinkInput>();
        if (startUp) {
            inputs.add(files.input(LIBRARIES, "crt1.o"));
            inputs.add(files.input(gcc, "crti.o"));
            inputs.add(files.input(gcc, "crtbeginT.o"));
        }
        inputs.addAll(program.inputs());
        if (program.mayUseCxx()) {
            inputs.add(files.input(gcc, "libstdc++.a"));
        }
        inputs.add(files.input(LIBRARIES, "libm.a"));
        inputs.add(files.input(gcc, "libgcc.a"));
        inputs.add(files.input(gcc, "libgcc_eh.a"));
        inputs.add(files.input(LIBRARIES, "libc.a"));
        inputs.add(files.input(gcc, "libatomic.a"));
        if (startUp) {
            inputs.add(files.input(gcc, "crtend.o"));
            inputs.add(files.input(gcc, "crtn.o"));
        }
        return new LinkPlan(
                target,
                inputs,
                options.with(LinkOptions.EH_FRAME_HEADER, true)
                        .plus(LinkOptions.LIBRARY_PATHS, gcc.toString())
                        .plus(LinkOptions.LIBRARY_PATHS, LIBRARIES.toString()));
    }

    @Override
    public boolean defines(String symbol, Target target) {
        if (target.abi() != Abi.LP64D || !Files.isDirectory(GCC_VERSIONS)) {
            return false;
        }
        Path gcc = files.newestVersion(GCC_VERSIONS);
        return files.defines(LIBRARIES.resolve("libc.a"), symbol)
                || files.defines(LIBRARIES.resolve("libm.a"), symbol)
                || files.defines(gcc.resolve("libstdc++.a"), symbol)
                || files.defines(gcc.resolve("libgcc_eh.a"), symbol);
    }

    private static void requireLp64d(Target target) {
        if (target.abi() != Abi.LP64D) {
            throw new RivetException(
                    Location.NONE,
                    "glibc is built for lp64d, and this program for " + target.abi(),
                    "use --libc=stubs or --libc=picolibc");
        }
    }
}
