package dev.rivet.assembler;

import java.util.Locale;

/// The `.cfi_` directives that take up to two numbers. Registers have their DWARF numbers: 0 to 31
/// for x, 32 to 63 for f, and 96 to 127 for v.
public enum Cfi {
    /// A first operand of 1 means `simple`: no initial rule.
    STARTPROC(0),
    ENDPROC(0),
    SIGNAL_FRAME(0),
    REMEMBER_STATE(0),
    RESTORE_STATE(0),
    DEF_CFA_REGISTER(1),
    DEF_CFA_OFFSET(1),
    ADJUST_CFA_OFFSET(1),
    RESTORE(1),
    UNDEFINED(1),
    SAME_VALUE(1),
    RETURN_COLUMN(1),
    DEF_CFA(2),
    OFFSET(2),
    REL_OFFSET(2),
    VAL_OFFSET(2),
    REGISTER(2);

    private final int operands;

    private final String directive = ".cfi_" + name().toLowerCase(Locale.ROOT);

    Cfi(int operands) {
        this.operands = operands;
    }

    public int operands() {
        return operands;
    }

    public String directive() {
        return directive;
    }
}
