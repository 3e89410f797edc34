package dev.rivet.core.diag;

import java.util.concurrent.CancellationException;

/// Long work is cancelled by interrupting its thread, and polls here between its steps.
public final class Cancellation {
    private Cancellation() {}

    /// Throws [CancellationException] if this thread was interrupted.
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }
}
