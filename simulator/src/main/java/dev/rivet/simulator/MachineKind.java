package dev.rivet.simulator;

/// What lies beneath the program.
public enum MachineKind {
    /// User mode, with Linux system calls.
    LINUX,
    /// Machine and user modes, with a timer, HTIF and semihosting.
    BARE
}
