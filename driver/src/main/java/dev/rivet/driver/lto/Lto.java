package dev.rivet.driver.lto;

/// How much of a program the optimiser sees at once.
public enum Lto {
    /// One module.
    NONE,
    /// One module, with copies of the small functions that it calls in others.
    THIN,
    /// All of it.
    FAT
}
