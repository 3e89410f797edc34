package dev.rivet.driver.libc;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// picolibc with semihosting, laid out by its own linker script unless the program brings one.
public final class Picolibc implements CLibrary {
    private static final Path ROOT = Path.of("/usr/lib/picolibc/riscv64-unknown-elf");
    private static final Path LIBRARIES = ROOT.resolve("lib");
    private static final Path GCC_VERSIONS = Path.of("/usr/lib/gcc/riscv64-unknown-elf");

    /// Where RAM starts on Spike and QEMU's `virt` machine, which has 128 MiB of it.
    private static final long USUAL_BASE = 0x8000_0000L;

    private static final long LOW_BASE = 0x1000_0000;
    private static final long FLASH_SIZE = 16 << 20;
    private static final long RAM_SIZE = 96 << 20;
    private static final long STACK_SIZE = 8 << 20;

    private final InstalledFiles files =
            new InstalledFiles("picolibc-riscv64-unknown-elf and gcc-riscv64-unknown-elf");

    @Override
    public List<String> clangFlags(Target target) {
        return List.of(
                "--target=riscv" + target.xlen() + "-unknown-elf",
                "-mcmodel=" + (target.xlen() == 64 ? "medany" : "medlow"),
                "-ftls-model=local-exec",
                "-nostdlibinc",
                "-isystem" + files.require(ROOT.resolve("include")));
    }

    @Override
    public LinkPlan plan(Program program, LinkOptions options) {
        Target target = program.target();
        Path variant = variant(target).orElseThrow(() -> noVariant(target));
        Path folder = LIBRARIES.resolve(variant);
        Path gcc = files.newestVersion(GCC_VERSIONS);
        // GCC keeps the library for its own default target, rv64gc, in the folder itself.
        gcc = variant.equals(Path.of("rv64imafdc/lp64d")) ? gcc : gcc.resolve(variant);
        var inputs = new ArrayList<LinkInput>();
        LinkOptions placed = options;
        if (!program.hasScript()) {
            inputs.add(LinkInput.script(LIBRARIES.resolve("picolibc.ld")));
            boolean low = target.xlen() == 64 && program.usesAbsoluteAddresses();
            placed = withMemory(options, low ? LOW_BASE : USUAL_BASE);
        }
        if (!program.definesStart()) {
            inputs.add(files.input(folder, "crt0-semihost.o"));
        }
        inputs.addAll(program.inputs());
        inputs.add(files.input(folder, "libc.a"));
        inputs.add(files.input(folder, "libsemihost.a"));
        inputs.add(files.input(gcc, "libgcc.a"));
        return new LinkPlan(
                target,
                inputs,
                placed.with(LinkOptions.GC_SECTIONS, true)
                        .plus(LinkOptions.LIBRARY_PATHS, folder.toString())
                        .plus(LinkOptions.LIBRARY_PATHS, LIBRARIES.toString()));
    }

    @Override
    public boolean defines(String symbol, Target target) {
        Optional<Path> variant = Files.isDirectory(LIBRARIES) ? variant(target) : Optional.empty();
        return variant.isPresent()
                && files.defines(LIBRARIES.resolve(variant.get()).resolve("libc.a"), symbol);
    }

    /// The user's own definitions come last, and win.
    private static LinkOptions withMemory(LinkOptions options, long base) {
        var definitions =
                new ArrayList<>(
                        List.of(
                                "__flash=" + base,
                                "__flash_size=" + FLASH_SIZE,
                                "__ram=" + (base + FLASH_SIZE),
                                "__ram_size=" + RAM_SIZE,
                                "__stack_size=" + STACK_SIZE));
        definitions.addAll(options.get(LinkOptions.DEFINITIONS));
        return options.with(LinkOptions.DEFINITIONS, List.copyOf(definitions));
    }

    /// The richest build that the target can run, as a folder such as `rv32imac/ilp32`.
    private Optional<Path> variant(Target target) {
        Isa available = target.isa().with(Extension.ZICSR, Extension.ZIFENCEI);
        return files.children(LIBRARIES).stream()
                .map(folder -> folder.getFileName().toString())
                .filter(march -> march.startsWith("rv" + target.xlen()))
                .filter(
                        march ->
                                Files.isDirectory(
                                        LIBRARIES.resolve(march, target.abi().toString())))
                .filter(
                        march ->
                                available
                                        .extensions()
                                        .containsAll(Isa.parseLenient(march).extensions()))
                .max((a, b) -> Integer.compare(worth(a), worth(b)))
                .map(march -> Path.of(march, target.abi().toString()));
    }

    /// Multiplication matters more than the other extensions.
    private static int worth(String march) {
        return march.length() + (Isa.parseLenient(march).has(Extension.M) ? 10 : 0);
    }

    private static RivetException noVariant(Target target) {
        return new RivetException(
                Location.NONE, "picolibc has no build for " + target, "use --libc=stubs");
    }
}
