package dev.rivet.simulator.gdb;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.interpreter.Interpreter;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Ending;
import dev.rivet.simulator.machine.Environment;
import dev.rivet.simulator.machine.Halt;
import dev.rivet.simulator.machine.Signal;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.memory.Watch;
import dev.rivet.simulator.trap.Trap;
import java.io.IOException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/// One debugging session. The run loop consults it before each slice, at each trap and at the end;
/// when it decides to stop, it serves GDB's requests until GDB resumes the program.
///
/// GDB sees one thread: the one in the hart.
public final class Debugger {
    /// GDB's number for each of Linux's signals, from 0.
    private static final int[] GDB_SIGNALS = {
        0, 1, 2, 3, 4, 5, 6, 10, 8, 9, 30, 11, 31, 13, 14, 15, 15, 20, 19, 17, 18, 21, 22, 16, 24,
        25, 26, 27, 28, 23, 32, 12
    };

    private final Board board;
    private final Hart hart;
    private final Environment environment;
    private final Requests requests;
    private final int port;
    private @Nullable Connection connection;
    private boolean started;
    private boolean stepping;
    private boolean stepTaken;

    /// Whether the last resumption asked to deliver the signal that the program had stopped with.
    private boolean passesSignal;

    /// The instruction count at the last watchpoint's stop, so that resuming gets past it.
    private long watchedAt = -1;

    public Debugger(Board board, Environment environment, Interpreter interpreter, int port) {
        this.board = board;
        this.environment = environment;
        this.port = port;
        hart = board.hart();
        requests = new Requests(hart, interpreter, environment.auxiliaryVector());
    }

    /// Stops if it is time to, and returns how many of these instructions may then run.
    public long beforeSlice(long count) {
        if (!started) {
            started = true;
            connection = Connection.accept(port, board);
            serve(stopReply(Signal.TRAP, ""), false);
        } else if (stepping && stepTaken) {
            stop(Signal.TRAP, "");
        } else if (isInterrupted()) {
            stop(Signal.INT, "");
        }
        stepTaken = true;
        return stepping ? 1 : count;
    }

    /// Stops at a trap if GDB should hear of it. Returns whether the trap is then to be handled as
    /// usual; if not, the instruction is tried again.
    public boolean beforeTrap(Trap trap) {
        switch (trap.kind()) {
            case PAUSE -> {
                return true;
            }
            case DEBUGGER_STOP -> stop(Signal.TRAP, "");
            case WATCHED_ACCESS -> {
                Watch watch = requests.watchAt(trap.address());
                if (watch == null || watchedAt == hart.retired()) {
                    return true;
                }
                watchedAt = hart.retired();
                stop(Signal.TRAP, describe(watch));
            }
            default -> {
                if (connection == null || environment.isExpected(trap)) {
                    return true;
                }
                stop(Signal.of(trap), "");
                return passesSignal;
            }
        }
        return false;
    }

    /// Tells GDB how the run ended, after letting it look at a program that did not choose to.
    public void finish(Halt halt) {
        int signal = halt.ending() == Ending.FAULT ? halt.status() - Signal.status(0) : Signal.KILL;
        try {
            if (halt.ending() != Ending.EXIT
                    && halt.ending() != Ending.INTERRUPTED
                    && !passesSignal) {
                stop(halt.ending() == Ending.FAULT ? signal : Signal.STOP, "");
            }
            if (connection != null) {
                boolean exited = halt.ending() == Ending.EXIT;
                connection.send(exited ? "W" + hex(halt.status()) : "X" + hex(gdbSignal(signal)));
            }
        } catch (Halt | IOException ended) {
            // The run already has its result, and the debugger has gone.
        }
        disconnect();
    }

    private boolean isInterrupted() {
        try {
            return connection != null && connection.takeInterrupt();
        } catch (IOException e) {
            throw lost();
        }
    }

    private void stop(int signal, String reason) {
        serve(stopReply(signal, reason), true);
    }

    /// @param announce false at the start, where GDB asks why the program stands still
    private void serve(String stopReply, boolean announce) {
        stepping = false;
        stepTaken = false;
        passesSignal = false;
        Connection gdb = connection;
        try {
            if (gdb != null && announce) {
                gdb.send(stopReply);
            }
            while (gdb != null && !resumesAfter(gdb.receive(), gdb, stopReply)) {
                hart.takePause(); // Writing a CSR asks for one, and no instruction is running.
            }
        } catch (IOException e) {
            throw lost();
        }
    }

    private boolean resumesAfter(String packet, Connection gdb, String stopReply)
            throws IOException {
        String action = packet.startsWith("vCont;") ? packet.substring("vCont;".length()) : packet;
        char letter = action.isEmpty() ? ' ' : action.charAt(0);
        if ("cCsS".indexOf(letter) >= 0) {
            stepping = Character.toLowerCase(letter) == 's';
            passesSignal = Character.isUpperCase(letter);
            return true;
        }
        if (letter == 'D') {
            gdb.send(Requests.OK);
            disconnect();
            return true;
        }
        if (letter == 'k' || packet.startsWith("vKill")) {
            gdb.send(Requests.OK);
            throw killed("killed by the debugger");
        }
        gdb.send(letter == '?' ? stopReply : requests.answer(packet));
        return false;
    }

    private Halt lost() {
        return killed("the connection to the debugger was lost");
    }

    private Halt killed(String reason) {
        disconnect();
        return new Halt(Ending.INTERRUPTED, Signal.status(Signal.KILL), reason, "");
    }

    private void disconnect() {
        requests.removeAllPoints();
        try (Connection _ = connection) {
            connection = null;
        } catch (IOException e) {
            // Nothing is left to send or receive.
        }
    }

    private static String describe(Watch watch) {
        String kind =
                switch (watch.accesses()) {
                    case Memory.WRITE -> "watch";
                    case Memory.READ -> "rwatch";
                    default -> "awatch";
                };
        return kind + ":" + Long.toHexString(watch.address()) + ";";
    }

    private static String stopReply(int signal, String reason) {
        return "T" + hex(gdbSignal(signal)) + reason + "thread:1;";
    }

    private static int gdbSignal(int signal) {
        return GDB_SIGNALS[signal < GDB_SIGNALS.length ? signal : Signal.KILL];
    }

    private static String hex(int value) {
        return HexFormat.of().toHexDigits((byte) value);
    }
}
