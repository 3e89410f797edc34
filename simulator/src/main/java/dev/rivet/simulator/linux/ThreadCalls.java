package dev.rivet.simulator.linux;

import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Halt;
import dev.rivet.simulator.memory.Memory;

/// The system calls that start and end threads.
final class ThreadCalls {
    private static final int CLONE_VM = 0x100;
    private static final int CLONE_THREAD = 0x10000;
    private static final int CLONE_SETTLS = 0x80000;
    private static final int CLONE_PARENT_SETTID = 0x100000;
    private static final int CLONE_CHILD_CLEARTID = 0x200000;
    private static final int CLONE_CHILD_SETTID = 0x1000000;

    private final Board board;
    private final Scheduler scheduler;
    private final Futexes futexes;
    private long leaderStatus;

    ThreadCalls(Board board, Scheduler scheduler, Futexes futexes) {
        this.board = board;
        this.scheduler = scheduler;
        this.futexes = futexes;
    }

    /// `clone(flags, stack, parent_tid, tls, child_tid)`
    long clone(Call call) {
        long flags = call.word(0);
        if ((flags & CLONE_THREAD) == 0 || (flags & CLONE_VM) == 0) {
            String note = "the program tried to start a process, and got ENOSYS";
            board.host().notes().once(note, "a guest can only start threads");
            throw Errno.ENOSYS.error();
        }
        var context = new Context(board.hart());
        context.x[Registers.A0] = 0;
        if (call.word(1) != 0) {
            context.x[Registers.SP] = call.word(1);
        }
        if ((flags & CLONE_SETTLS) != 0) {
            context.x[Registers.TP] = call.word(3);
        }
        GuestThread thread = scheduler.spawn(context);
        thread.blockedSignals = scheduler.current().blockedSignals;
        thread.exitFutex = (flags & CLONE_CHILD_CLEARTID) != 0 ? call.word(4) : 0;
        if ((flags & CLONE_PARENT_SETTID) != 0) {
            storeIfWritable(call.word(2), thread.id);
        }
        if ((flags & CLONE_CHILD_SETTID) != 0) {
            storeIfWritable(call.word(4), thread.id);
        }
        return thread.id;
    }

    long setTidAddress(Call call) {
        scheduler.current().exitFutex = call.word(0);
        return scheduler.current().id;
    }

    /// Ends one thread. Once all have ended, the first one's status is the program's.
    long exit(Call call) {
        GuestThread thread = scheduler.current();
        if (thread.id == ProcessCalls.PROCESS_ID) {
            leaderStatus = call.integer(0);
        }
        if (!scheduler.exit()) {
            throw Halt.exit(leaderStatus);
        }
        storeIfWritable(thread.exitFutex, 0);
        futexes.wakeOne(thread.exitFutex);
        return 0;
    }

    long yieldTurn() {
        scheduler.endTurn();
        return 0;
    }

    /// Linux ignores a bad pointer in these places.
    private void storeIfWritable(long address, int value) {
        Memory memory = board.hart().memory();
        if (memory.allows(address, Integer.BYTES, Memory.WRITE)) {
            memory.store32(address, value);
        }
    }
}
