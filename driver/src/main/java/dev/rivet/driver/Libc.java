package dev.rivet.driver;

/// Which C library and start-up code a program gets. One that defines `_start` gets no start-up
/// code.
public enum Libc {
    /// rivet's own small library, for any target.
    STUBS,
    /// The installed picolibc, on a bare machine with semihosting.
    PICOLIBC,
    /// The installed cross glibc, static, with libm and libstdc++ as needed.
    GLIBC,
    NONE
}
