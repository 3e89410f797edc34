package dev.rivet.simulator.hart;

/// Runs a hart's instructions. All engines leave the same state after the same count.
public interface Engine extends AutoCloseable {
    /// Retires exactly `count` instructions, unless it first throws a `Trap`. Either way the hart
    /// is up to date afterwards. Code that was decoded before the memory's `codeVersion` last
    /// changed is not used.
    void run(long count);

    @Override
    default void close() {}
}
