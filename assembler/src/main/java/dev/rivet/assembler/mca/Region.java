package dev.rivet.assembler.mca;

import dev.rivet.core.isa.Instruction;
import dev.rivet.core.timing.Operation;
import java.util.List;

/// The instructions to analyse together.
///
/// @param name empty if it has none
public record Region(String name, List<Line> lines) {
    /// @param vtype what the last `vsetvli` or marker before it set
    public record Line(Instruction instruction, Operation operation, String text, int vtype) {}

    public Region {
        lines = List.copyOf(lines);
    }
}
