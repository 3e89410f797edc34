package dev.rivet.conformance.explain;

import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.text.MachinePrinter;
import dev.rivet.compiler.target.PassOptions.Gate;
import dev.rivet.conformance.explain.Explanation.History;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global.Linkage;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// Watches a build, and keeps a [Recording] of each function that has one of some names.
final class PassRecorder {
    /// Several sources may each have a function of one name.
    private record Key(String symbol, int source, int position, boolean isLocal) {}

    private final Set<String> symbols;
    private final Map<Key, Recording> recordings = new ConcurrentHashMap<>();

    /// Machine IR does not lead back to its function, but one thread takes a function through the
    /// whole back end.
    private final Map<Thread, Recording> current = new ConcurrentHashMap<>();

    PassRecorder(Set<String> symbols) {
        this.symbols = symbols;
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
        if (!symbols.contains(function.symbol()) || linkage == Linkage.AVAILABLE_EXTERNALLY) {
            current.remove(Thread.currentThread());
            return null;
        }
        var key = new Key(function.symbol(), source, function.position(), linkage.isLocal());
        Recording recording = recordings.computeIfAbsent(key, _ -> new Recording());
        current.put(Thread.currentThread(), recording);
        return recording;
    }

    /// The history of a function that was linked, or null if it cannot be told from a namesake's.
    ///
    /// @param source where its lines are, if that is known
    @Nullable History history(String symbol, int source) {
        if (!symbols.contains(symbol)) {
            return null;
        }
        List<Key> namesakes =
                recordings.keySet().stream()
                        .filter(key -> key.symbol.equals(symbol) && recording(key).isCompiled())
                        .sorted(Comparator.comparingInt(Key::source))
                        .toList();
        List<Key> own = namesakes.stream().filter(key -> key.source == source).toList();
        List<Key> fitting = own.isEmpty() ? namesakes : own;
        // Of a global's copies, the linker keeps the first.
        boolean isUnclear = fitting.size() > 1 && fitting.stream().anyMatch(Key::isLocal);
        return fitting.isEmpty() || isUnclear ? null : recording(fitting.getFirst()).history();
    }

    private Recording recording(Key key) {
        return Objects.requireNonNull(recordings.get(key));
    }
}
