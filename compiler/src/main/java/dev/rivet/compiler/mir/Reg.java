package dev.rivet.compiler.mir;

import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Registers;
import java.util.Objects;

/// Registers as `int`s. A physical register is one *unit*: x0-x31, f0-f31, then v0-v31. A pair or a
/// group is named by its first unit. A set of scalar units is a `long`, one bit each.
///
/// A frame slot is a negative number that stands where a base register would.
public final class Reg {
    public static final int NONE = -1;

    public static final int ZERO = Registers.ZERO;
    public static final int RA = Registers.RA;
    public static final int SP = Registers.SP;
    public static final int GP = Registers.GP;
    public static final int TP = Registers.TP;
    public static final int T0 = Registers.T0;
    public static final int T1 = Registers.T1;
    public static final int T2 = Registers.T2;
    public static final int S0 = Registers.S0;
    public static final int S1 = Registers.S1;
    public static final int A0 = Registers.A0;
    public static final int A1 = Registers.A1;
    public static final int S2 = Registers.S2;
    public static final int S11 = Registers.S11;

    public static final int F0 = 32;
    public static final int FA0 = F0 + 10;
    public static final int V0 = 64;

    /// How many physical units there are, and the number of the first virtual register.
    public static final int UNITS = 96;

    public static final int BANK_SIZE = 32;

    public static final long INTEGER_UNITS = 0xffff_ffffL;
    public static final long FLOAT_UNITS = ~INTEGER_UNITS;

    private static final int FIRST_SLOT = -2;

    private Reg() {}

    public static boolean isVirtual(int reg) {
        return reg >= UNITS;
    }

    public static boolean isPhysical(int reg) {
        return reg >= 0 && reg < UNITS;
    }

    /// Whether `reg` is a physical x or f register.
    public static boolean isScalar(int reg) {
        return reg >= 0 && reg < V0;
    }

    public static boolean isSlot(int reg) {
        return reg <= FIRST_SLOT;
    }

    /// Maps a slot's index to its operand, and back.
    static int slotIndex(int slot) {
        return FIRST_SLOT - slot;
    }

    /// The ABI's name for a physical register.
    public static String name(int reg) {
        RegisterClass bank =
                reg >= V0 ? RegisterClass.V : reg >= F0 ? RegisterClass.F : RegisterClass.X;
        return bank.name(number(reg));
    }

    /// The five bits that encode a physical register.
    public static int number(int reg) {
        return reg & (BANK_SIZE - 1);
    }

    /// The set that holds only the scalar unit `reg`.
    public static long bit(int reg) {
        return 1L << Objects.checkIndex(reg, V0);
    }

    /// The set of the `width` scalar units from `reg` on.
    public static long units(int reg, int width) {
        return ((1L << width) - 1) << reg;
    }

    /// Whether the three-bit register fields of compressed instructions can name `reg`.
    public static boolean isCompressible(int reg) {
        return isScalar(reg) && number(reg) >> 3 == 1;
    }
}
