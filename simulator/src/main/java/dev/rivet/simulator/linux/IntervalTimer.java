package dev.rivet.simulator.linux;

/// One of `setitimer`'s timers.
final class IntervalTimer {
    final Runnable action;
    Deadline deadline = Deadline.NEVER;

    /// In nanoseconds, or 0 to fire once.
    long interval;

    IntervalTimer(Runnable action) {
        this.action = action;
    }
}
