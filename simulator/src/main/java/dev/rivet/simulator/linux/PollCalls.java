package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Descriptors;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.OpenFile;
import dev.rivet.simulator.host.OpenFlags;
import dev.rivet.simulator.memory.Memory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;

/// `ppoll` and `pselect6`.
final class PollCalls {
    /// `POLLIN` and `POLLRDNORM`.
    private static final int IN = 0x1 | 0x40;

    /// `POLLOUT` and `POLLWRNORM`.
    private static final int OUT = 0x4 | 0x100;

    private static final int ERROR = 0x8;
    private static final int HUNG_UP = 0x10;
    private static final int INVALID = 0x20;
    private static final int ENTRY_SIZE = 8;

    /// How much input to fetch from the host in order to learn whether there is any.
    private static final int READ_AHEAD = 4096;

    /// What each of `select`'s three sets asks for. No file here has exceptional conditions.
    private static final int[] SELECTED = {IN, OUT, 0};

    private final Descriptors descriptors;
    private final Scheduler scheduler;
    private final SignalCalls signals;

    PollCalls(Descriptors descriptors, Scheduler scheduler, SignalCalls signals) {
        this.descriptors = descriptors;
        this.scheduler = scheduler;
        this.signals = signals;
    }

    /// `ppoll(entries, count, timeout, mask)`
    long poll(Call call) {
        Errno.EINVAL.unless(Long.compareUnsigned(call.word(1), Descriptors.LIMIT) <= 0);
        long end = call.word(0) + call.word(1) * ENTRY_SIZE;
        boolean external = false;
        for (long entry = call.word(0); entry != end; entry += ENTRY_SIZE) {
            external |= isExternal(call.memory().load32(entry));
        }
        Attempt check =
                () -> {
                    int ready = 0;
                    for (long entry = call.word(0); entry != end; entry += ENTRY_SIZE) {
                        int events =
                                events(
                                        call.memory().load32(entry),
                                        call.memory().load16(entry + 4));
                        call.memory().store16(entry + 6, events);
                        ready += events != 0 ? 1 : 0;
                    }
                    return ready > 0 ? ready : Attempt.BLOCKED;
                };
        Wait wait = timed(call, 2, check, () -> 0);
        signals.maskDuringCall(call, call.word(3));
        return scheduler.perform(wait.external(external));
    }

    /// `pselect6(count, readers, writers, exceptions, timeout, pointer to the mask's address)`
    long select(Call call) {
        int count = Math.min(call.integer(0), Descriptors.LIMIT);
        Errno.EINVAL.unless(count >= 0);
        int size = Math.ceilDiv(count, call.wordSize() * Byte.SIZE) * call.wordSize();
        var asked = new ArrayList<BitSet>();
        for (int i = 1; i <= SELECTED.length; i++) {
            byte[] bits = call.memory().read(call.word(i), call.word(i) == 0 ? 0 : size);
            asked.add(BitSet.valueOf(bits).get(0, count));
            Errno.EBADF.unless(asked.getLast().stream().allMatch(descriptors::isOpen));
        }
        Wait wait =
                timed(
                        call,
                        4,
                        () -> report(call, asked, size, false),
                        () -> report(call, asked, size, true));
        signals.maskDuringCall(call, call.word(5) == 0 ? 0 : call.loadWord(call.word(5), 0));
        return scheduler.perform(
                wait.external(asked.getFirst().stream().anyMatch(this::isExternal)));
    }

    /// A wait that, however it ends, leaves the time that remains in its timeout argument.
    private Wait timed(Call call, int index, Attempt check, Attempt timedOut) {
        Deadline deadline = scheduler.timeout(call, index);
        long address = call.word(index);
        UnaryOperator<Attempt> reporting =
                attempt ->
                        () -> {
                            long result = attempt.result();
                            if (result != Attempt.BLOCKED) {
                                storeTimeLeft(call, address, deadline);
                            }
                            return result;
                        };
        return Wait.of("a descriptor or a signal", reporting.apply(check))
                .until(deadline, reporting.apply(timedOut))
                .whenInterrupted(reporting.apply(Errno.EINTR::asResult));
    }

    /// As on Linux, a timeout that cannot be written to is no error.
    private void storeTimeLeft(Call call, long address, Deadline deadline) {
        if (address != 0 && call.memory().allows(address, Struct.TIMESPEC_SIZE, Memory.WRITE)) {
            Struct left = call.struct(Struct.TIMESPEC_SIZE).time(scheduler.left(deadline));
            call.memory().write(address, left.bytes());
        }
    }

    private long report(Call call, List<BitSet> asked, int size, boolean evenIfNone) {
        var sets = new ArrayList<Struct>();
        int ready = 0;
        for (int i = 0; i < SELECTED.length; i++) {
            Struct set = call.struct(size);
            for (int descriptor : asked.get(i).stream().toArray()) {
                if ((events(descriptor, SELECTED[i]) & SELECTED[i]) != 0) {
                    set.bytes()[descriptor / Byte.SIZE] |= (byte) (1 << (descriptor % Byte.SIZE));
                    ready++;
                }
            }
            sets.add(set);
        }
        if (ready == 0 && !evenIfNone) {
            return Attempt.BLOCKED;
        }
        for (int i = 0; i < SELECTED.length; i++) {
            call.offer(i + 1, sets.get(i));
        }
        return ready;
    }

    private int events(int descriptor, int asked) {
        if (!descriptors.isOpen(descriptor)) {
            return descriptor < 0 ? 0 : INVALID;
        }
        OpenFile file = descriptors.get(descriptor);
        boolean reads = OpenFlags.reads(file.flags());
        boolean readable = (asked & IN) != 0 && reads && file.canRead(READ_AHEAD);
        boolean writable = (asked & OUT) != 0 && OpenFlags.writes(file.flags()) && file.canWrite();
        int closed = reads ? HUNG_UP : ERROR;
        return (asked & ((readable ? IN : 0) | (writable ? OUT : 0)))
                | (file.isHungUp() ? closed : 0);
    }

    private boolean isExternal(int descriptor) {
        return descriptors.isOpen(descriptor) && descriptors.get(descriptor).isExternal();
    }
}
