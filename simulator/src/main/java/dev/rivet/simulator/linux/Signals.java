package dev.rivet.simulator.linux;

import static dev.rivet.core.isa.Registers.A0;
import static dev.rivet.core.isa.Registers.A1;
import static dev.rivet.core.isa.Registers.A2;
import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.SP;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Ending;
import dev.rivet.simulator.machine.Halt;
import dev.rivet.simulator.machine.Signal;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Trap;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Sends signals, and runs their handlers.
final class Signals {
    static final long UNBLOCKABLE = Signal.bit(Signal.KILL) | Signal.bit(Signal.STOP);
    static final int STACK_IN_USE = 1;
    static final int STACK_DISABLED = 2;

    private static final long SA_ONSTACK = 0x08000000;
    private static final long SA_RESTART = 0x10000000;
    private static final long SA_NODEFER = 0x40000000;
    private static final long SA_RESETHAND = 0x80000000L;
    private static final int RT_SIGRETURN = 139;

    // The si_code of a fault. The first is also ILL_ILLOPC, BUS_ADRALN and TRAP_BRKPT.
    private static final int SEGV_MAPERR = 1;
    private static final int SEGV_ACCERR = 2;

    private final Board board;
    private final Hart hart;
    private final Scheduler scheduler;
    private final AddressSpace space;
    private final Action[] actions = new Action[Signal.LAST + 1];
    private long trampoline;

    record Action(long handler, long flags, long mask) {
        static final long DEFAULT = 0;
        static final long IGNORE = 1;
        static final Action NONE = new Action(DEFAULT, 0, 0);

        boolean hasHandler() {
            return handler != DEFAULT && handler != IGNORE;
        }
    }

    Signals(Board board, Scheduler scheduler, AddressSpace space) {
        this.board = board;
        this.scheduler = scheduler;
        this.space = space;
        hart = board.hart();
        Arrays.fill(actions, Action.NONE);
    }

    static int stackFlags(GuestThread thread, Hart hart) {
        if (thread.signalStackSize == 0) {
            return STACK_DISABLED;
        }
        return thread.isOnSignalStack(hart.unsignedX(SP)) ? STACK_IN_USE : 0;
    }

    Action action(int signal) {
        return actions[signal];
    }

    void setAction(int signal, Action action) {
        actions[signal] = action;
        if (isIgnored(signal)) {
            for (GuestThread thread : scheduler.threads()) {
                thread.ownSignals.discard(signal);
                thread.processSignals.discard(signal);
            }
        }
    }

    /// @param target one thread, or null for whichever does not block the signal
    void send(@Nullable GuestThread target, SignalInfo info) {
        GuestThread thread = target != null ? target : scheduler.current();
        boolean blocked = (thread.blockedSignals & Signal.bit(info.signal())) != 0;
        if (blocked || !isIgnored(info.signal())) {
            (target != null ? thread.ownSignals : thread.processSignals).add(info);
        }
    }

    /// Whether a trap would reach a handler. A fault cannot be blocked or ignored.
    boolean handles(Trap trap) {
        int signal = Signal.of(trap);
        return actions[signal].hasHandler()
                && (scheduler.current().blockedSignals & Signal.bit(signal)) == 0;
    }

    /// Runs the handler for a trap, or ends the program.
    void raise(Trap trap) {
        int signal = Signal.of(trap);
        boolean mapped = signal == Signal.SEGV && hart.memory().allows(trap.address(), 1, 0);
        long address = signal == Signal.ILL ? hart.pc() : trap.address();
        var info = new SignalInfo(signal, mapped ? SEGV_ACCERR : SEGV_MAPERR, address);
        if (!handles(trap) || !enterHandler(info)) {
            throw Halt.fault(space.explain(trap));
        }
    }

    /// Acts on the current thread's pending signals, as Linux does on each return to user mode.
    void deliver() {
        GuestThread thread = scheduler.current();
        while (thread.hasSignalToHandle()) {
            SignalInfo info = thread.takeSignal(~thread.blockedSignals);
            if (info != null && !isIgnored(info.signal())) {
                deliver(thread, info);
            }
        }
        restartCall(thread);
        if (thread.outerBlockedSignals != null) {
            thread.blockedSignals = takeOuterMask(thread);
            deliver();
        }
    }

