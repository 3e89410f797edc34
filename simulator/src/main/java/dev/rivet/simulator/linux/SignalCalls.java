package dev.rivet.simulator.linux;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.machine.Signal;
import org.jspecify.annotations.Nullable;

/// The system calls for signals. A guest can signal nothing but itself.
final class SignalCalls {
    private static final int BLOCK = 0;
    private static final int UNBLOCK = 1;
    private static final int SET_MASK = 2;
    private static final int SMALLEST_STACK = 2048;

    private final Hart hart;
    private final Scheduler scheduler;
    private final Signals signals;

    SignalCalls(Hart hart, Scheduler scheduler, Signals signals) {
        this.hart = hart;
        this.scheduler = scheduler;
        this.signals = signals;
    }

    /// `rt_sigaction(signal, new, old, size)`
    long action(Call call) {
        int signal = call.integer(0);
        Errno.EINVAL.unless(signal >= 1 && signal <= Signal.LAST && call.word(3) == Long.BYTES);
        Signals.Action old = signals.action(signal);
        long given = call.word(1);
        int maskOffset = 2 * call.wordSize();
        if (given != 0) {
            Errno.EINVAL.unless((Signal.bit(signal) & Signals.UNBLOCKABLE) == 0);
            long mask = call.memory().load64(given + maskOffset);
            signals.setAction(
                    signal,
                    new Signals.Action(call.loadWord(given, 0), call.loadWord(given, 1), mask));
        }
        Struct result = call.struct(maskOffset + Long.BYTES);
        return call.offer(2, result.word(old.handler()).word(old.flags()).u64(old.mask()));
    }

    /// `rt_sigprocmask(how, new, old, size)`
    long mask(Call call) {
        Errno.EINVAL.unless(call.word(3) == Long.BYTES);
        GuestThread thread = scheduler.current();
        long old = thread.blockedSignals;
        if (call.word(1) != 0) {
            long given = loadSet(call, call.word(1));
            thread.blockedSignals =
                    switch (call.integer(0)) {
                        case BLOCK -> old | given;
                        case UNBLOCK -> old & ~given;
                        case SET_MASK -> given;
                        default -> throw Errno.EINVAL.error();
                    };
        }
        return call.offer(2, call.struct(Long.BYTES).u64(old));
    }

    long pending(Call call) {
        GuestThread thread = scheduler.current();
        long held = thread.pendingSignals() & thread.blockedSignals;
        return call.give(0, call.struct(Long.BYTES).u64(held));
    }

    /// `rt_sigsuspend(mask, size)`
    long suspend(Call call) {
        maskDuringCall(call, call.word(0));
        return scheduler.perform(
                Wait.of("a signal", () -> Attempt.BLOCKED).until(Deadline.NEVER, () -> 0));
    }

    /// Blocks the set at this address, unless it is null, until the current call returns.
    void maskDuringCall(Call call, long address) {
        if (address != 0) {
            GuestThread thread = scheduler.current();
            long mask = loadSet(call, address);
            thread.outerBlockedSignals = thread.blockedSignals;
            thread.blockedSignals = mask;
        }
    }

    /// `rt_sigtimedwait(set, info, timeout, size)`
    long await(Call call) {
        GuestThread thread = scheduler.current();
        long among = loadSet(call, call.word(0));
        Attempt take =
                () -> {
                    SignalInfo info = thread.takeSignal(among);
                    if (info == null) {
                        return Attempt.BLOCKED;
                    }
                    return call.offer(1, info.encode(call.wordSize())) + info.signal();
                };
        Deadline deadline = scheduler.timeout(call, 2);
        Attempt timedOut = () -> Errno.EAGAIN.asResult();
        return scheduler.perform(Wait.of("a signal", take).until(deadline, timedOut));
    }

    /// `sigaltstack(new, old)`
    long alternateStack(Call call) {
        GuestThread thread = scheduler.current();
        int flags = Signals.stackFlags(thread, hart);
        Struct old = call.struct(3 * call.wordSize());
        old.word(thread.signalStack).word(flags).word(thread.signalStackSize);
        long given = call.word(0);
        if (given != 0) {
            Errno.EPERM.unless(flags != Signals.STACK_IN_USE);
            boolean disables = (call.loadWord(given, 1) & Signals.STACK_DISABLED) != 0;
            long size = disables ? 0 : call.loadWord(given, 2);
            Errno.ENOMEM.unless(disables || size >= SMALLEST_STACK);
            thread.signalStack = disables ? 0 : call.loadWord(given, 0);
            thread.signalStackSize = size;
        }
        return call.offer(1, old);
    }

    /// `kill(process, signal)`. 0 and the negated id name the guest's group, where it is alone.
    long kill(Call call) {
        int process = call.integer(0);
        Errno.ESRCH.unless(process == 0 || Math.abs(process) == ProcessCalls.PROCESS_ID);
        return send(null, new SignalInfo(call.integer(1), SignalInfo.FROM_USER, 0));
    }

    /// `tkill(thread, signal)`, or `tgkill(process, thread, signal)` from its second argument on.
    long killThread(Call call, int first) {
        Errno.ESRCH.unless(first == 0 || call.integer(0) == ProcessCalls.PROCESS_ID);
        var info = new SignalInfo(call.integer(first + 1), SignalInfo.FROM_THREAD, 0);
        return send(thread(call.integer(first)), info);
    }

    /// `rt_sigqueueinfo(process, signal, info)`, or `rt_tgsigqueueinfo` with a thread in between.
    long queue(Call call, boolean toThread) {
        Errno.ESRCH.unless(call.integer(0) == ProcessCalls.PROCESS_ID);
        int first = toThread ? 2 : 1;
        long given = call.word(first + 1);
        int code = call.memory().load32(given + 2 * Integer.BYTES);
        long sender = given + SignalInfo.fieldsOffset(call.wordSize());
        long value = call.loadWord(sender + 2 * Integer.BYTES, 0);
        var info = new SignalInfo(call.integer(first), code, value);
        return send(toThread ? thread(call.integer(1)) : null, info);
    }

    private long send(@Nullable GuestThread target, SignalInfo info) {
        Errno.EINVAL.unless(info.signal() >= 0 && info.signal() <= Signal.LAST);
        if (info.signal() != 0) {
            signals.send(target, info);
        }
        return 0;
    }

    private GuestThread thread(int id) {
        for (GuestThread thread : scheduler.threads()) {
            if (thread.id == id) {
                return thread;
            }
        }
        throw Errno.ESRCH.error();
    }

    private static long loadSet(Call call, long address) {
        return call.memory().load64(address) & ~Signals.UNBLOCKABLE;
    }
}
