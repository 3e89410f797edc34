package dev.rivet.simulator.machine;

import dev.rivet.simulator.hart.Platform;
import dev.rivet.simulator.trap.Trap;
import java.io.IOException;

/// What lies beneath a program. Each method may end the run by throwing [Halt].
public interface Environment {
    /// What privileged instructions and CSRs do here.
    Platform platform();

    /// Gets the hart ready to run: switches threads, delivers a signal or an interrupt, or waits.
    /// Returns how many instructions, at least one, may run before it is asked again.
    long nextSlice();

    /// Deals with an exception. If that completes the instruction, as a system call does, this
    /// advances the pc and counts it as retired.
    void handle(Trap trap);

    /// Whether the program has a handler for this exception, or it is a request to the environment.
    boolean isExpected(Trap trap);

    /// What a debugger needs in order to find a relocated program and its libraries, or nothing.
    default byte[] auxiliaryVector() {
        return new byte[0];
    }

    /// An instruction is about to touch watched memory.
    default void beforeWatchedAccess() {}

    /// That instruction has retired.
    default void afterWatchedAccess() {}

    /// The run is over, for whatever reason.
    default void finish() throws IOException {}
}
