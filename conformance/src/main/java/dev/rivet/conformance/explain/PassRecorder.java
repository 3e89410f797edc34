package dev.rivet.conformance.explain;

import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.text.MachinePrinter;
import dev.rivet.compiler.target.PassOptions.Gate;
import dev.rivet.conformance.explain.Explanation.History;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global.Linkage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// Watches a build, and keeps a [Recording] of each chosen function.
final class PassRecorder {
    /// Several sources may each have a function of one name.
    private record Key(int source, int position, boolean isLocal) {}

    /// By symbol, for each that was chosen.
    private final Map<String, Map<Key, Recording>> recordings = new ConcurrentHashMap<>();

    /// Machine IR does not lead back to its function, but one thread takes a function through the
    /// whole back end.
    private final Map<Thread, Recording> current = new ConcurrentHashMap<>();

    PassRecorder(Set<String> symbols) {
        symbols.forEach(symbol -> recordings.put(symbol, new ConcurrentHashMap<>()));
    }

    /// What watches the passes on one source.
    Gate gate(int source) {
        return new Gate() {
            @Override
            public boolean allows(String pass, String function) {
                return true;
            }

            @Override
            public void given(Body body) {
                Recording recording = enter(body.function(), source);
                if (recording != null) {
                    recording.given(body);
                }
            }

            @Override
            public void ran(String pass, Body body) {
                Recording recording = current.get(Thread.currentThread());
                if (recording != null) {
                    recording.ran(pass, body);
                }
            }

            @Override
            public void ran(String pass, MachineFunction function) {
                Recording recording = current.get(Thread.currentThread());
                if (recording != null) {
                    recording.ranOnMachineIr(pass, MachinePrinter.print(function));
                }
            }
        };
    }

    private @Nullable Recording enter(Function function, int source) {
        Linkage linkage = function.linkage();
        Map<Key, Recording> namesakes = recordings.get(function.symbol());
        if (namesakes == null || linkage == Linkage.AVAILABLE_EXTERNALLY) {
            current.remove(Thread.currentThread());
            return null;
        }
        var key = new Key(source, function.position(), linkage.isLocal());
        Recording recording = namesakes.computeIfAbsent(key, _ -> new Recording());
        current.put(Thread.currentThread(), recording);
        return recording;
    }

    /// The history of a function that was linked, or null if it cannot be told from a namesake's.
    ///
    /// @param source where its lines are, if that is known
    @Nullable History history(String symbol, int source) {
        var compiled = new ArrayList<>(recordings.getOrDefault(symbol, Map.of()).entrySet());
        compiled.removeIf(entry -> !entry.getValue().isCompiled());
        if (compiled.stream().anyMatch(entry -> entry.getKey().source == source)) {
            compiled.removeIf(entry -> entry.getKey().source != source);
        }
        if (compiled.size() > 1 && compiled.stream().anyMatch(entry -> entry.getKey().isLocal)) {
            return null;
        }
        // Of a global's copies, the linker keeps the first.
        return compiled.stream()
                .min(Comparator.comparingInt(entry -> entry.getKey().source))
                .map(entry -> entry.getValue().history())
                .orElse(null);
    }
}
