package dev.rivet.core.isa;

/// The three register files.
public enum RegisterClass {
    X,
    F,
    V;

    private static final String[] X_NAMES = {
        "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4",
        "a5", "a6", "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4",
        "t5", "t6"
    };
    private static final String[] F_NAMES = {
        "ft0", "ft1", "ft2", "ft3", "ft4", "ft5", "ft6", "ft7", "fs0", "fs1", "fa0", "fa1", "fa2",
        "fa3", "fa4", "fa5", "fa6", "fa7", "fs2", "fs3", "fs4", "fs5", "fs6", "fs7", "fs8", "fs9",
        "fs10", "fs11", "ft8", "ft9", "ft10", "ft11"
    };

    /// The psABI's name for a register: `a0`, `fs1`, `v8`.
    public String name(int number) {
        return this == X ? X_NAMES[number] : this == F ? F_NAMES[number] : numericName(number);
    }

    /// The ISA manual's name for a register: `x10`, `f9`, `v8`.
    public String numericName(int number) {
        return (this == X ? "x" : this == F ? "f" : "v") + number;
    }

    /// The number of the register with either kind of name, or -1.
    public int number(String name) {
        boolean numeric =
                name.length() > 1
                        && name.charAt(1) <= '9'
                        && name.charAt(0) == "xfv".charAt(ordinal());
        for (int i = 0; i < Registers.COUNT; i++) {
            if (name.equals(numeric ? numericName(i) : name(i))) {
                return i;
            }
        }
        return this == X && name.equals("fp") ? Registers.S0 : -1;
    }

    /// The register's number in DWARF (psABI, "DWARF Register Numbers").
    public int dwarfNumber(int number) {
        return number + (this == X ? 0 : this == F ? 32 : 96);
    }
}
