package dev.rivet.compiler.mir;

/// The registers that a value may take.
///
/// @param base the first unit of the bank: [Reg#ZERO], [Reg#F0] or [Reg#V0]
/// @param width how many consecutive units the value fills
/// @param allowed the register numbers at which it may start, one bit each
/// @param floatBytes the size of a floating-point value, or 0 in the other banks
public record RegClass(int base, int width, int allowed, int floatBytes) {
    private static final int ANY = -1;
    private static final int EVEN = 0x5555_5555;
    private static final int COMPRESSIBLE = 0xff00;

    public static final RegClass GPR = new RegClass(Reg.ZERO, 1, ANY, 0);

    /// An even register and the next one, for Zdinx on RV32, Zacas and Zilsd.
    public static final RegClass GPR_PAIR = new RegClass(Reg.ZERO, 2, EVEN, 0);

    /// The target of an indirect call or jump. Through x1 or x5 it would predict as a return.
    public static final RegClass GPR_TARGET = GPR.within(~0b10_0010);

    /// The target of an indirect tail call, which must outlast the epilogue: t1-t6 and a0-a7.
    public static final RegClass GPR_TAIL = GPR.within(0xf003_fcc0);

    public static final RegClass FPR16 = new RegClass(Reg.F0, 1, ANY, 2);
    public static final RegClass FPR32 = new RegClass(Reg.F0, 1, ANY, 4);
    public static final RegClass FPR64 = new RegClass(Reg.F0, 1, ANY, 8);

    /// A tuple of `fields` vector groups of `groupSize` registers (1, 2, 4 or 8) each.
    public static RegClass vector(int groupSize, int fields) {
        int width = groupSize * fields;
        int starts = 0;
        for (int first = 0; first + width <= Reg.BANK_SIZE; first += groupSize) {
            starts |= 1 << first;
        }
        return new RegClass(Reg.V0, width, starts, 0);
    }

    /// This class, limited to the register numbers in `numbers`.
    public RegClass within(int numbers) {
        return (allowed & numbers) == allowed
                ? this
                : new RegClass(base, width, allowed & numbers, floatBytes);
    }

    /// This class, limited to registers 8 to 15.
    public RegClass compressible() {
        return within(COMPRESSIBLE);
    }

    public boolean isInteger() {
        return base == Reg.ZERO;
    }

    public boolean isFloat() {
        return base == Reg.F0;
    }

    public boolean isVector() {
        return base == Reg.V0;
    }

    public boolean contains(int reg) {
        return reg >= base && reg < base + Reg.BANK_SIZE && (allowed >>> (reg - base) & 1) != 0;
    }

    /// Whether both classes have the same registers.
    public boolean isSame(RegClass other) {
        return base == other.base && width == other.width && allowed == other.allowed;
    }

    /// Whether one register could hold a value of either class.
    public boolean meets(RegClass other) {
        return base == other.base && width == other.width && (allowed & other.allowed) != 0;
    }

    /// The registers that suit both classes, which must [meet][#meets].
    public RegClass intersect(RegClass other) {
        return floatBytes >= other.floatBytes ? within(other.allowed) : other.within(allowed);
    }
}
