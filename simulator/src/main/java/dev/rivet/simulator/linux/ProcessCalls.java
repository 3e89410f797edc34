package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Descriptors;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.GuestClock;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.memory.Memory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/// The system calls by which a process asks about itself and its machine. The answers are the same
/// on every host.
final class ProcessCalls {
    static final int PROCESS_ID = 1000;
    static final int USER_ID = 1000;

    private static final int RLIMIT_STACK = 3;
    private static final int RLIMIT_NOFILE = 7;
    private static final int RLIMIT_COUNT = 16;
    private static final long UNLIMITED = -1;
    private static final int NAME_FIELD = 65;
    private static final int PR_SET_NAME = 15;
    private static final int PR_GET_NAME = 16;
    private static final int THREAD_NAME_SIZE = 16;
    private static final int RANDOM_LIMIT = 1 << 20;

    private final Board board;
    private final AddressSpace space;
    private final Map<Integer, long[]> changedLimits = new HashMap<>();

    ProcessCalls(Board board, AddressSpace space) {
        this.board = board;
        this.space = space;
    }

    long systemName(Call call) {
        Struct names = call.struct(6 * NAME_FIELD);
        String machine = "riscv" + board.hart().xlen();
        for (String field : new String[] {"Linux", "rivet", "6.12.0", "#1", machine, "(none)"}) {
            names.text(field, NAME_FIELD);
        }
        return call.give(0, names);
    }

    /// `sysinfo`: the uptime, no load, all memory free, no swap, one process, sizes in pages.
    long systemInformation(Call call) {
        long pages = board.limits().memory() >> Memory.PAGE_SHIFT;
        Struct info = call.struct(call.is32() ? 64 : 112);
        info.word(board.host().clock().peek() / GuestClock.NANOS_PER_SECOND);
        info.word(0).word(0).word(0).word(pages).word(pages).word(0).word(0).word(0).word(0);
        return call.give(0, info.word(1).word(0).word(0).u32(Memory.PAGE_SIZE));
    }

    /// `prlimit64(process, resource, new, old)`. New limits are remembered, and not enforced.
    long limit(Call call) {
        Errno.ESRCH.unless(call.integer(0) == 0 || call.integer(0) == PROCESS_ID);
        long[] old = limit(call.integer(1));
        if (call.word(2) != 0) {
            long soft = call.memory().load64(call.word(2));
            long hard = call.memory().load64(call.word(2) + Long.BYTES);
            Errno.EINVAL.unless(Long.compareUnsigned(soft, hard) <= 0);
            Errno.EPERM.unless(Long.compareUnsigned(hard, old[1]) <= 0);
            changedLimits.put(call.integer(1), new long[] {soft, hard});
        }
        return call.offer(3, call.struct(2 * Long.BYTES).u64(old[0]).u64(old[1]));
    }

    /// `getrlimit(resource, result)`
    long getLimit(Call call) {
        long[] limit = limit(call.integer(0));
        return call.give(1, call.struct(2 * call.wordSize()).word(limit[0]).word(limit[1]));
    }

    /// `sched_getaffinity(thread, size, set)`: there is one processor.
    long affinity(Call call) {
        Errno.EINVAL.unless(Long.compareUnsigned(call.word(1), call.wordSize()) >= 0);
        return call.give(2, call.struct(call.wordSize()).word(1)) + call.wordSize();
    }

    /// `getcpu(processor, node)`
    long processor(Call call) {
        Struct zero = call.struct(Integer.BYTES);
        return call.offer(0, zero) + call.offer(1, zero);
    }

    /// `prctl(option, argument)`, for the thread's name only.
    long control(Call call, GuestThread thread) {
        switch (call.integer(0)) {
            case PR_SET_NAME -> {
                byte[] given = call.bytesOfString(1);
                thread.name = Arrays.copyOf(given, Math.min(given.length, THREAD_NAME_SIZE - 1));
            }
            case PR_GET_NAME ->
                    call.memory().write(call.word(1), Arrays.copyOf(thread.name, THREAD_NAME_SIZE));
            default -> throw Errno.EINVAL.error();
        }
        return 0;
    }

    /// `getrandom(buffer, size, flags)`
    long random(Call call) {
        int count =
                Long.compareUnsigned(call.word(1), RANDOM_LIMIT) < 0
                        ? call.integer(1)
                        : RANDOM_LIMIT;
        call.memory().write(call.word(0), board.host().randomBytes(count));
        return count;
    }

    /// The soft and the hard limit.
    private long[] limit(int resource) {
        Errno.EINVAL.unless(resource >= 0 && resource < RLIMIT_COUNT);
        long limit =
                switch (resource) {
                    case RLIMIT_STACK -> space.stackSize();
                    case RLIMIT_NOFILE -> Descriptors.LIMIT;
                    default -> UNLIMITED;
                };
        return changedLimits.getOrDefault(resource, new long[] {limit, limit});
    }
}
