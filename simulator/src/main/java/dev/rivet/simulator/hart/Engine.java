package dev.rivet.simulator.hart;

/// Runs a hart's instructions. All engines leave the same state after the same count.
public interface Engine extends AutoCloseable {
    /// Retires exactly `count` instructions, unless it first throws a `Trap`. Either way the hart
    /// is up to date afterwards. Code that was decoded before the memory's `codeVersion` last
    /// changed is not used.
    void run(long count);

    /// The same for any count from `least` to `most`. Host code cannot stop at will, so this spares
    /// it leaving the last instructions to the interpreter.
    default void run(long least, long most) {
        run(least);
    }

    @Override
    default void close() {}
}
