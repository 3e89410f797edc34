package dev.rivet.simulator.linux;

import static dev.rivet.simulator.host.GuestClock.NANOS_PER_SECOND;

import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.GuestClock;
import dev.rivet.simulator.machine.Signal;
import java.util.ArrayList;
import java.util.List;

/// The system calls for clocks, sleeping and timers. Processor time is the time since the run
/// began, as if the guest had a processor to itself and never waited.
final class TimeCalls {
    static final int CLOCK_TICKS_PER_SECOND = 100;

    private static final int REALTIME = 0;
    private static final int REALTIME_COARSE = 5;
    private static final int REALTIME_ALARM = 8;
    private static final int TAI = 11;
    private static final int ABSOLUTE = 1;
    private static final int RUSAGE_WORDS = 18;

    private final GuestClock clock;
    private final Scheduler scheduler;
    private final Signals signals;
    private final List<IntervalTimer> timers = new ArrayList<>();

    TimeCalls(GuestClock clock, Scheduler scheduler, Signals signals) {
        this.clock = clock;
        this.scheduler = scheduler;
        this.signals = signals;
    }

    long getTime(Call call) {
        return call.give(1, call.struct(Struct.TIMESPEC_SIZE).time(origin(call) + clock.read()));
    }

    long getResolution(Call call) {
        Errno.EINVAL.unless(call.integer(0) <= TAI);
        return call.offer(1, call.struct(Struct.TIMESPEC_SIZE).time(1));
    }

    long getTimeOfDay(Call call) {
        Struct time = call.struct(2 * call.wordSize()).microTime(clock.startDate() + clock.read());
        return call.offer(0, time) + call.offer(1, call.struct(2 * Integer.BYTES));
    }

    long times(Call call) {
        long ticks = clock.read() / (NANOS_PER_SECOND / CLOCK_TICKS_PER_SECOND);
        return call.offer(0, call.struct(4 * call.wordSize()).word(ticks)) + ticks;
    }

    long getUsage(Call call) {
        long used = call.integer(0) < 0 ? 0 : clock.read();
        return call.give(1, call.struct(RUSAGE_WORDS * call.wordSize()).microTime(used));
    }

    /// `nanosleep(duration, remaining)`
    long sleep(Call call) {
        return sleepUntil(scheduler.after(call.loadTime(call.word(0))), call, call.word(1));
    }

    /// `clock_nanosleep(clock, flags, time, remaining)`
    long sleepOnClock(Call call) {
        long origin = origin(call);
        long time = call.loadTime(call.word(2));
        return (call.integer(1) & ABSOLUTE) != 0
                ? sleepUntil(scheduler.at(time - origin), call, 0)
                : sleepUntil(scheduler.after(time), call, call.word(3));
    }

    /// `getitimer(which, old)`
    long getTimer(Call call) {
        return call.give(1, describe(call, timer(call)));
    }

    /// `setitimer(which, new, old)`
    long setTimer(Call call) {
        IntervalTimer timer = timer(call);
        Struct old = describe(call, timer);
        long delay = loadMicroTime(call, 2);
        timer.interval = loadMicroTime(call, 0);
        timer.deadline = delay == 0 ? Deadline.NEVER : scheduler.after(delay);
        scheduler.endTurn();
        return call.offer(2, old);
    }

    private long sleepUntil(Deadline deadline, Call call, long remainingAddress) {
        Attempt interrupted =
                () -> {
                    if (remainingAddress != 0) {
                        Struct remaining =
                                call.struct(Struct.TIMESPEC_SIZE).time(scheduler.left(deadline));
                        call.memory().write(remainingAddress, remaining.bytes());
                    }
                    return Errno.EINTR.asResult();
                };
        Wait wait = Wait.of("time to pass", () -> Attempt.BLOCKED).until(deadline, () -> 0);
        return scheduler.perform(wait.whenInterrupted(interrupted));
    }

    /// What the clock in the first argument read when the run began. Negative ones are those of a
    /// process's or a thread's processor time.
    private long origin(Call call) {
        int id = call.integer(0);
        Errno.EINVAL.unless(id <= TAI);
        boolean dated =
                id == REALTIME || id == REALTIME_COARSE || id == REALTIME_ALARM || id == TAI;
        return dated ? clock.startDate() : 0;
    }

    private IntervalTimer timer(Call call) {
        if (timers.isEmpty()) {
            for (int signal : new int[] {Signal.ALRM, Signal.VTALRM, Signal.PROF}) {
                var info = new SignalInfo(signal, SignalInfo.FROM_KERNEL, 0);
                timers.add(scheduler.newTimer(() -> signals.send(null, info)));
            }
        }
        Errno.EINVAL.unless(call.integer(0) >= 0 && call.integer(0) < timers.size());
        return timers.get(call.integer(0));
    }

    /// A timer that is due but has not fired still shows a microsecond, since 0 means it is off.
    private Struct describe(Call call, IntervalTimer timer) {
        long left = timer.deadline.isNever() ? 0 : Math.max(1000, scheduler.left(timer.deadline));
        return call.struct(4 * call.wordSize()).microTime(timer.interval).microTime(left);
    }

    private static long loadMicroTime(Call call, int index) {
        long seconds = call.loadWord(call.word(1), index);
        long micros = call.loadWord(call.word(1), index + 1);
        Errno.EINVAL.unless(seconds >= 0 && micros >= 0 && micros < 1_000_000);
        return Call.nanos(seconds, micros * 1000);
    }
}
