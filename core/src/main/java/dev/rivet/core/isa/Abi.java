package dev.rivet.core.isa;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.Locale;

/// The psABI's calling conventions.
public enum Abi {
    ILP32(32, 0),
    ILP32F(32, 32),
    ILP32D(32, 64),
    ILP32E(32, 0),
    LP64(64, 0),
    LP64F(64, 32),
    LP64D(64, 64),
    LP64E(64, 0);

    private static final int EF_RISCV_FLOAT_ABI = 0x6;
    private static final int EF_RISCV_RVE = 0x8;

    private final int xlen;
    private final int flen;

    Abi(int xlen, int flen) {
        this.xlen = xlen;
        this.flen = flen;
    }

    /// Reads an `-mabi` value.
    public static Abi parse(String name) {
        for (Abi abi : values()) {
            if (abi.name().equalsIgnoreCase(name)) {
                return abi;
            }
        }
        throw new RivetException(
                Location.NONE,
                "unknown ABI '" + name + "'",
                "use ilp32, ilp32f, ilp32d, ilp32e, lp64, lp64f, lp64d or lp64e");
    }

    /// The ABI that passes the most in this ISA's registers.
    public static Abi defaultFor(Isa isa) {
        if (isa.has(Extension.E)) {
            return isa.is64() ? LP64E : ILP32E;
        }
        return switch (isa.flen()) {
            case 64 -> isa.is64() ? LP64D : ILP32D;
            case 32 -> isa.is64() ? LP64F : ILP32F;
            default -> isa.is64() ? LP64 : ILP32;
        };
    }

    /// The ISA when nothing but this ABI is known.
    public Isa defaultIsa() {
        return Isa.parse("rv" + xlen + (isEmbedded() ? "emac" : "gc"));
    }

    /// The ABI that an ELF header declares.
    public static Abi ofElfFlags(int xlen, int flags) {
        for (Abi abi : values()) {
            if (abi.xlen == xlen
                    && abi.elfFlags() == (flags & (EF_RISCV_FLOAT_ABI | EF_RISCV_RVE))) {
                return abi;
            }
        }
        throw new RivetException(
                Location.NONE, "unsupported ABI in ELF flags 0x" + Integer.toHexString(flags));
    }

    public int xlen() {
        return xlen;
    }

    /// The widest value passed in a floating-point register, in bits; 0 for soft float.
    public int flen() {
        return flen;
    }

    /// Whether only x0 to x15 take part.
    public boolean isEmbedded() {
        return this == ILP32E || this == LP64E;
    }

    /// In bytes.
    public int stackAlignment() {
        return isEmbedded() ? xlen / 8 : 16;
    }

    /// The bits of `e_flags` that name this ABI.
    public int elfFlags() {
        return isEmbedded() ? EF_RISCV_RVE : flen / 16;
    }

    /// As `-mabi` spells it.
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
