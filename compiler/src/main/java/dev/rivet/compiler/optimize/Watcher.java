package dev.rivet.compiler.optimize;

import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.compiler.optimize.module.Program;
import dev.rivet.compiler.target.PassOptions;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.text.IrPrinter;
import dev.rivet.ir.verify.Verifier;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/// Runs single passes, and does what the [PassOptions] ask for around each. Threads may share it.
final class Watcher {
    /// What a pass on the whole module is said to run on.
    private static final String MODULE = "";

    private final PassOptions options;
    private final Map<String, Long> times = new ConcurrentHashMap<>();

    Watcher(PassOptions options) {
        this.options = options;
    }

    /// Returns whether the pass changed anything.
    boolean run(Passes.OnFunction pass, Routine routine, Program program, StringBuilder log) {
        String function = routine.function().name();
        if (!options.gate().allows(pass.name(), function)) {
            return false;
        }
        Cancellation.check();
        show("before", pass.name(), options.printBefore(), routine, log);
        options.gate().starts(pass.name(), function);
        options.gate().given(routine.body());
        long start = now();
        boolean changed = pass.run(routine);
        count(pass.name(), start);
        options.gate().ran(pass.name(), routine.body());
        show("after", pass.name(), options.printAfter(), routine, log);
        verify(pass.name(), routine, program);
        return changed;
    }

    void run(Passes.OnModule pass, Program program) {
        if (options.gate().allows(pass.name(), MODULE)) {
            options.gate().starts(pass.name(), MODULE);
            long start = now();
            pass.action().accept(program);
            count(pass.name(), start);
            for (Routine routine : options.verify() ? program.routines() : List.<Routine>of()) {
                verify(pass.name(), routine, program);
            }
        }
    }

    void log(String text) {
        if (!text.isEmpty()) {
            options.log().accept(text);
        }
    }

    private long now() {
        return options.time() ? System.nanoTime() : 0;
    }

    private void count(String pass, long start) {
        if (options.time()) {
            times.merge(pass, now() - start, Long::sum);
        }
    }

    private static void show(
            String when, String pass, Set<String> shown, Routine routine, StringBuilder log) {
        if (!shown.isEmpty() && (shown.contains(pass) || shown.contains(PassOptions.ALL))) {
            log.append("; ").append(when).append(' ').append(pass).append('\n');
            log.append(IrPrinter.print(routine.body()));
        }
    }

    private void verify(String pass, Routine routine, Program program) {
        try {
            if (options.verify()) {
                Verifier.verify(program.module(), routine.body());
            }
        } catch (RivetException fault) {
            throw PassOptions.broken(pass, routine.function().name(), fault);
        }
    }

    void reportTimes() {
        if (options.time()) {
            log(PassOptions.timeReport(new TreeMap<>(times)));
        }
    }
}
