package dev.rivet.simulator.linux;

/// A moment to come, on two scales. The scheduler's ticks decide the order of events, so that it is
/// the same in every run; the clock only makes sure that nothing happens early.
record Deadline(long tick, long clockTime) {
    static final Deadline NEVER = new Deadline(Long.MAX_VALUE, Long.MAX_VALUE);

    boolean isNever() {
        return tick == Long.MAX_VALUE;
    }

    Deadline earlier(Deadline other) {
        return other.tick < tick ? other : this;
    }
}
