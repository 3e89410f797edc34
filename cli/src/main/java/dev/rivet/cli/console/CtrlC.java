package dev.rivet.cli.console;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/// While open, turns Ctrl-C into an interrupt of the thread that opened it, and holds the JVM's
/// exit back until that thread has said where it was and written its files.
public final class CtrlC implements AutoCloseable {
    /// A thread that is stuck, say writing to a full pipe, must not make Ctrl-C useless.
    private static final int GRACE_SECONDS = 2;

    private final Thread worker = Thread.currentThread();
    private final CountDownLatch closed = new CountDownLatch(1);

    /// @param enabled false where the process is someone else's
    public CtrlC(boolean enabled) {
        if (enabled) {
            Runtime.getRuntime().addShutdownHook(new Thread(this::stopWorker));
        }
    }

    @Override
    public void close() {
        closed.countDown();
    }

    private void stopWorker() {
        try {
            if (closed.getCount() > 0) {
                worker.interrupt();
                closed.await(GRACE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
