package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.Host;
import dev.rivet.simulator.symbols.Symbols;
import java.util.ArrayList;
import java.util.List;

/// The `futex` system call. Waiters are woken in the order in which they came.
final class Futexes {
    private static final int WAIT = 0;
    private static final int WAKE = 1;
    private static final int REQUEUE = 3;
    private static final int COMPARE_AND_REQUEUE = 4;
    private static final int WAKE_AND_OPERATE = 5;
    private static final int WAIT_BITSET = 9;
    private static final int WAKE_BITSET = 10;
    private static final int PRIVATE = 128;
    private static final int REAL_TIME_CLOCK = 256;
    private static final int ANY = -1;

    private final Scheduler scheduler;
    private final Host host;
    private final List<Waiter> waiters = new ArrayList<>();

    private static final class Waiter {
        final int bitset;
        long address;
        boolean woken;

        Waiter(long address, int bitset) {
            this.address = address;
            this.bitset = bitset;
        }
    }

    Futexes(Scheduler scheduler, Host host) {
        this.scheduler = scheduler;
        this.host = host;
    }

    /// `futex(address, operation, value, timeout or count, second address, third value)`
    long futex(Call call) {
        long address = call.word(0);
        int operation = call.integer(1) & ~(PRIVATE | REAL_TIME_CLOCK);
        Errno.EINVAL.unless(address % Integer.BYTES == 0);
        return switch (operation) {
            case WAIT -> await(call, ANY, scheduler.timeout(call, 3));
            case WAIT_BITSET -> await(call, bitset(call), absoluteDeadline(call));
            case WAKE -> wake(address, Math.max(1, call.integer(2)), ANY);
            case WAKE_BITSET -> wake(address, Math.max(1, call.integer(2)), bitset(call));
            case REQUEUE -> requeue(call);
            case COMPARE_AND_REQUEUE -> {
                Errno.EAGAIN.unless(call.memory().load32(address) == call.integer(5));
                yield requeue(call);
            }
            case WAKE_AND_OPERATE -> wakeAndOperate(call);
            default -> {
                host.notes().once("futex operation " + operation + " returns ENOSYS", "");
                throw Errno.ENOSYS.error();
            }
        };
    }

    void wakeOne(long address) {
        wake(address, 1, ANY);
    }

    private long await(Call call, int bitset, Deadline deadline) {
        long address = call.word(0);
        Errno.EAGAIN.unless(call.memory().load32(address) == call.integer(2));
        var waiter = new Waiter(address, bitset);
        waiters.add(waiter);
        Attempt woken = () -> waiter.woken ? 0 : Attempt.BLOCKED;
        Wait wait =
                Wait.of("the futex at " + Symbols.hex(address), woken)
                        .whenInterrupted(() -> giveUp(waiter, Errno.EINTR));
        return scheduler.perform(
                deadline.isNever()
                        ? wait
                        : wait.until(deadline, () -> giveUp(waiter, Errno.ETIMEDOUT)));
    }

    private long giveUp(Waiter waiter, Errno reason) {
        waiters.remove(waiter);
        return reason.asResult();
    }

    private int wake(long address, int count, int bitset) {
        int woken = 0;
        for (var waiting = waiters.iterator(); waiting.hasNext() && woken < count; ) {
            Waiter waiter = waiting.next();
            if (waiter.address == address && (waiter.bitset & bitset) != 0) {
                waiter.woken = true;
                waiting.remove();
                woken++;
            }
        }
        return woken;
    }

    private long requeue(Call call) {
        long woken = wake(call.word(0), call.integer(2), ANY);
        int moved = 0;
        for (Waiter waiter : waiters) {
            if (waiter.address == call.word(0) && moved < call.integer(3)) {
                waiter.address = call.word(4);
                moved++;
            }
        }
        return woken + moved;
    }

    /// The last argument packs, from the top: an operation, a comparison, and 12 bits for each.
    private long wakeAndOperate(Call call) {
        int packed = call.integer(5);
        int operand = packed << 8 >> 20;
        int comparand = packed << 20 >> 20;
        operand = packed < 0 ? 1 << operand : operand;
        int old = call.memory().load32(call.word(4));
        int[] results = {operand, old + operand, old | operand, old & ~operand, old ^ operand};
        int order = Integer.compare(old, comparand);
        boolean[] tests = {order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0};
        int operation = packed >> 28 & 7;
        int test = packed >> 24 & 15;
        Errno.ENOSYS.unless(operation < results.length && test < tests.length);
        call.memory().store32(call.word(4), results[operation]);
        long woken = wake(call.word(0), call.integer(2), ANY);
        return woken + (tests[test] ? wake(call.word(4), call.integer(3), ANY) : 0);
    }

    private static int bitset(Call call) {
        Errno.EINVAL.unless(call.integer(5) != 0);
        return call.integer(5);
    }

    private Deadline absoluteDeadline(Call call) {
        if (call.word(3) == 0) {
            return Deadline.NEVER;
        }
        long origin = (call.integer(1) & REAL_TIME_CLOCK) != 0 ? host.clock().startDate() : 0;
        return scheduler.at(call.loadTime(call.word(3)) - origin);
    }
}
