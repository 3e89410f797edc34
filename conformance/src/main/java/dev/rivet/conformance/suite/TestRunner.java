package dev.rivet.conformance.suite;

import dev.rivet.driver.Rivet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/// Runs test files on several threads, which share one [Rivet] and so read each library once.
public final class TestRunner {
    /// Hears of each file's results, in the order of the files, on the thread that called [#run].
    public interface Listener {
        void finished(List<TestResult> results);
    }

    private static final long STACK_BYTES = 16 << 20;

    private TestRunner() {}

    public static List<TestResult> run(
            Rivet rivet, Suite suite, List<Path> files, Listener listener) {
        var clock = new ScheduledThreadPoolExecutor(1, Thread.ofPlatform().daemon().factory());
        clock.setRemoveOnCancelPolicy(true);
        ExecutorService workers =
                Executors.newFixedThreadPool(
                        suite.jobs(),
                        Thread.ofPlatform().daemon().stackSize(STACK_BYTES).factory());
        try {
            var pending = new ArrayList<Future<List<TestResult>>>();
            for (Path file : files) {
                pending.add(workers.submit(() -> new FileRun(rivet, suite, clock, file).run()));
            }
            var results = new ArrayList<TestResult>();
            for (Future<List<TestResult>> file : pending) {
                results.addAll(file.get());
                listener.finished(file.get());
            }
            return results;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            workers.shutdownNow();
            clock.shutdownNow();
        }
    }
}
