package dev.rivet.simulator.trap;

/// Why an engine stopped. Most causes are exceptions of the privileged ISA; the last few are the
/// simulator's own, and the guest never sees them.
public enum Cause {
    FETCH_MISALIGNED(0, "misaligned jump target"),
    FETCH_FAULT(1, "cannot execute"),
    ILLEGAL_INSTRUCTION(2, "illegal instruction"),
    BREAKPOINT(3, "breakpoint"),
    LOAD_MISALIGNED(4, "misaligned load"),
    LOAD_FAULT(5, "cannot load"),
    STORE_MISALIGNED(6, "misaligned store"),
    STORE_FAULT(7, "cannot store"),
    /// The code is that of user mode; a higher mode adds its privilege level.
    ENVIRONMENT_CALL(8, "environment call"),
    /// The instruction is about to touch watched memory, and has not run.
    WATCHED_ACCESS(-1, "watched access"),
    /// A debugger asked to stop before this instruction.
    DEBUGGER_STOP(-1, "debugger stop"),
    /// The last instruction retired, and changed something that the machine must look at.
    PAUSE(-1, "pause");

    private final int code;
    private final String description;

    Cause(int code, String description) {
        this.code = code;
        this.description = description;
    }

    /// The value for `mcause`.
    public int code() {
        return code;
    }

    /// Whether the instruction may yet retire, once the simulator has done its part.
    public boolean mayComplete() {
        return this == ENVIRONMENT_CALL || this == BREAKPOINT || code < 0;
    }

    public String description() {
        return description;
    }
}
