package dev.rivet.core.isa;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a machine needs in order to have an instruction: an XLEN (0 for either) and extensions.
public enum Requirement {
    // spotless:off
    I           (0,  Extension.I),
    I64         (64, Extension.I),
    ZICSR       (0,  Extension.ZICSR),
    ZIFENCEI    (0,  Extension.ZIFENCEI),
    ZIHINTPAUSE (0,  Extension.ZIHINTPAUSE),
    ZAWRS       (0,  Extension.ZAWRS),
    ZICBOM      (0,  Extension.ZICBOM),
    ZICBOP      (0,  Extension.ZICBOP),
    ZICBOZ      (0,  Extension.ZICBOZ),
    ZICOND      (0,  Extension.ZICOND),
    ZIMOP       (0,  Extension.ZIMOP),
    ZILSD       (32, Extension.ZILSD),
    P           (0,  Extension.P),
    P32         (32, Extension.P),
    P64         (64, Extension.P),
    ZMMUL       (0,  Extension.ZMMUL),
    ZMMUL64     (64, Extension.ZMMUL),
    M           (0,  Extension.M),
    M64         (64, Extension.M),
    ZBA         (0,  Extension.ZBA),
    ZBA64       (64, Extension.ZBA),
    ZBB         (0,  Extension.ZBB),
    ZBB32       (32, Extension.ZBB),
    ZBB64       (64, Extension.ZBB),
    ZBC         (0,  Extension.ZBC),
    ZBS         (0,  Extension.ZBS),
    ZBKB        (0,  Extension.ZBKB),
    ZBKB32      (32, Extension.ZBKB),
    ZBKB64      (64, Extension.ZBKB),
    ZBKX        (0,  Extension.ZBKX),
    ZKND32      (32, Extension.ZKND),
    ZKND64      (64, Extension.ZKND),
    ZKNE32      (32, Extension.ZKNE),
    ZKNE64      (64, Extension.ZKNE),
    ZKNH        (0,  Extension.ZKNH),
    ZKNH32      (32, Extension.ZKNH),
    ZKNH64      (64, Extension.ZKNH),
    ZKSED       (0,  Extension.ZKSED),
    ZKSH        (0,  Extension.ZKSH),
    // Zbkb, Zbkc and Zknd meet these too.
    ZBB_K       (0,  Extension.ZBB),
    ZBB_K32     (32, Extension.ZBB),
    ZBB_K64     (64, Extension.ZBB),
    ZBC_K       (0,  Extension.ZBC),
    ZKNE_D64    (64, Extension.ZKNE),
    // Atomics
    ZALRSC      (0,  Extension.ZALRSC),
    ZALRSC64    (64, Extension.ZALRSC),
    ZAAMO       (0,  Extension.ZAAMO),
    ZAAMO64     (64, Extension.ZAAMO),
    ZABHA       (0,  Extension.ZABHA),
    ZABHA_ZACAS (0,  Extension.ZABHA, Extension.ZACAS),
    ZACAS       (0,  Extension.ZACAS),
    ZACAS32     (32, Extension.ZACAS),
    ZACAS64     (64, Extension.ZACAS),

    // Zfinx, Zdinx and Zhinx meet these too, with integer registers as the operands.
    F           (0,  Extension.F),
    F64         (64, Extension.F),
    D           (0,  Extension.D),
    D64         (64, Extension.D),
    ZFH         (0,  Extension.ZFH),
    ZFH64       (64, Extension.ZFH),
    ZFHMIN      (0,  Extension.ZFHMIN),
    ZFHMIN_D    (0,  Extension.ZFHMIN, Extension.D),

