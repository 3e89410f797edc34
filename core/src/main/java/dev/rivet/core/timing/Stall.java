package dev.rivet.core.timing;

/// Why an instruction did not issue sooner.
public enum Stall {
    /// It issued as soon as the issue width allowed.
    NONE,
    /// It waited for the result of another.
    OPERAND,
    /// All the units that could run it were busy.
    UNIT,
    /// It would have written its result before an earlier instruction did.
    WRITE_BACK
}
