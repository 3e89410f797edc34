package dev.rivet.simulator.observe;

import dev.rivet.core.isa.Instruction;
import dev.rivet.simulator.hart.LaneUse;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.symbols.Symbols;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Sums the counts that decoded instructions keep, into [Statistics].
public final class Tally {
    private final Symbols symbols;
    private final Map<String, Long> mnemonics = new HashMap<>();
    private final Map<String, Long> extensions = new HashMap<>();
    private final Map<String, Long> functions = new HashMap<>();

    public Tally(Symbols symbols) {
        this.symbols = symbols;
    }

    /// Takes in an instruction whose count is final. A compressed one counts as itself.
    public void add(Op op) {
        Instruction written = op.written;
        if (op.executions != 0 && written != null) {
            mnemonics.merge(written.insn().mnemonic(), op.executions, Long::sum);
            extensions.merge(written.insn().extension().title(), op.executions, Long::sum);
            functions.merge(symbols.nameAt(op.pc), op.executions, Long::sum);
        }
    }

    public Statistics statistics(long instructions, @Nullable LaneUse lanes) {
        return new Statistics(
                instructions, sorted(mnemonics), sorted(extensions), sorted(functions), lanes);
    }

    private static Map<String, Long> sorted(Map<String, Long> counts) {
        var sorted = new LinkedHashMap<String, Long>();
        counts.entrySet().stream()
                .sorted(
                        Map.Entry.<String, Long>comparingByValue()
                                .reversed()
                                .thenComparing(Map.Entry.comparingByKey()))
                .forEachOrdered(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return Collections.unmodifiableMap(sorted);
    }
}
