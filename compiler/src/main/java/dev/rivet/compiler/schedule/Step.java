package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Code;
import dev.rivet.core.timing.Operation;
import dev.rivet.core.timing.Timing;
import java.util.Arrays;

/// What a scheduler moves as one: a machine instruction, or two that the core fuses.
final class Step {
    final int instruction;

    /// The instruction that is fused with it, or [Code#END].
    final int partner;

    /// The real instructions that it becomes, which may be none, and the timing of each.
    final Operation[] operations;

    final Timing[] timings;

    Step(int instruction, int partner, Operation[] operations, Timing[] timings) {
        this.instruction = instruction;
        this.partner = partner;
        this.operations = operations;
        this.timings = timings;
    }

    /// A step that takes no time.
    static Step free(int instruction) {
        return new Step(instruction, Code.END, new Operation[0], new Timing[0]);
    }

    /// The same, but not waiting for the register that has this name.
    Step without(int name) {
        Operation[] changed = operations.clone();
        Arrays.setAll(changed, o -> operations[o].without(name));
        return new Step(instruction, partner, changed, timings);
    }

    /// The instruction that gives its result.
    int last() {
        return partner == Code.END ? instruction : partner;
    }

    /// The timing of its first real instruction.
    Timing head() {
        return timings.length == 0 ? Timing.UNKNOWN : timings[0];
    }

    /// The cycles from its start until `reader` can start with its result.
    int latencyTo(Step reader, boolean asAddress) {
        int cycles = 0;
        for (int t = 0; t < timings.length; t++) {
            boolean isLast = t == timings.length - 1;
            cycles +=
                    timings[t].latencyTo(
                            isLast ? reader.head() : timings[t + 1], isLast && asAddress);
        }
        return cycles;
    }
}
