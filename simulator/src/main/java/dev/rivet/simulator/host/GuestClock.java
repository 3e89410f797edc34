package dev.rivet.simulator.host;

import java.time.Instant;

/// The time that a guest sees, in nanoseconds.
///
/// A virtual clock advances by a fixed step whenever it is read, and not with instructions, so that
/// machines that need different numbers of instructions still see the same times.
public final class GuestClock {
    public static final long NANOS_PER_SECOND = 1_000_000_000;

    /// 2026-01-01, midnight UTC.
    private static final long VIRTUAL_START = 1_767_225_600 * NANOS_PER_SECOND;

    private static final long VIRTUAL_STEP = 100_000;

    private final boolean virtual;
    private final long hostStart = System.nanoTime();
    private final long startDate;
    private long lastRead;

    public GuestClock(boolean virtual) {
        this.virtual = virtual;
        Instant now = Instant.now();
        startDate =
                virtual ? VIRTUAL_START : now.getEpochSecond() * NANOS_PER_SECOND + now.getNano();
    }

    /// Time since the run began.
    public long read() {
        lastRead = virtual ? lastRead + VIRTUAL_STEP : System.nanoTime() - hostStart;
        return lastRead;
    }

    /// What [#read] last returned.
    public long lastRead() {
        return lastRead;
    }

    /// When the run began, counted from 1970.
    public long startDate() {
        return startDate;
    }

    /// Like [#read], but the guest is not told, so a virtual clock stands still.
    public long peek() {
        return virtual ? lastRead : System.nanoTime() - hostStart;
    }

    /// How long the host must really wait until this time. A virtual clock jumps there instead.
    public long advanceTo(long time) {
        if (virtual) {
            lastRead = Math.max(lastRead, time);
        }
        return Math.max(0, time - peek());
    }
}
