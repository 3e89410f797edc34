package dev.rivet.simulator.bare;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Platform;
import dev.rivet.simulator.host.GuestClock;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.memory.Watch;

/// The timer and the software interrupt, at the addresses that Spike and QEMU's `virt` give them.
///
/// An instruction takes one nanosecond, so timer interrupts come at the same place in every run.
/// The registers are watched memory, brought up to date before each access and read back after it.
final class Clint {
    private static final long BASE = 0x200_0000;
    private static final long SIZE = 0x1_0000;
    private static final long MSIP = BASE;
    private static final long MTIMECMP = BASE + 0x4000;
    private static final long MTIME = BASE + 0xbff8;
    private static final long NEVER = -1;
    private static final long INSTRUCTIONS_PER_TICK =
            GuestClock.NANOS_PER_SECOND / Platform.TIME_FREQUENCY;

    private final Hart hart;
    private final Memory memory;
    private final boolean mapped;
    private long timeOffset;
    private long compare = NEVER;
    private long shownTime;
    private boolean softwarePending;

    /// A program that has memory of its own at these addresses keeps it, and gets no device.
    Clint(Hart hart) {
        this.hart = hart;
        memory = hart.memory();
        mapped =
                memory.regions(BASE, SIZE).isEmpty()
                        && memory.map(BASE, SIZE, Memory.READ | Memory.WRITE);
        if (mapped) {
            memory.store64(MTIMECMP, compare);
            memory.addWatch(new Watch(MSIP, Integer.BYTES, Memory.WRITE));
            memory.addWatch(new Watch(MTIMECMP, Long.BYTES, Memory.WRITE));
            memory.addWatch(new Watch(MTIME, Long.BYTES, Memory.READ | Memory.WRITE));
        }
    }

    long time() {
        return hart.retired() / INSTRUCTIONS_PER_TICK + timeOffset;
    }

    boolean isTimerPending() {
        return Long.compareUnsigned(time(), compare) >= 0;
    }

    boolean isSoftwarePending() {
        return softwarePending;
    }

    /// How many instructions can retire before the timer becomes pending.
    long instructionsUntilTimer() {
        long ticks = compare - time();
        if (isTimerPending() || ticks < 0 || ticks > Long.MAX_VALUE / INSTRUCTIONS_PER_TICK) {
            return Long.MAX_VALUE;
        }
        return ticks * INSTRUCTIONS_PER_TICK - hart.retired() % INSTRUCTIONS_PER_TICK;
    }

    /// Lets time pass until the timer is pending. Returns false if it is set never to be.
    boolean skipToTimer() {
        if (compare != NEVER) {
            timeOffset += compare - time();
        }
        return compare != NEVER;
    }

    void beforeAccess() {
        if (mapped) {
            shownTime = time();
            memory.poke(MTIME, Long.BYTES, shownTime);
        }
    }

    void afterAccess() {
        if (mapped) {
            timeOffset += memory.peek(MTIME, Long.BYTES) - shownTime;
            compare = memory.peek(MTIMECMP, Long.BYTES);
            softwarePending = (memory.peek(MSIP, 1) & 1) != 0;
            memory.poke(MSIP, Integer.BYTES, softwarePending ? 1 : 0);
        }
    }
}
