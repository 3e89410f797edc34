package dev.rivet.core.util;

import dev.rivet.core.diag.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// A loop whose iterations run on several threads, the caller's among them.
///
/// Iterations start in order, so when some fail, all those before the first failure have run. That
/// one's exception is thrown, and so the outcome does not depend on the number of threads.
public final class Parallel {
    private final int count;
    private final Supplier<IntConsumer> workers;
    private final AtomicInteger next = new AtomicInteger();
    private int failedIndex = Integer.MAX_VALUE;
    private @Nullable Throwable failure;

    private Parallel(int count, Supplier<IntConsumer> workers) {
        this.count = count;
        this.workers = workers;
    }

    /// Runs indices 0 to `count - 1` on at most `maxThreads` threads, and no more than there are
    /// processors. Interrupting the caller cancels the loop.
    ///
    /// @param workers called once on each thread, so a worker may keep state of its own
    public static void forEach(int count, int maxThreads, Supplier<IntConsumer> workers) {
        var loop = new Parallel(count, workers);
        int threads =
                Math.min(Math.min(count, maxThreads), Runtime.getRuntime().availableProcessors());
        var helpers = new ArrayList<Thread>();
        for (int i = 1; i < threads; i++) {
            var helper = new Thread(loop::work, "rivet-worker");
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        loop.work();
        join(helpers);
        loop.rethrow();
        Cancellation.check();
    }

    /// What `job` gives for each index, worked out as by [#forEach].
    public static <T> List<T> map(int count, int maxThreads, IntFunction<T> job) {
        var results = new ArrayList<T>(Collections.nCopies(count, null));
        forEach(count, maxThreads, () -> index -> results.set(index, job.apply(index)));
        return List.copyOf(results);
    }

    /// Runs two jobs side by side, and joins their results.
    public static <A, B, R> R both(
            Supplier<A> first, Supplier<B> second, BiFunction<A, B, R> join) {
        var a = new AtomicReference<A>();
        var b = new AtomicReference<B>();
        List<Runnable> jobs = List.of(() -> a.set(first.get()), () -> b.set(second.get()));
        forEach(jobs.size(), jobs.size(), () -> index -> jobs.get(index).run());
        return join.apply(a.get(), b.get());
    }

    private void work() {
        int index = count;
        try {
            IntConsumer worker = workers.get();
            while ((index = next.getAndIncrement()) < count) {
                Cancellation.check();
                worker.accept(index);
            }
        } catch (RuntimeException | Error thrown) {
            fail(index, thrown);
        }
    }

    private synchronized void fail(int index, Throwable thrown) {
        next.set(count);
        if (index < failedIndex) {
            failedIndex = index;
            failure = thrown;
        }
    }

    private synchronized void rethrow() {
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private static void join(List<Thread> helpers) {
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                    helpers.forEach(Thread::interrupt);
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
