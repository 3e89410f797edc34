package dev.rivet.assembler.mca;

import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.InstructionPrinter;
import dev.rivet.core.isa.Isa;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The instructions to analyse together.
///
/// @param name empty if it has none
public record Region(String name, List<Line> lines) {
    /// @param symbol what its immediate stands for, if that is not a number
    /// @param vtype what the last `vsetvli` or marker before it set
    public record Line(Instruction instruction, Isa isa, @Nullable String symbol, int vtype) {
        String text() {
            var text = new StringBuilder();
            new InstructionPrinter(isa, true)
                    .append(text, instruction.insn(), instruction.bits(), symbol);
            return text.toString();
        }
    }

    public Region {
        lines = List.copyOf(lines);
    }
}
