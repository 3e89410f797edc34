package dev.rivet.simulator.bare;

import dev.rivet.simulator.hart.Hart;

/// `mcycle` or `minstret`, which both count retired instructions, and can be set and stopped.
final class Counter {
    private final Hart hart;

    /// The value while stopped, and else the distance from the hart's own count.
    private long base;

    private boolean stopped;

    Counter(Hart hart) {
        this.hart = hart;
    }

    long read() {
        return stopped ? base : base + hart.retired();
    }

    /// The instruction that writes is not counted: the next one reads this very value.
    void write(long value) {
        base = stopped ? value : value - (hart.retired() + 1);
    }

    boolean isStopped() {
        return stopped;
    }

    void setStopped(boolean stop) {
        if (stop != stopped) {
            long value = stopped ? read() : read() + 1;
            stopped = stop;
            write(value);
        }
    }
}
