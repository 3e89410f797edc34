package dev.rivet.linker;

import java.util.Locale;

/// The kinds of relaxation. Each is on by default, and `--no-relax-NAME` turns it off.
public enum Relaxation {
    /// `auipc` and `jalr` to `jal`.
    CALL,
    /// A call or jump to `c.j`, or on RV32 to `c.jal`.
    COMPRESSED_CALL,
    /// A call or jump to Zcmt's `cm.jt` or `cm.jalt`.
    TABLE_JUMP,
    /// Absolute and pc-relative access to an offset from `gp`.
    GP,
    /// Access to the first or last 2 KiB of memory, to an offset from `x0`.
    ZERO_PAGE,
    /// `lui` to `c.lui`.
    COMPRESSED_LUI,
    /// A load from the GOT to the address itself.
    GOT,
    /// Local-exec access to an offset from `tp`.
    TLS_LE,
    /// Initial-exec access to local-exec.
    TLS_IE,
    /// Shorter forms of what replaces a TLS descriptor's call in an executable.
    TLS_DESC,
    /// Gathering the most used data where `gp` and `c.lui` reach it.
    DATA_ORDER;

    /// The name in options and reports, such as `zero-page`.
    public String spelling() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
