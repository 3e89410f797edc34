package dev.rivet.simulator.memory;

/// Hears of every access that an instruction or a system call makes, just after it happened.
public interface AccessListener {
    default void loaded(long address, long length) {}

    default void stored(long address, long length) {}

    /// These pages were unmapped or made zero.
    default void discarded(long address, long length) {}
}
