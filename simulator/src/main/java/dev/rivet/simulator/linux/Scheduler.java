package dev.rivet.simulator.linux;

import static dev.rivet.core.isa.Registers.A0;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.GuestClock;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Halt;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// Gives the hart to the guest's threads in turn.
///
/// The order depends only on the program, its input and the seed. Turns and timeouts are measured
/// in *ticks*, nominal nanoseconds: one for each instruction, some more for each system call, and a
/// jump to the next deadline when every thread waits. With seed 0 threads take equal turns in the
/// order of their creation; any other seed draws the next thread and the length of its turn.
final class Scheduler {
    private static final int TURN_BITS = 18;
    private static final int SHORTEST_TURN_BITS = 4;
    private static final long SYSTEM_CALL_TICKS = 1000;
    private static final int THREAD_LIMIT = 4096;
    private static final int REPORTED_THREADS = 8;

    private final Board board;
    private final Hart hart;
    private final GuestClock clock;
    private final @Nullable SplittableRandom random;
    private final List<GuestThread> threads = new ArrayList<>();
    private final List<IntervalTimer> timers = new ArrayList<>();
    private final PendingSignals processSignals = new PendingSignals();
    private GuestThread current;
    private int nextId = ProcessCalls.PROCESS_ID;

    /// Where in `threads` the search for the next one starts.
    private int nextInLine;

    private long extraTicks;
    private long turnEnd;

    Scheduler(Board board, long seed) {
        this.board = board;
        hart = board.hart();
        clock = board.host().clock();
        random = seed == 0 ? null : new SplittableRandom(seed);
        current = new GuestThread(nextId++, processSignals);
        threads.add(current);
    }

    GuestThread current() {
        return current;
    }

    List<GuestThread> threads() {
        return threads;
    }

    GuestThread spawn(Context context) {
        Errno.EAGAIN.unless(threads.size() < THREAD_LIMIT);
        var thread = new GuestThread(nextId++, processSignals);
        thread.saved = context;
        threads.add(thread);
        turnEnd = Math.min(turnEnd, now() + turnLength());
        return thread;
    }

    /// Ends the current thread. Returns whether any other is left.
    boolean exit() {
        nextInLine = threads.indexOf(current);
        threads.remove(current);
        endTurn();
        return !threads.isEmpty();
    }

    /// Makes the scheduler look at every thread and timer before the next instruction.
    void endTurn() {
        turnEnd = 0;
    }

    void chargeSystemCall() {
        extraTicks += SYSTEM_CALL_TICKS;
    }

    IntervalTimer newTimer(Runnable action) {
        timers.add(new IntervalTimer(action));
        return timers.getLast();
    }

    /// Finishes a system call now if it can, and else suspends the current thread in it.
    long perform(Wait wait) {
        long result = wait.attempt().result();
        if (result == Attempt.BLOCKED) {
            current.wait = wait;
            endTurn();
        }
        return result;
    }

    Deadline after(long nanos) {
        return new Deadline(now() + nanos, clock.peek() + nanos);
    }

    /// When the `timespec` that an argument points to has passed, or never if it is null.
    Deadline timeout(Call call, int index) {
        return call.word(index) == 0 ? Deadline.NEVER : after(call.loadTime(call.word(index)));
    }

    /// The nanoseconds until a deadline, by the clock.
    long left(Deadline deadline) {
        return Math.max(0, deadline.clockTime() - clock.peek());
    }

    /// The guest worked this time out from the one it last read, so their distance repeats from run
    /// to run although neither does.
    Deadline at(long clockTime) {
        return new Deadline(now() + Math.max(0, clockTime - clock.lastRead()), clockTime);
    }

    /// Puts a thread that can run into the hart, and returns how long it may.
    long nextSlice() {
        if (now() >= turnEnd) {
            while (!startTurn()) {
                idle();
            }
            long length = threads.size() == 1 ? Long.MAX_VALUE - now() : turnLength();
            turnEnd = Math.min(now() + length, nextDeadline().tick());
        }
        return Math.max(1, turnEnd - now());
    }

    private long now() {
        return hart.retired() + extraTicks;
    }

    private long turnLength() {
        return random == null
                ? 1 << TURN_BITS
                : 1 + random.nextInt(1 << random.nextInt(SHORTEST_TURN_BITS, TURN_BITS));
    }

    private boolean startTurn() {
        for (IntervalTimer timer : timers) {
            if (hasCome(timer.deadline)) {
                timer.deadline = timer.interval == 0 ? Deadline.NEVER : after(timer.interval);
                timer.action.run();
            }
        }
        int first = random == null ? nextInLine : random.nextInt(threads.size());
        for (int i = 0; i < threads.size(); i++) {
            int index = (first + i) % threads.size();
            if (resume(threads.get(index))) {
                nextInLine = index + 1;
                return true;
            }
        }
        return false;
    }

    private boolean resume(GuestThread thread) {
        Wait wait = thread.wait;
        long result = wait == null ? 0 : outcome(thread, wait);
        if (result == Attempt.BLOCKED) {
            return false;
        }
        switchTo(thread);
        if (wait != null) {
            thread.wait = null;
            boolean restarts = wait.restartable() && result == Errno.EINTR.asResult();
            thread.restartArgument = restarts ? hart.x(A0) : null;
            hart.setX(A0, result);
        }
        return true;
    }

    private long outcome(GuestThread thread, Wait wait) {
        long result = wait.attempt().result();
        if (result != Attempt.BLOCKED) {
            return result;
        }
        if (thread.hasSignalToHandle()) {
            return wait.interrupted().result();
        }
        return hasCome(wait.deadline()) ? wait.timedOut().result() : Attempt.BLOCKED;
    }

    /// Ticks may run ahead of the clock, which then has to catch up.
    private boolean hasCome(Deadline deadline) {
        if (now() < deadline.tick()) {
            return false;
        }
        board.watchdog().sleepUntil(clock, deadline.clockTime());
        return true;
    }

    private void switchTo(GuestThread thread) {
        Context next = thread.saved;
        if (next != null) {
            current.saved = new Context(hart);
            thread.saved = null;
            current = thread;
            next.restore(hart);
            board.observer().contextSwitched(hart);
        }
    }

    private void idle() {
        board.watchdog().check();
        Deadline next = nextDeadline();
        if (next.isNever() && !awaitsHost()) {
            throw deadlock();
        }
        long left = next.isNever() ? Long.MAX_VALUE : clock.advanceTo(next.clockTime());
        if (left > 0) {
            board.watchdog().park(left);
        } else {
            extraTicks += Math.max(0, next.tick() - now());
        }
    }

    private Deadline nextDeadline() {
        Deadline next = Deadline.NEVER;
        for (IntervalTimer timer : timers) {
            next = next.earlier(timer.deadline);
        }
        for (GuestThread thread : threads) {
            next = thread.wait == null ? next : next.earlier(thread.wait.deadline());
        }
        return next;
    }

    private boolean awaitsHost() {
        return threads.stream().anyMatch(thread -> thread.wait != null && thread.wait.external());
    }

    private Halt deadlock() {
        var waits = new StringJoiner("; ");
        for (GuestThread thread : threads.subList(0, Math.min(threads.size(), REPORTED_THREADS))) {
            if (thread.wait != null) {
                waits.add("thread " + thread.id + " waits for " + thread.wait.subject());
            }
        }
        if (threads.size() > REPORTED_THREADS) {
            waits.add((threads.size() - REPORTED_THREADS) + " more threads wait too");
        }
        switchTo(threads.getFirst());
        return Halt.deadlock(waits.toString());
    }
}
