package dev.rivet.simulator.linux;

import org.jspecify.annotations.Nullable;

/// What the kernel keeps for one thread.
final class GuestThread {
    final int id;

    /// The signals sent to this thread, and those sent to the whole process.
    final PendingSignals ownSignals = new PendingSignals();

    final PendingSignals processSignals;

    /// Null while the registers are in the hart.
    @Nullable Context saved;

    @Nullable Wait wait;

    /// The first argument of a call that a signal has just interrupted, if it may be restarted.
    @Nullable Long restartArgument;

    long blockedSignals;

    /// The mask to go back to after a call that waits under another, as `sigsuspend` does.
    @Nullable Long outerBlockedSignals;

    long signalStack;
    long signalStackSize;

    /// The futex that is cleared and woken when the thread ends.
    long exitFutex;

    byte[] name = {};

    GuestThread(int id, PendingSignals processSignals) {
        this.id = id;
        this.processSignals = processSignals;
    }

    long pendingSignals() {
        return ownSignals.set() | processSignals.set();
    }

    boolean hasSignalToHandle() {
        return (pendingSignals() & ~blockedSignals) != 0;
    }

    /// Removes and returns a pending signal from this set.
    @Nullable SignalInfo takeSignal(long among) {
        SignalInfo own = ownSignals.take(among);
        return own != null ? own : processSignals.take(among);
    }

    boolean isOnSignalStack(long stackPointer) {
        return Long.compareUnsigned(stackPointer - signalStack - 1, signalStackSize) < 0;
    }
}
