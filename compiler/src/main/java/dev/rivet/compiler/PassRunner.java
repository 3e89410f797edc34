package dev.rivet.compiler;

import dev.rivet.compiler.target.PassOptions;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.RivetException;
import java.util.LinkedHashMap;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLongArray;

/// Runs a stretch of the [Pipeline] on one function after another, and shows what the [PassOptions]
/// ask for. Threads may share it.
final class PassRunner {
    private final PassOptions options;
    private final int from;
    private final int to;

    /// Nanoseconds in each pass, and last, in emission.
    private final AtomicLongArray times = new AtomicLongArray(Pipeline.PASSES.size() + 1);

    /// Runs the passes from position `from` up to but not including `to`.
    PassRunner(PassOptions options, int from, int to) {
        this.options = options;
        this.from = from;
        this.to = to;
    }

    void run(Unit unit) {
        for (int i = from; i < to; i++) {
            Pass pass = Pipeline.PASSES.get(i);
            if (pass.required()
                    || (unit.subtarget.optimizes()
                            && options.gate().allows(pass.name(), unit.source.name()))) {
                Cancellation.check();
                show(unit, "before", pass, options.printBefore());
                options.gate().starts(pass.name(), unit.source.name());
                if (!unit.isSelected()) {
                    options.gate().given(unit.body());
                }
                long start = now();
                pass.action().accept(unit);
                times.addAndGet(i, now() - start);
                if (unit.isSelected()) {
                    options.gate().ran(pass.name(), unit.machine());
                } else {
                    options.gate().ran(pass.name(), unit.body());
                }
                show(unit, "after", pass, options.printAfter());
                verify(unit, pass);
            }
        }
    }

    void emit(Runnable emission) {
        long start = now();
        emission.run();
        times.addAndGet(Pipeline.PASSES.size(), now() - start);
    }

    private long now() {
        return options.time() ? System.nanoTime() : 0;
    }

    private static void show(Unit unit, String when, Pass pass, Set<String> shown) {
        if (!shown.isEmpty() && (shown.contains(pass.name()) || shown.contains(PassOptions.ALL))) {
            unit.log.append("; ").append(when).append(' ').append(pass.name()).append('\n');
            unit.log.append(unit.print());
        }
    }

    private void verify(Unit unit, Pass pass) {
        try {
            if (options.verify()) {
                unit.verify();
            }
        } catch (RivetException | IllegalStateException fault) {
            throw PassOptions.broken(pass.name(), unit.source.name(), fault);
        }
    }

    /// A table of the time that each pass took, summed over all threads.
    String timeReport() {
        var byPass = new LinkedHashMap<String, Long>();
        for (int i = 0; i < times.length(); i++) {
            byPass.put(
                    i < Pipeline.PASSES.size() ? Pipeline.PASSES.get(i).name() : "emit",
                    times.get(i));
        }
        return PassOptions.timeReport(byPass);
    }
}
