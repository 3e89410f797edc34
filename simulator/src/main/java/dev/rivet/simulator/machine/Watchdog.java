package dev.rivet.simulator.machine;

import dev.rivet.simulator.host.GuestClock;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/// Ends a run when its time is up or its thread is interrupted. All waiting goes through here, so
/// that a guest that waits is stopped as promptly as one that runs.
public final class Watchdog {
    private static final int NANOSECOND_DIGITS = 9;

    private final long start = System.nanoTime();
    private final long allowed;

    public Watchdog(@Nullable Duration timeout) {
        allowed = timeout == null ? Long.MAX_VALUE : timeout.toNanos();
    }

    public void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Halt(Ending.INTERRUPTED, Signal.status(Signal.INT), "interrupted", "");
        }
        if (remaining() <= 0) {
            String seconds =
                    BigDecimal.valueOf(allowed, NANOSECOND_DIGITS)
                            .stripTrailingZeros()
                            .toPlainString();
            String reason = "stopped at the time limit of " + seconds + " s";
            throw new Halt(Ending.TIMEOUT, Halt.LIMIT_STATUS, reason, "--timeout sets the limit");
        }
    }

    /// Waits for at most this many nanoseconds, and less if input arrives.
    public void park(long nanos) {
        LockSupport.parkNanos(Math.min(nanos, remaining()));
        check();
    }

    /// Waits for input to arrive.
    public void await(BooleanSupplier arrived) {
        while (!arrived.getAsBoolean()) {
            park(Long.MAX_VALUE);
        }
    }

    public void sleepUntil(GuestClock clock, long time) {
        for (long left = clock.advanceTo(time); left > 0; left = clock.advanceTo(time)) {
            park(left);
        }
    }

    private long remaining() {
        return allowed - (System.nanoTime() - start);
    }
}
