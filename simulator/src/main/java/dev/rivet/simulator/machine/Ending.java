package dev.rivet.simulator.machine;

/// Why a run is over.
public enum Ending {
    /// The program chose to exit.
    EXIT,
    /// A fault or a signal that the program did not handle.
    FAULT,
    INSTRUCTION_LIMIT,
    TIMEOUT,
    /// Everything waits, and nothing can end the wait.
    DEADLOCK,
    /// The simulating thread was interrupted, or a debugger killed the program.
    INTERRUPTED
}
