package dev.rivet.simulator.cycles;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;

/// The estimated cycles of a run. An instruction is charged the time from the issue of the one
/// before it to its own, and a branch also for the bubbles after it, so the parts add up.
///
/// @param model the processor's name
/// @param functions the costliest first
/// @param addresses by the address of each instruction that retired
/// @param unknown the mnemonics that ran, and for which the model has no figures
public record CycleEstimate(
        String model,
        Cost total,
        long mispredictions,
        Map<String, Cost> functions,
        SortedMap<Long, Cost> addresses,
        List<String> unknown) {
    private static final int FUNCTIONS_SHOWN = 20;

    /// @param vectorCycles the part of `cycles` that vector instructions are charged
    public record Cost(long instructions, long cycles, long vectorCycles) {
        static final Cost NONE = new Cost(0, 0, 0);

        Cost plus(Cost other) {
            return new Cost(
                    instructions + other.instructions,
                    cycles + other.cycles,
                    vectorCycles + other.vectorCycles);
        }
    }

    public long cycles() {
        return total.cycles();
    }

    /// The total and the costliest functions, as a table.
    public String report() {
        var out = new StringBuilder();
        out.append(cycles()).append(" cycles estimated on ").append(model);
        out.append(", with ").append(mispredictions).append(" branches mispredicted\n");
        out.append("      cycles  share       scalar       vector instructions   IPC  function\n");
        functions.entrySet().stream()
                .limit(FUNCTIONS_SHOWN)
                .forEach(entry -> out.append(row(entry.getValue(), entry.getKey())));
        return out.append(row(total, "(all " + functions.size() + ")")).toString();
    }

    private String row(Cost cost, String name) {
        return String.format(
                Locale.ROOT,
                "%12d %5.1f%% %12d %12d %12d %5.2f  %s\n",
                cost.cycles(),
                100.0 * cost.cycles() / Math.max(1, cycles()),
                cost.cycles() - cost.vectorCycles(),
                cost.vectorCycles(),
                cost.instructions(),
                (double) cost.instructions() / Math.max(1, cost.cycles()),
                name);
    }
}
