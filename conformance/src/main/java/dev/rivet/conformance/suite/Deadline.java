package dev.rivet.conformance.suite;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/// Interrupts the thread that made it once a time has passed, and never after it is closed.
public final class Deadline implements AutoCloseable {
    private final Thread worker = Thread.currentThread();
    private final Future<?> alarm;
    private boolean closed;
    private boolean passed;

    public Deadline(ScheduledExecutorService clock, Duration limit) {
        alarm = clock.schedule(this::ring, limit.toNanos(), TimeUnit.NANOSECONDS);
    }

    public synchronized boolean hasPassed() {
        return passed;
    }

    private synchronized void ring() {
        if (!closed) {
            passed = true;
            worker.interrupt();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        alarm.cancel(false);
        if (passed) {
            Thread.interrupted();
        }
    }
}
