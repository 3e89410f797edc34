package dev.rivet.simulator.machine;

import dev.rivet.simulator.symbols.Symbols;
import dev.rivet.simulator.trap.Trap;

/// Ends the run. The run loop adds where the program was.
public final class Halt extends RuntimeException {
    public static final int LIMIT_STATUS = 124;

    private static final long serialVersionUID = 1L;
    private static final int STATUS_MASK = 0xff;

    private final Ending ending;
    private final int status;
    private final String reason;
    private final String hint;
    private boolean isTrap;

    /// @param reason what to tell the user, or empty to say nothing
    /// @param hint what to try, or empty
    public Halt(Ending ending, int status, String reason, String hint) {
        super(reason, null, false, false);
        this.ending = ending;
        this.status = status;
        this.reason = reason;
        this.hint = hint;
    }

    public static Halt exit(long status) {
        return new Halt(Ending.EXIT, (int) status & STATUS_MASK, "", "");
    }

    /// For machines whose exit codes are wider than a status: no failure may turn into 0.
    public static Halt exitKeepingFailure(long code) {
        return exit(code != 0 && (code & STATUS_MASK) == 0 ? STATUS_MASK : code);
    }

    /// A trap that nothing handles ends the program as Linux would end it.
    public static Halt fault(Trap trap) {
        String address = Symbols.hex(trap.address());
        String what =
                switch (trap.kind()) {
                    case LOAD_FAULT -> "segmentation fault: cannot load from " + address;
                    case STORE_FAULT -> "segmentation fault: cannot store to " + address;
                    case FETCH_FAULT -> "segmentation fault: cannot execute " + address;
                    case LOAD_MISALIGNED -> "bus error: misaligned load from " + address;
                    case STORE_MISALIGNED -> "bus error: misaligned store to " + address;
                    case FETCH_MISALIGNED -> "bus error: misaligned jump to " + address;
                    default -> trap.kind().description();
                };
        String reason = trap.detail().isEmpty() ? what : what + ": " + trap.detail();
        var halt = new Halt(Ending.FAULT, Signal.status(Signal.of(trap)), reason, trap.hint());
        halt.isTrap = true;
        return halt;
    }

    /// Like a shell, this says nothing of a closed pipe.
    public static Halt killed(int signal) {
        String reason = signal == Signal.PIPE ? "" : "killed by " + Signal.name(signal);
        return new Halt(Ending.FAULT, Signal.status(signal), reason, "");
    }

    public static Halt deadlock(String reason) {
        return new Halt(Ending.DEADLOCK, LIMIT_STATUS, "deadlock: " + reason, "");
    }

    /// Whether the hart is at the very instruction that this is about. Other ends may find it just
    /// past an `ecall` or `wfi` that has not returned.
    public boolean isPrecise() {
        return isTrap || ending == Ending.INSTRUCTION_LIMIT;
    }

    public Ending ending() {
        return ending;
    }

    public int status() {
        return status;
    }

    public String reason() {
        return reason;
    }

    public String hint() {
        return hint;
    }
}
