package dev.rivet.simulator.hart;

import dev.rivet.core.isa.CsrNames;
import dev.rivet.simulator.trap.Trap;

/// The privileged part of a machine, as instructions meet it. The defaults are those of user mode
/// under an operating system.
public interface Platform {
    /// How often the `time` register ticks in a second.
    long TIME_FREQUENCY = 10_000_000;

    /// The bytes that one cache-block instruction covers.
    int CACHE_BLOCK = 64;

    int USER_MODE = 0;
    int MACHINE_MODE = 3;

    default int privilege() {
        return USER_MODE;
    }

    /// All 64 bits of `cycle`, `time` or `instret`.
    default long counter(Hart hart, int csr) {
        return hart.retired();
    }

    /// Reads a register that no unprivileged extension defines.
    default long readCsr(int csr) {
        throw noSuchCsr(csr);
    }

    /// Only called after [#readCsr] allowed the register, and if its number allows writing.
    default void writeCsr(int csr, long value) {
        throw noSuchCsr(csr);
    }

    /// `mret`.
    default void returnFromTrap() {
        throw privileged();
    }

    /// `wfi`.
    default void waitForInterrupt() {
        throw privileged();
    }

    /// Whoever changes this must call `Memory.invalidateCode`.
    default boolean isFloatEnabled() {
        return true;
    }

    /// Whoever changes this must call `Memory.invalidateCode`.
    default boolean isVectorEnabled() {
        return true;
    }

    static Trap noSuchCsr(int csr) {
        String name = CsrNames.name(csr);
        return Trap.illegal(
                "this mode of this machine has no CSR "
                        + (name != null ? name : "0x" + Integer.toHexString(csr)));
    }

    static Trap privileged() {
        return Trap.illegal("it needs machine mode, and this is user mode");
    }
}
