package dev.rivet.conformance.explain;

import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.text.MachinePrinter;
import dev.rivet.compiler.target.PassOptions;
import dev.rivet.conformance.explain.Explanation.History;
import dev.rivet.conformance.explain.Explanation.Stage;
import dev.rivet.ir.Body;
import dev.rivet.ir.text.IrPrinter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/// Keeps the text of some functions after each pass.
final class PassRecorder implements PassOptions.Gate {
    private final Map<String, Recording> recordings = new TreeMap<>();

    private static final class Recording {
        final Map<String, Integer> numbers = new LinkedHashMap<>();
        final List<Stage> stages = new ArrayList<>();

        synchronized void add(String pass, String text) {
            int[] lines =
                    text.lines()
                            .mapToInt(line -> numbers.computeIfAbsent(line, _ -> numbers.size()))
                            .toArray();
            stages.add(new Stage(pass, lines));
        }
    }

    PassRecorder(Set<String> functions) {
        functions.forEach(name -> recordings.put(name, new Recording()));
    }

    @Override
    public boolean allows(String pass, String function) {
        return true;
    }

    @Override
    public void ran(String pass, Body body) {
        record(body.function().name(), pass, () -> IrPrinter.print(body));
    }

    @Override
    public void ran(String pass, MachineFunction function) {
        record(function.name, pass, () -> MachinePrinter.print(function));
    }

    private void record(String function, String pass, Supplier<String> text) {
        Recording recording = recordings.get(function);
        if (recording != null) {
            recording.add(pass, text.get());
        }
    }

    Map<String, History> histories() {
        var histories = new TreeMap<String, History>();
        recordings.forEach(
                (name, recording) -> {
                    if (!recording.stages.isEmpty()) {
                        histories.put(
                                name,
                                new History(
                                        List.copyOf(recording.numbers.keySet()), recording.stages));
                    }
                });
        return histories;
    }
}
