package dev.rivet.linker;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.elf.Executable;
import java.util.List;

/// What a link made. Reports are worked out when they are asked for.
public interface LinkResult {
    /// The linked ELF file, unless the output is relocatable.
    Executable executable();

    /// The contents of the output file, in the format that was asked for.
    byte[] bytes();

    List<Diagnostic> warnings();

    /// Where each input section went, in the output's order.
    List<Placement> placements();

    /// The text of `-Map`, laid out as ld.lld's is.
    String map();
}
