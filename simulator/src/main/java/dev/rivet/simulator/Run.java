package dev.rivet.simulator;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.simulator.gdb.Debugger;
import dev.rivet.simulator.hart.Engine;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.interpreter.Interpreter;
import dev.rivet.simulator.machine.Backtrace;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Ending;
import dev.rivet.simulator.machine.Environment;
import dev.rivet.simulator.machine.Halt;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.observe.Statistics;
import dev.rivet.simulator.observe.Tally;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The run loop: a slice of instructions, then the trap that ended it, until something halts.
final class Run {
    /// Short enough that the interpreter notices a time limit within some tens of milliseconds.
    private static final long LONGEST_SLICE = 1 << 22;

    private static final long LONGEST_OBSERVED_SLICE = 1 << 12;
    private static final int LONGEST_STRAIGHT_RUN = 64;

    private final Board board;
    private final Environment environment;
    private final RunOptions options;
    private final Hart hart;
    private final Memory memory;
    private final Observer observer;
    private final boolean observed;
    private final Interpreter interpreter;
    private final @Nullable Tally tally;
    private final @Nullable Debugger debugger;

    /// The instructions that observers are to hear of next.
    private final Op[] straight;

    Run(Board board, Environment environment, RunOptions options) {
        this.board = board;
        this.environment = environment;
        this.options = options;
        hart = board.hart();
        memory = hart.memory();
        observer = board.observer();
        observed = !options.observers().isEmpty();
        straight = new Op[observer.followsOnlyPath() ? LONGEST_STRAIGHT_RUN : 1];
        hart.setPlatform(environment.platform());
        interpreter = new Interpreter(hart);
        tally = options.statistics() ? new Tally(board.symbols()) : null;
        if (tally != null) {
            interpreter.onDrop(tally::add);
            hart.vector().countLanes();
        }
        Integer port = options.debugPort();
        debugger = port == null ? null : new Debugger(board, environment, interpreter, port);
        if (!observer.followsOnlyPath()) {
            memory.setListener(observer);
        }
    }

    /// @param diagnostics the notes so far, to which the reason for the end is added
    RunResult toEnd(List<Diagnostic> diagnostics) throws IOException {
        // Memory may live in the engine's window, so all that reads it comes before the close.
        try (Engine engine = engine()) {
            observer.started(hart, board.symbols());
            Halt halt = runUntilHalt(engine);
            memory.setWatching(false);
            finishEnvironment();
            board.host().noteLeftovers();
            if (debugger != null) {
                debugger.finish(halt);
            }
            observer.finished(hart);
            if (!halt.reason().isEmpty()) {
                String where =
                        new Backtrace(hart, board.symbols(), interpreter::opAt).describe(halt);
                var error = Diagnostic.error(Location.of(options.name()), halt.reason() + where);
                diagnostics.add(error.withHint(halt.hint()));
            }
            return new RunResult(
                    halt.ending(), halt.status(), hart.retired(), diagnostics, statistics());
        }
    }

    /// Java closes a file that an interrupted thread writes to, which would lose the guest's data.
    private void finishEnvironment() throws IOException {
        boolean interrupted = Thread.interrupted();
        try {
            environment.finish();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Engine engine() {
        return observed ? interpreter : TieredEngine.of(hart, interpreter, options);
    }

    private Halt runUntilHalt(Engine engine) {
        try {
            while (true) {
                long slice = nextSlice();
                if (observed) {
                    runObserved(Math.min(slice, LONGEST_OBSERVED_SLICE));
                } else {
                    run(engine, slice);
                }
            }
        } catch (Halt halt) {
            return halt;
        }
    }

    private long nextSlice() {
        board.watchdog().check();
        interpreter.reviewCode();
        memory.setWatching(false);
        long slice = environment.nextSlice();
        memory.setWatching(true);
        long allowed = board.limits().instructions() - hart.retired();
        if (allowed <= 0) {
            throw new Halt(
                    Ending.INSTRUCTION_LIMIT,
                    Halt.LIMIT_STATUS,
                    "stopped at the limit of " + board.limits().instructions() + " instructions",
                    "--max-instructions sets the limit");
        }
        slice = Math.min(slice, allowed);
        return debugger == null ? slice : debugger.beforeSlice(slice);
    }

    private void run(Engine engine, long count) {
        try {
            long least = Math.min(count, LONGEST_SLICE);
            engine.run(least, Math.min(count, 2 * least));
        } catch (Trap trap) {
            handle(trap);
        }
    }

    private void runObserved(long count) {
        for (long left = count; left > 0; ) {
            int length = interpreter.straightRun(straight, (int) Math.min(left, straight.length));
            long start = hart.retired();
            observer.before(hart, straight[0]);
            try {
                interpreter.run(length);
            } catch (Trap trap) {
                long done = hart.retired() - start - (trap.kind() == Cause.PAUSE ? 1 : 0);
                int at = Math.clamp(done, 0, length - 1);
                reportRetired(at);
                handleObserved(trap, straight[at], start + at);
                return;
            }
            reportRetired(length);
            left -= length;
        }
    }

    private void reportRetired(int count) {
        for (int i = 0; i < count; i++) {
            observer.retired(hart, straight[i]);
        }
    }

    /// @param retired how many instructions came before `op`
    private void handleObserved(Trap trap, Op op, long retired) {
        if (!trap.kind().mayComplete()) {
            // Observers must be done with the instruction before a handler sees the state.
            observer.trapped(hart, op, trap);
            handle(trap);
            return;
        }
        try {
            handle(trap);
        } finally {
            if (hart.retired() > retired) {
                observer.retired(hart, op);
            } else {
                observer.trapped(hart, op, trap);
            }
        }
    }

    private void handle(Trap trap) {
        memory.setWatching(false);
        if (debugger != null && !debugger.beforeTrap(trap)) {
            return;
        }
        switch (trap.kind()) {
            case PAUSE -> {}
            case WATCHED_ACCESS -> {
                environment.beforeWatchedAccess();
                run(interpreter, 1);
                environment.afterWatchedAccess();
            }
            default -> passToEnvironment(trap);
        }
    }

    private void passToEnvironment(Trap trap) {
        Op op = interpreter.opAt(hart.pc());
        long retired = hart.retired();
        try {
            environment.handle(trap);
        } finally {
            op.executions += hart.retired() - retired;
        }
    }

    private @Nullable Statistics statistics() {
        if (tally == null) {
            return null;
        }
        interpreter.dropAll();
        return tally.statistics(hart.retired(), hart.vector().laneUse());
    }
}
