package dev.rivet.simulator.linux;

import dev.rivet.core.isa.Csr;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Platform;
import dev.rivet.simulator.host.GuestClock;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Environment;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.io.IOException;
import java.util.List;

/// One Linux process.
public final class LinuxEnvironment implements Environment, Platform {
    private final Hart hart;
    private final GuestClock clock;
    private final Scheduler scheduler;
    private final Signals signals;
    private final SystemCalls calls;
    private final byte[] auxiliaryVector;

    /// Loads the program, and leaves the hart at its first instruction.
    ///
    /// @param variables `NAME=value` strings
    /// @param seed varies the order of threads
    public LinuxEnvironment(Board board, List<String> variables, long seed) {
        hart = board.hart();
        clock = board.host().clock();
        var space = new AddressSpace(hart, board.limits().memory());
        auxiliaryVector = new Loader(board, space).load(variables);
        scheduler = new Scheduler(board, seed);
        signals = new Signals(board, scheduler, space);
        calls = new SystemCalls(board, space, scheduler, signals);
    }

    @Override
    public Platform platform() {
        return this;
    }

    @Override
    public long nextSlice() {
        long slice = scheduler.nextSlice();
        signals.deliver();
        return slice;
    }

    @Override
    public void handle(Trap trap) {
        hart.setReservation(Hart.NO_RESERVATION);
        if (trap.kind() == Cause.ENVIRONMENT_CALL) {
            hart.completeTrappedInstruction();
            calls.perform();
        } else {
            signals.raise(trap);
        }
    }

    @Override
    public boolean isExpected(Trap trap) {
        return trap.kind() == Cause.ENVIRONMENT_CALL || signals.handles(trap);
    }

    @Override
    public byte[] auxiliaryVector() {
        return auxiliaryVector.clone();
    }

    @Override
    public void finish() throws IOException {
        calls.finish();
    }

    @Override
    public long counter(Hart hart, int csr) {
        return csr == Csr.TIME
                ? clock.read() / (GuestClock.NANOS_PER_SECOND / TIME_FREQUENCY)
                : hart.retired();
    }
}
