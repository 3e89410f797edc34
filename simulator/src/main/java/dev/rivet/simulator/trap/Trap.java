package dev.rivet.simulator.trap;

/// Ends an engine's run. Unless the cause is [Cause#PAUSE], the hart's pc names the instruction
/// that trapped, which has not retired.
public final class Trap extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Cause kind;
    private final long address;
    private final String detail;
    private final String hint;

    /// @param address the address at fault, or 0 where the cause has none
    /// @param detail the rule that was broken, or empty
    /// @param hint what the user can try, or empty
    public Trap(Cause kind, long address, String detail, String hint) {
        // Every system call throws one, so it must be cheap: no stack trace.
        super(kind.description(), null, false, false);
        this.kind = kind;
        this.address = address;
        this.detail = detail;
        this.hint = hint;
    }

    public Trap(Cause kind, long address) {
        this(kind, address, "", "");
    }

    /// An illegal instruction, with the rule that it breaks.
    public static Trap illegal(String detail) {
        return new Trap(Cause.ILLEGAL_INSTRUCTION, 0, detail, "");
    }

    public Cause kind() {
        return kind;
    }

    public long address() {
        return address;
    }

    public String detail() {
        return detail;
    }

    public String hint() {
        return hint;
    }
}
