package dev.rivet.conformance.explain;

import dev.rivet.compiler.optimize.Passes;
import dev.rivet.conformance.explain.Explanation.History;
import dev.rivet.conformance.explain.Explanation.Phase;
import dev.rivet.conformance.explain.Explanation.Stage;
import dev.rivet.ir.Body;
import dev.rivet.ir.text.IrPrinter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The text of one function after each pass.
final class Recording {
    private final List<String> optimizerPasses = Passes.names();
    private final Map<String, Integer> lineNumbers = new LinkedHashMap<>();
    private final List<Stage> stages = new ArrayList<>();
    private @Nullable Body body;
    private String text = "";

    /// A new body has new numbers for its values, which is not the coming pass's doing.
    @SuppressWarnings("ReferenceEquality")
    synchronized void given(Body next) {
        if (next != body) {
            body = next;
            add("input", stages.isEmpty() ? Phase.INPUT : Phase.BETWEEN, IrPrinter.outline(next));
        }
    }

    synchronized void ran(String pass, Body result) {
        body = result;
        Phase phase = optimizerPasses.contains(pass) ? Phase.OPTIMIZER : Phase.LOWERING;
        add(pass, phase, IrPrinter.outline(result));
    }

    synchronized void ranOnMachineIr(String pass, String result) {
        add(pass, Phase.MACHINE, result);
    }

    private void add(String pass, Phase phase, String next) {
        stages.add(new Stage(pass, phase, next.equals(text) ? null : number(next)));
        text = next;
    }

    private int[] number(String lines) {
        return lines.lines()
                .mapToInt(line -> lineNumbers.computeIfAbsent(line, _ -> lineNumbers.size()))
                .toArray();
    }

    /// False if the optimiser removed the function.
    synchronized boolean isCompiled() {
        return stages.getLast().phase() == Phase.MACHINE;
    }

    synchronized History history() {
        return new History(List.copyOf(lineNumbers.keySet()), List.copyOf(stages));
    }
}
