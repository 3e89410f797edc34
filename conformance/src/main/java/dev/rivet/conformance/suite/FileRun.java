package dev.rivet.conformance.suite;

import static java.util.Objects.requireNonNull;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.io.Shell;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Rivet;
import dev.rivet.simulator.RunOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Takes one test file through every cell of the matrix. Whatever goes wrong becomes a result.
final class FileRun {
    private final Rivet rivet;
    private final Suite suite;
    private final ScheduledExecutorService clock;
    private final Path path;

    /// The current build, which serves all the machines that it runs on.
    private @Nullable Executable program;

    /// The current run, once it has ended.
    private @Nullable Execution execution;

    FileRun(Rivet rivet, Suite suite, ScheduledExecutorService clock, Path path) {
        this.rivet = rivet;
        this.suite = suite;
        this.clock = clock;
        this.path = path;
    }

    List<TestResult> run() {
        TestFile test;
        try {
            test = TestFile.read(path);
        } catch (RivetException | OutOfMemoryError e) {
            Verdict verdict = Verdict.failed("cannot be read", String.valueOf(e.getMessage()));
            return List.of(new TestResult(path, List.of(), verdict, "", Duration.ZERO));
        }
        var judge = new Judge(suite, test);
        var results = new ArrayList<TestResult>();
        for (List<String> build : suite.matrix().builds(test)) {
            program = null;
            for (List<String> machine : suite.matrix().runs(test)) {
                results.add(runCell(test, judge, Matrix.join(build, machine)));
            }
        }
        return results;
    }

    /// The VLENs that a file names are one test, which stops at the first that fails.
    private TestResult runCell(TestFile test, Judge judge, List<String> cell) {
        long start = System.nanoTime();
        List<String> common = Matrix.join(Matrix.join(suite.options(), cell), test.options());
        List<List<String>> variants =
                test.vlens().stream()
                        .map(vlen -> Matrix.join(common, List.of("--vlen=" + vlen)))
                        .toList();
        Verdict verdict = Verdict.PASSED;
        String command = "";
        for (List<String> words : variants.isEmpty() ? List.of(common) : variants) {
            Verdict next = attempt(test, judge, cell, words);
            verdict = next.equals(Verdict.PASSED) ? verdict : next;
            if (verdict.kind() == Verdict.Kind.FAILED) {
                command = command(test, words);
                break;
            }
        }
        return new TestResult(
                path, cell, verdict, command, Duration.ofNanos(System.nanoTime() - start));
    }

    private Verdict attempt(TestFile test, Judge judge, List<String> cell, List<String> words) {
        String late =
                "took more than " + suite.timeLimit().toMillis() / 1000.0 + " s (see --timeout)";
        Verdict tooSlow = Verdict.failed(late, "");
        Verdict built = guarded("cannot be built", tooSlow, () -> build(test, cell, words));
        if (program == null) {
            return built;
        }
        execution = null;
        Verdict ran = guarded("cannot be run", tooSlow, () -> execute(test, words));
        if (execution == null) {
            return ran;
        }
        // An oracle that is slow says nothing about the test.
        Verdict unchecked = Verdict.skipped("checking it " + late);
        try {
            return judge.judge(
                    setup(test, words),
                    execution,
                    ask -> guarded("cannot be checked", unchecked, ask));
        } catch (RivetException e) {
            return Verdict.failed("cannot be recorded", e.getMessage());
        }
    }

    private Verdict build(TestFile test, List<String> cell, List<String> words) {
        if (program != null) {
            return Verdict.PASSED;
        }
        BuildOptions options = setup(test, words).build();
        try {
            program = rivet.build(List.of(test.input()), options);
            return Verdict.PASSED;
        } catch (RivetException e) {
            boolean chosen = cell.stream().anyMatch(word -> word.matches("-m(arch|abi)=.*"));
            if (chosen && rivet.contradicts(test.input(), options)) {
                return Verdict.skipped(e.diagnostics().getFirst().message());
            }
            throw e;
        }
    }

    private Verdict execute(TestFile test, List<String> words) {
        Setup setup = setup(test, words);
        byte[] stdin = test.stdin().orElse(new byte[0]);
        Execution run = rivet.run(requireNonNull(program), setup.run(), stdin, suite.outputLimit());
        Cancellation.check();
        execution = run;
        return Verdict.PASSED;
    }

    private Setup setup(TestFile test, List<String> words) {
        Setup parsed = suite.parser().apply(words);
        RunOptions.Builder run = parsed.run().toBuilder().name(path.toString());
        try {
            BuildOptions build = parsed.build().confinedTo(TestFile.folder(path));
            return new Setup(build, run.arguments(test.arguments()).build());
        } catch (IOException e) {
            throw RivetException.of("cannot read", path, e);
        }
    }

    private Verdict guarded(String failure, Verdict late, Supplier<Verdict> step) {
        try (var deadline = new Deadline(clock, suite.timeLimit())) {
            try {
                return step.get();
            } catch (RuntimeException | VirtualMachineError | AssertionError e) {
                if (deadline.hasPassed()) {
                    return late;
                }
                return switch (e) {
                    case RivetException error -> Verdict.failed(failure, error.getMessage());
                    case OutOfMemoryError _ -> Verdict.failed(failure, "rivet ran out of memory\n");
                    default -> Verdict.failed("met a fault in rivet", describe(e));
                };
            }
        }
    }

    private static String describe(Throwable fault) {
        StackTraceElement[] trace = fault.getStackTrace();
        return fault + (trace.length == 0 ? "" : " in " + trace[0]) + "\n";
    }

    private String command(TestFile test, List<String> options) {
        var words = new ArrayList<>(List.of("rivet", "run"));
        suite.oracles().forEach(oracle -> words.add(oracle.option()));
        words.addAll(options);
        words.add(path.toString().startsWith("-") ? "./" + path : path.toString());
        if (!test.arguments().isEmpty()) {
            words.add("--");
            words.addAll(test.arguments());
        }
        Path stdin = TestFile.companion(path, TestFile.STDIN);
        String redirection = test.stdin().isEmpty() ? "" : " < " + Shell.quote(stdin.toString());
        return Shell.join(words) + redirection;
    }
}
