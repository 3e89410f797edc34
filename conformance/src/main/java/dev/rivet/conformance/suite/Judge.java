package dev.rivet.conformance.suite;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.io.AtomicFiles;
import dev.rivet.driver.Execution;
import dev.rivet.simulator.machine.Ending;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/// Holds the runs of one test file against what the file expects, and against the oracles.
final class Judge {
    private final Suite suite;
    private final TestFile test;
    private Optional<byte[]> expected;
    private boolean recorded;

    Judge(Suite suite, TestFile test) {
        this.suite = suite;
        this.test = test;
        this.expected = test.expected();
    }

    /// @param limited asks an oracle within the time limit
    Verdict judge(Setup setup, Execution run, Function<Supplier<Verdict>, Verdict> limited) {
        if (Math.max(run.output().length, run.errors().length) >= suite.outputLimit()) {
            String reason = "wrote " + suite.outputLimit() + " bytes or more (see --max-output)";
            return Verdict.failed(reason, "");
        }
        Ending ending = run.result().ending();
        if (ending != Ending.EXIT && ending != Ending.FAULT) {
            return failure(ending == Ending.DEADLOCK ? "deadlocked" : "stopped at a limit", run);
        }
        // An oracle speaks first: it can say whether the program or the tools are at fault.
        Verdict verdict = Verdict.PASSED;
        for (Oracle oracle : suite.oracles()) {
            byte[] stdin = test.stdin().orElse(new byte[0]);
            Verdict opinion =
                    limited.apply(() -> oracle.judge(List.of(test.input()), setup, stdin, run));
            if (opinion.kind() == Verdict.Kind.FAILED) {
                return opinion;
            }
            verdict = opinion.kind() == Verdict.Kind.SKIPPED ? opinion : verdict;
        }
        if (run.status() != test.status().orElse(0)) {
            String wanted = test.status().map(status -> ", not " + status).orElse("");
            String how = ending == Ending.FAULT ? "faulted with status " : "exited with status ";
            return failure(how + run.status() + wanted, run);
        }
        return compareOutput(run).orElse(verdict);
    }

    /// With `--update`, the first run is recorded, and the file's other runs must agree with it.
    private synchronized Optional<Verdict> compareOutput(Execution run) {
        byte[] output = run.output();
        if (suite.update() && !recorded) {
            recorded = true;
            if (!Arrays.equals(output, expected.orElse(new byte[0]))) {
                expected = Optional.of(output);
                return Optional.of(record(output));
            }
            expected = Optional.of(output);
        }
        String name = TestFile.companion(test.path(), TestFile.EXPECTED).toString();
        return expected.filter(wanted -> !Arrays.equals(wanted, output))
                .map(wanted -> Outputs.diff(name, wanted, "output", output))
                .map(diff -> Verdict.failed("printed something else", diff));
    }

    private Verdict record(byte[] output) {
        Path file = TestFile.companion(test.path(), TestFile.EXPECTED);
        AtomicFiles.write(TestFile.confined(test.path(), file), output);
        return new Verdict(Verdict.Kind.PASSED, "updated " + file, "");
    }

    private static Verdict failure(String reason, Execution run) {
        String diagnostics =
                run.result().diagnostics().stream()
                        .map(Diagnostic::render)
                        .collect(Collectors.joining());
        return Verdict.failed(
                reason,
                Outputs.tail("output", run.output())
                        + Outputs.tail("standard error", run.errors())
                        + diagnostics);
    }
}
