package dev.rivet.simulator.machine;

import dev.rivet.simulator.trap.Trap;
import java.util.List;

/// Linux's signal numbers, which give every machine its exit statuses.
public final class Signal {
    public static final int INT = 2;
    public static final int ILL = 4;
    public static final int TRAP = 5;
    public static final int BUS = 7;
    public static final int KILL = 9;
    public static final int SEGV = 11;
    public static final int PIPE = 13;
    public static final int ALRM = 14;
    public static final int CHLD = 17;
    public static final int STOP = 19;
    public static final int URG = 23;
    public static final int VTALRM = 26;
    public static final int PROF = 27;
    public static final int WINCH = 28;
    public static final int SYS = 31;
    public static final int FIRST_REAL_TIME = 32;
    public static final int LAST = 64;

    private static final int STATUS_BASE = 128;

    private static final String NAMES =
            "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT"
                    + " STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS";

    private Signal() {}

    /// The signal that Linux sends for a trap.
    public static int of(Trap trap) {
        return switch (trap.kind()) {
            case FETCH_FAULT, LOAD_FAULT, STORE_FAULT -> SEGV;
            case FETCH_MISALIGNED, LOAD_MISALIGNED, STORE_MISALIGNED -> BUS;
            case ILLEGAL_INSTRUCTION -> ILL;
            case ENVIRONMENT_CALL -> SYS;
            case BREAKPOINT, WATCHED_ACCESS, DEBUGGER_STOP, PAUSE -> TRAP;
        };
    }

    /// What a shell reports for a program that this signal ended.
    public static int status(int signal) {
        return STATUS_BASE + signal;
    }

    public static String name(int signal) {
        List<String> names = List.of(NAMES.split(" ", -1));
        return signal < FIRST_REAL_TIME ? "SIG" + names.get(signal - 1) : "signal " + signal;
    }

    /// A signal's place in a set.
    public static long bit(int signal) {
        return 1L << (signal - 1);
    }
}
