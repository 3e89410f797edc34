package dev.rivet.simulator;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.simulator.machine.Ending;
import dev.rivet.simulator.observe.Statistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How a run ended. The program's output went to the streams in its options.
///
/// @param status the program's exit status, 128 plus a signal's number, or 124 at a limit
/// @param instructions how many retired; an `ecall` that makes a system call counts as one
/// @param diagnostics notes from the run, and then why it ended unless the program exited
/// @param statistics null unless the options asked for them
public record RunResult(
        Ending ending,
        int status,
        long instructions,
        List<Diagnostic> diagnostics,
        @Nullable Statistics statistics) {
    public RunResult {
        diagnostics = List.copyOf(diagnostics);
    }
}
