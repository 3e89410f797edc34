package dev.rivet.ir.interpreter;

import dev.rivet.ir.interpreter.Interpretation.Ending;

/// Ends the interpreted program, from wherever that is found out.
final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int SIGNAL_BASE = 128;

    final Ending ending;
    final int status;

    private Stop(Ending ending, int status, String message) {
        super(message, null, false, false);
        this.ending = ending;
        this.status = status;
    }

    static Stop exit(long status) {
        return new Stop(Ending.EXITED, (int) status & 0xff, "");
    }

    static Stop signal(int number) {
        return exit(SIGNAL_BASE + (long) number);
    }

    static Stop undefined(String what) {
        return new Stop(Ending.UNDEFINED, 0, "undefined behaviour: " + what);
    }

    static Stop unknown(String what) {
        return new Stop(Ending.UNKNOWN, 0, "the IR interpreter cannot judge " + what);
    }
}
