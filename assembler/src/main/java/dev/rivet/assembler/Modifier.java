package dev.rivet.assembler;

import dev.rivet.core.elf.RelocationType;
import java.util.List;

/// Which part of a symbol's address an operand takes, as in `%hi(x)`.
public enum Modifier {
    /// The value itself, which must turn out to be a constant.
    NONE("", RelocationType.NONE),
    HI("hi", RelocationType.HI20),
    LO("lo", RelocationType.LO12_I, RelocationType.LO12_S),
    PCREL_HI("pcrel_hi", RelocationType.PCREL_HI20),
    /// Its symbol labels the `auipc` that has the high part.
    PCREL_LO("pcrel_lo", RelocationType.PCREL_LO12_I, RelocationType.PCREL_LO12_S),
    GOT_PCREL_HI("got_pcrel_hi", RelocationType.GOT_HI20),
    TPREL_HI("tprel_hi", RelocationType.TPREL_HI20),
    TPREL_LO("tprel_lo", RelocationType.TPREL_LO12_I, RelocationType.TPREL_LO12_S),
    TPREL_ADD("tprel_add", RelocationType.TPREL_ADD),
    TLS_IE_PCREL_HI("tls_ie_pcrel_hi", RelocationType.TLS_GOT_HI20),
    TLS_GD_PCREL_HI("tls_gd_pcrel_hi", RelocationType.TLS_GD_HI20),
    TLSDESC_HI("tlsdesc_hi", RelocationType.TLSDESC_HI20),
    TLSDESC_LOAD_LO("tlsdesc_load_lo", RelocationType.TLSDESC_LOAD_LO12),
    TLSDESC_ADD_LO("tlsdesc_add_lo", RelocationType.TLSDESC_ADD_LO12),
    TLSDESC_CALL("tlsdesc_call", RelocationType.TLSDESC_CALL),
    /// In a data word.
    PLT_PCREL("pltpcrel", RelocationType.PLT32),
    /// In a data word.
    GOT_PCREL("gotpcrel", RelocationType.GOT32_PCREL);

    public static final List<Modifier> ALL = List.of(values());

    private final String spelling;
    private final RelocationType usual;
    private final RelocationType inStore;

    Modifier(String spelling, RelocationType type) {
        this(spelling, type, type);
    }

    Modifier(String spelling, RelocationType usual, RelocationType inStore) {
        this.spelling = spelling;
        this.usual = usual;
        this.inStore = inStore;
    }

    /// What follows the percent sign.
    public String spelling() {
        return spelling;
    }

    public RelocationType relocation(boolean store) {
        return store ? inStore : usual;
    }

    /// Whether it is written as a further operand, and changes no bits.
    public boolean isMarker() {
        return this == TPREL_ADD || this == TLSDESC_CALL;
    }

    /// Whether its symbol is thread-local.
    public boolean isTls() {
        return switch (this) {
            case TPREL_HI, TPREL_LO, TPREL_ADD, TLS_IE_PCREL_HI, TLS_GD_PCREL_HI, TLSDESC_HI ->
                    true;
            default -> false;
        };
    }
}