    /// `rt_sigreturn`
    long returnFromHandler() {
        try {
            long mask = new SignalFrame(hart).pop(hart.unsignedX(SP));
            scheduler.current().blockedSignals = mask & ~UNBLOCKABLE;
        } catch (Trap badFrame) {
            throw Halt.fault(badFrame);
        }
        board.observer().contextSwitched(hart);
        return hart.x(A0);
    }

    private void deliver(GuestThread thread, SignalInfo info) {
        int signal = info.signal();
        if (!actions[signal].hasHandler()) {
            throw Halt.killed(signal);
        }
        if ((actions[signal].flags() & SA_RESTART) != 0) {
            restartCall(thread);
        }
        thread.restartArgument = null;
        if (!enterHandler(info)) {
            String reason =
                    "segmentation fault: no stack for the handler of " + Signal.name(signal);
            throw new Halt(Ending.FAULT, Signal.status(Signal.SEGV), reason, "");
        }
    }

    private void restartCall(GuestThread thread) {
        if (thread.restartArgument != null) {
            hart.setX(A0, thread.restartArgument);
            hart.setPc(hart.pc() - Insn.ECALL.length());
            thread.restartArgument = null;
        }
    }

    /// Returns false if the stack has no room for the frame.
    private boolean enterHandler(SignalInfo info) {
        GuestThread thread = scheduler.current();
        Action action = actions[info.signal()];
        boolean switches = (action.flags() & SA_ONSTACK) != 0 && stackFlags(thread, hart) == 0;
        long top = switches ? thread.signalStack + thread.signalStackSize : hart.unsignedX(SP);
        long frame;
        try {
            frame = new SignalFrame(hart).push(top, info, thread, takeOuterMask(thread));
            hart.setX(RA, trampoline());
        } catch (Trap noRoom) {
            return false;
        }
        hart.setX(SP, frame);
        hart.setX(A0, info.signal());
        hart.setX(A1, frame);
        hart.setX(A2, frame + SignalFrame.CONTEXT_OFFSET);
        hart.setPc(action.handler() & ~1);
        hart.setReservation(Hart.NO_RESERVATION);
        long own = (action.flags() & SA_NODEFER) != 0 ? 0 : Signal.bit(info.signal());
        thread.blockedSignals |= (action.mask() | own) & ~UNBLOCKABLE;
        if ((action.flags() & SA_RESETHAND) != 0) {
            actions[info.signal()] = Action.NONE;
        }
        board.observer().contextSwitched(hart);
        return true;
    }

    private static long takeOuterMask(GuestThread thread) {
        Long outer = thread.outerBlockedSignals;
        thread.outerBlockedSignals = null;
        return outer != null ? outer : thread.blockedSignals;
    }

    /// Where handlers return to. Unwinders know a signal frame by exactly these two instructions.
    private long trampoline() {
        if (trampoline == 0) {
            int register = SystemCalls.numberRegister(board.program());
            var code = new Struct(2 * Integer.BYTES, 0);
            code.u32(Insn.ADDI.encode(register, 0, RT_SIGRETURN)).u32(Insn.ECALL.encode());
            long page = space.findFree(Memory.PAGE_SIZE);
            if (page >= 0 && hart.memory().map(page, Memory.PAGE_SIZE, Memory.EXECUTE)) {
                trampoline = page;
            }
            hart.memory().poke(trampoline, MemorySegment.ofArray(code.bytes()));
        }
        return trampoline;
    }

    /// Nothing could continue a stopped guest, so the stop signals, CHLD to URG, do nothing either.
    private boolean isIgnored(int signal) {
        boolean harmless =
                (signal >= Signal.CHLD && signal <= Signal.URG) || signal == Signal.WINCH;
        long handler = actions[signal].handler();
        return handler == Action.IGNORE || (handler == Action.DEFAULT && harmless);
    }
}
