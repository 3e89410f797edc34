package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Errno;

/// A system call that a thread is blocked in.
///
/// @param subject what it waits for, for the report of a deadlock
/// @param attempt tried until it no longer blocks
/// @param timedOut the call's result at the deadline
/// @param interrupted the call's result when a signal arrives
/// @param restartable whether `SA_RESTART` turns its EINTR into a new call
/// @param external whether the host's input can end it
record Wait(
        String subject,
        Attempt attempt,
        Deadline deadline,
        Attempt timedOut,
        Attempt interrupted,
        boolean restartable,
        boolean external) {

    /// A wait without an end, which a signal handler restarts if it asks to.
    static Wait of(String subject, Attempt attempt) {
        Attempt interrupted = () -> Errno.EINTR.asResult();
        return new Wait(subject, attempt, Deadline.NEVER, () -> 0, interrupted, true, false);
    }

    /// Like Linux, this makes the call fail with EINTR after any handler.
    Wait until(Deadline end, Attempt result) {
        return new Wait(subject, attempt, end, result, interrupted, false, external);
    }

    Wait whenInterrupted(Attempt result) {
        return new Wait(subject, attempt, deadline, timedOut, result, restartable, external);
    }

    Wait external(boolean isExternal) {
        return new Wait(subject, attempt, deadline, timedOut, interrupted, restartable, isExternal);
    }
}
