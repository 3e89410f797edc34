package dev.rivet.linker.relax;

import dev.rivet.linker.Relaxation;

/// What a candidate can become. For any one candidate, a later form is never shorter than an
/// earlier one, and the last that it allows works at any distance that its input could.
enum Form {
    /// `c.j` or `c.jal`.
    COMPRESSED_JUMP(Relaxation.COMPRESSED_CALL),
    /// `cm.jt` or `cm.jalt`.
    TABLE_JUMP(Relaxation.TABLE_JUMP),
    /// `jal`.
    JUMP(Relaxation.CALL),
    /// `c.li` for a load from the GOT.
    SMALL_CONSTANT(Relaxation.GOT),
    /// The high part is gone, and the low parts count from `x0`.
    ZERO_PAGE(Relaxation.ZERO_PAGE),
    /// The same, from `gp`.
    GP(Relaxation.GP),
    /// The same, from `tp`.
    TP(Relaxation.TLS_LE),
    COMPRESSED_LUI(Relaxation.COMPRESSED_LUI),
    /// `auipc` and `addi` for a load from the GOT.
    PC_RELATIVE(Relaxation.GOT),
    /// One `addi` gives the offset from `tp`.
    SHORT_OFFSET(Relaxation.TLS_IE),
    /// `lui` and `addi` give it.
    LONG_OFFSET(Relaxation.TLS_IE),
    /// A descriptor's call becomes a load of the offset from the GOT.
    LOADED_OFFSET(Relaxation.TLS_DESC),
    ORIGINAL(Relaxation.CALL);

    private static final Form[] ALL = values();

    /// The kind that turns the form off, and under which the report counts it.
    final Relaxation kind;

    /// Sets of forms are masks of these.
    @SuppressWarnings("EnumOrdinal") // the order of the forms is their meaning
    final int bit = 1 << ordinal();

    Form(Relaxation kind) {
        this.kind = kind;
    }

    static Form first(int forms) {
        return ALL[Integer.numberOfTrailingZeros(forms)];
    }

    static Form last(int forms) {
        return first(Integer.highestOneBit(forms));
    }
}
