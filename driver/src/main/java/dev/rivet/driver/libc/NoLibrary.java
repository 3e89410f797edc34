package dev.rivet.driver.libc;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Target;
import dev.rivet.linker.LinkOptions;
import java.util.List;

/// A program that brings everything itself.
public final class NoLibrary implements CLibrary {
    @Override
    public List<String> clangFlags(Target target) {
        return List.of(
                "--target=riscv" + target.xlen() + "-unknown-elf",
                "-ffreestanding",
                "-nostdlibinc");
    }

    @Override
    public LinkPlan plan(Program program, LinkOptions options) {
        if (!program.definesStart()
                && !program.hasScript()
                && options.get(LinkOptions.ENTRY).isEmpty()) {
            throw new RivetException(
                    Location.of(program.objects().getFirst().name()),
                    "without a C library, the program must define '_start'",
                    "--libc=stubs has start-up code that calls 'main'");
        }
        return new LinkPlan(program.target(), program.inputs(), options);
    }

    @Override
    public boolean defines(String symbol, Target target) {
        return false;
    }
}