    // These need floating-point registers.
    F_ONLY      (0,  Extension.F),
    D_ONLY      (0,  Extension.D),
    D_ONLY64    (64, Extension.D),
    ZFHMIN_ONLY (0,  Extension.ZFHMIN),
    ZFA         (0,  Extension.ZFA),
    ZFA_D       (0,  Extension.ZFA, Extension.D),
    ZFA_D32     (32, Extension.ZFA, Extension.D),
    ZFA_ZFH     (0,  Extension.ZFA, Extension.ZFH),
    ZFA_HALF    (0,  Extension.ZFA, Extension.ZFH), // Zvfh serves in place of Zfh

    ZCA         (0,  Extension.ZCA),
    ZCA32       (32, Extension.ZCA),
    ZCA64       (64, Extension.ZCA),
    ZCF         (32, Extension.ZCF),
    ZCD         (0,  Extension.ZCD),
    ZCLSD       (32, Extension.ZCLSD),
    ZCB         (0,  Extension.ZCB),
    ZCB_ZBA64   (64, Extension.ZCB, Extension.ZBA),
    ZCB_ZBB     (0,  Extension.ZCB, Extension.ZBB),
    ZCB_ZBB32   (32, Extension.ZCB, Extension.ZBB),
    ZCB_ZBB64   (64, Extension.ZCB, Extension.ZBB),
    ZCB_ZMMUL   (0,  Extension.ZCB, Extension.ZMMUL),
    ZCMOP       (0,  Extension.ZCMOP),
    ZCMP        (0,  Extension.ZCMP),
    ZCMT        (0,  Extension.ZCMT),

    VINT        (0,  Extension.ZVE32X),
    VINT_E64    (0,  Extension.ZVE64X),
    VINDEX64    (64, Extension.ZVE64X), // RV32 has no 64-bit indices (RVV 1.0, section 18.2)
    VFLOAT      (0,  Extension.ZVE32F),
    ZVKB        (0,  Extension.ZVKB),
    ZVBB        (0,  Extension.ZVBB);
    // spotless:on

    private final int xlen;
    private final Extension extension;
    private final @Nullable Extension second;

    Requirement(int xlen, Extension extension) {
        this(xlen, extension, null);
    }

    Requirement(int xlen, Extension extension, @Nullable Extension second) {
        this.xlen = xlen;
        this.extension = extension;
        this.second = second;
    }

    /// The extension that defines the instruction.
    public Extension extension() {
        return extension;
    }

    public boolean allowsXlen(int bits) {
        return xlen == 0 || xlen == bits;
    }

    /// The extensions that `isa` would have to gain.
    public List<Extension> missing(Isa isa) {
        var missing = new ArrayList<Extension>(2);
        for (Extension needed : second == null ? List.of(extension) : List.of(extension, second)) {
            if (!provides(isa, needed)) {
                missing.add(variantFor(isa, needed));
            }
        }
        return missing;
    }

    boolean isMetBy(Isa isa) {
        return allowsXlen(isa.xlen())
                && provides(isa, extension)
                && (second == null || provides(isa, second));
    }

    private boolean provides(Isa isa, Extension needed) {
        return needed == Extension.I
                || isa.has(variantFor(isa, needed))
                || hasSubstitute(isa, needed);
    }

    private boolean hasSubstitute(Isa isa, Extension needed) {
        return switch (this) {
            case ZBB_K, ZBB_K32, ZBB_K64 -> isa.has(Extension.ZBKB);
            case ZBC_K -> isa.has(Extension.ZBKC);
            case ZKNE_D64 -> isa.has(Extension.ZKND);
            case ZFA_HALF -> needed == Extension.ZFH && isa.has(Extension.ZVFH);
            default -> false;
        };
    }

    private Extension variantFor(Isa isa, Extension needed) {
        if (compareTo(F) < 0 || compareTo(ZFHMIN_D) > 0 || !isa.has(Extension.ZFINX)) {
            return needed;
        }
        return switch (needed) {
            case F -> Extension.ZFINX;
            case D -> Extension.ZDINX;
            case ZFH -> Extension.ZHINX;
            default -> Extension.ZHINXMIN;
        };
    }
}
